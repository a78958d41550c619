package dev.azrepro.steps;

import dev.azrepro.arm.Exchange;
import dev.azrepro.engine.Engine;
import dev.azrepro.judge.Judgement;
import dev.azrepro.judge.Refusals;
import dev.azrepro.result.Finding;
import dev.azrepro.result.Verdict;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.OpenCell;
import dev.azrepro.terraform.Setup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One run of a folder that leaves no result, from which {@code import} learns what its steps lack.
 *
 * @param ids those in Azure, by address
 * @param updated the paths that later steps planned to change in place
 * @param refusals what the emulator could have answered
 */
public record Rehearsal(
    boolean reproduced,
    List<Finding> findings,
    List<Exchange> traffic,
    Map<String, String> ids,
    List<String> updated,
    Refusals refusals) {
  public static Rehearsal of(Engine engine, StepFolder folder, Setup setup) {
    try (var cell = new OpenCell(setup.with(folder.azure()))) {
      Judgement judged =
          engine.watching(
              "a run of the imported steps", cell, () -> new FolderRun(folder, cell).rehearse());
      Map<String, String> ids = new LinkedHashMap<>();
      for (CommandRecord command : cell.steps()) {
        command
            .state()
            .instances()
            .forEach((address, held) -> ids.put(address, held.at("/attributes/id").asText()));
      }
      return new Rehearsal(
          judged.verdict() == Verdict.REPRODUCED,
          judged.findings(),
          cell.azure().journal(),
          ids,
          cell.steps().stream()
              .filter(command -> command.step() > 1)
              .flatMap(command -> Stream.ofNullable(command.outcome().plan()))
              .flatMap(plan -> plan.pending().stream())
              .filter(change -> change.action() == Change.Action.UPDATE)
              .flatMap(change -> change.changedPaths().stream())
              .toList(),
          new Refusals(cell.azure().possibleRefusals()));
    }
  }
}
