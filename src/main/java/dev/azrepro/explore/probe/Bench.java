package dev.azrepro.explore.probe;

import dev.azrepro.arm.Emulator;
import dev.azrepro.hcl.SourceTree;
import dev.azrepro.scenario.LabSession;
import dev.azrepro.steps.Groups;
import dev.azrepro.steps.GuardedConfiguration;
import dev.azrepro.steps.StepAction;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.ConfigFiles;
import dev.azrepro.terraform.OpenCell;
import dev.azrepro.terraform.Outcome;
import dev.azrepro.terraform.Workspace;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A warm provider with a workspace and an Azure, on which one trial follows another. Each starts by
 * putting Azure and the state back, and whatever it finds is run again in a new cell.
 */
final class Bench implements AutoCloseable {
  private final OpenCell cell;
  private final Groups groups;
  private boolean installed;

  /** Azure's resources and Terraform's state at one moment. */
  record Checkpoint(Consumer<Emulator> azure, String state) {}

  Bench(OpenCell cell) {
    this.cell = cell;
    groups = new Groups(cell);
  }

  OpenCell cell() {
    return cell;
  }

  Workspace terraform() {
    return cell.terraform();
  }

  Checkpoint checkpoint() {
    return new Checkpoint(cell.azure().snapshot(), terraform().stateText());
  }

  void restore(Checkpoint checkpoint) {
    checkpoint.azure().accept(cell.azure());
    terraform().replaceState(checkpoint.state());
  }

  /** Puts files in place, through the guard. All of a bench's need the same providers. */
  void use(SourceTree files) {
    ConfigFiles guarded = GuardedConfiguration.forCell(files, cell, cell.setup());
    if (installed) {
      terraform().edit(guarded);
    } else {
      terraform().configure(guarded);
    }
    installed = true;
  }

  CommandRecord run(String verb, Supplier<Outcome> command) {
    return cell.step(verb, verb, () -> groups.run(command, command));
  }

  /** Takes an action as {@code try} does, and gives what that recorded. */
  List<CommandRecord> take(StepAction action) {
    int before = cell.steps().size();
    try (var session =
        new LabSession(
            cell,
            (name, setup) -> terraform().configuration(),
            (address, path) -> false,
            groups::run)) {
      action.takeIn(session.lab().use("the configuration"));
    }
    List<CommandRecord> steps = cell.steps();
    return steps.subList(before, steps.size());
  }

  @Override
  public void close() {
    cell.close();
  }
}
