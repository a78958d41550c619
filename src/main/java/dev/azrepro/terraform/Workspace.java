package dev.azrepro.terraform;

import dev.azrepro.arm.Emulator;
import dev.azrepro.failure.InputException;
import dev.azrepro.io.Disk;
import dev.azrepro.io.Folders;
import dev.azrepro.io.Json;
import dev.azrepro.process.Command;
import dev.azrepro.process.Completed;
import dev.azrepro.process.ScratchFolder;
import dev.azrepro.runtime.Sandbox;
import dev.azrepro.toolchain.Binary;
import dev.azrepro.toolchain.ModuleTree;
import dev.azrepro.toolchain.UnavailableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A throwaway Terraform working directory, with its state, whose only network is an emulator. */
public final class Workspace implements AutoCloseable {
  private static final String SAVED_PLAN = "../saved.tfplan";

  private final Setup setup;
  private final ScratchFolder folder;
  private final Path work;
  private final Sandbox sandbox;
  private final Cli cli;
  private final Installer installer;
  private final Set<Binary> used = new LinkedHashSet<>();
  private final NeededTypes types = new NeededTypes();
  private ConfigFiles configuration = ConfigFiles.NONE;

  private Binary provider;
  private @Nullable ModuleTree otherModule;
  private boolean prepared;

  private boolean signalled;

  Workspace(Setup setup, Emulator azure) {
    this.setup = setup;
    folder = setup.runtime().newCellFolder();
    if (setup.inspection().isAskedFor()) {
      folder.admitOthersProcesses();
    }
    provider = setup.provider();
    used.add(setup.cli());
    @Nullable Sandbox opened = null;
    try {
      work = Disk.create(folder.path().resolve("work"));
      List<Path> readOnly =
          new ArrayList<>(List.of(setup.toolchain().binaries(), setup.cli().path()));
      if (setup.module() != null) {
        Disk.link(work.resolve("module"), setup.module().folder());
        readOnly.add(setup.module().root());
      }
      sandbox = opened = setup.runtime().open(folder.path(), readOnly, azure.port());
      cli = new Cli(setup, folder.path(), sandbox, azure);
      installer = new Installer(setup, work, cli);
      useProvider(provider);
    } catch (RuntimeException e) {
      try (folder;
          Sandbox unused = opened) {
        throw e;
      }
    }
  }

  /** Replaces the previous configuration's files; the state stays. */
  public void configure(ConfigFiles next) {
    if (next.sameAs(configuration)) {
      return;
    }
    configuration.files().keySet().forEach(name -> Disk.delete(work.resolve(name)));
    configuration = next;
    prepared = false;
    next.files().forEach(this::write);
  }

  /** The same for files that need no other modules, providers or types, so nothing is installed. */
  public void edit(ConfigFiles next) {
    boolean wasPrepared = prepared;
    configure(next);
    prepared = wasPrepared;
  }

  public ConfigFiles configuration() {
    return configuration;
  }

  /** Runs later commands on another azurerm binary, with the same state. */
  public void useProvider(Binary binary) {
    provider = binary;
    used.add(binary);
    prepared = false;
    cli.use(binary);
  }

  /** Runs later commands on another version of the linked module, with the same state. */
  public void useModule(ModuleTree module) {
    // A sandbox can read the cell's folder, and only the module that it was opened with.
    Path copy = folder.path().resolve("modules").resolve(module.sha256());
    try {
      if (!Files.exists(copy)) {
        Folders.copy(module.root(), copy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot copy " + module.root() + ": " + e, e);
    }
    Disk.delete(work.resolve("module"));
    Disk.link(work.resolve("module"), copy.resolve(module.root().relativize(module.folder())));
    // Terraform remembers where the link led.
    Disk.delete(work.resolve(".terraform/modules"));
    otherModule = module;
    prepared = false;
  }

  public Outcome validate() {
    return outcome("validate", "-no-color");
  }

  /** Plans, and keeps the plan for {@link #applyPlan}. */
  public Outcome plan(String... options) {
    Outcome planned = planUnread(options);
    return planned.succeeded() ? planned.with(savedPlan(planned)) : planned;
  }

  /** The same without the second command that reads the plan. */
  public Outcome planUnread(String... options) {
    Disk.delete(work.resolve(SAVED_PLAN));
    return outcome(followedBy(options, "plan", "-no-color", "-out=" + SAVED_PLAN));
  }

  public boolean hasSavedPlan() {
    return Files.exists(work.resolve(SAVED_PLAN));
  }

  /** Reads the plan of the last plan command, whose outcome is given. */
  public Plan savedPlan(Outcome planned) {
    Completed shown = run("show", "-json", SAVED_PLAN);
    if (!shown.succeeded()) {
      throw new ToolException("cannot read the plan: " + Outcome.of(shown).failure());
    }
    return Plan.of(Json.parse(shown.stdout()), planned.output());
  }

  public Outcome applyPlan() {
    return outcome("apply", "-no-color", SAVED_PLAN);
  }

  public Outcome apply(String... options) {
    return outcome(followedBy(options, "apply", "-no-color", "-auto-approve"));
  }

  /** Installs in the caller's thread, so that a signal can meet no other command. */
  CompletableFuture<Outcome> startApply() {
    Optional<Completed> uninstalled = prepare();
    if (uninstalled.isPresent()) {
      return CompletableFuture.completedFuture(outcome("init", uninstalled.get()));
    }
    return CompletableFuture.supplyAsync(
        () -> {
          Completed ended = run("apply", "-no-color", "-auto-approve");
          if (!takeSignal()) {
            return outcome("apply", ended);
          }
          // Terraform would have taken a provider of its own with it.
          cli.close();
          Outcome cut = Outcome.of(ended);
          return new Outcome(cut.succeeded(), cut.output(), cut.warnings(), cut.panic(), null);
        },
        task -> new Thread(task, "azrepro-apply").start());
  }

  synchronized boolean signal(boolean kill) {
    boolean delivered = sandbox.signal(kill);
    signalled |= delivered;
    return delivered;
  }

  private synchronized boolean takeSignal() {
    boolean was = signalled;
    signalled = false;
    return was;
  }

  public Outcome destroy(String... options) {
    return outcome(followedBy(options, "destroy", "-no-color", "-auto-approve"));
  }

  public Outcome refresh() {
    return outcome("refresh", "-no-color");
  }

  public Outcome importResource(String address, String id) {
    return outcome("import", "-no-color", "--", address, id);
  }

  /** Drops a resource from the state and leaves it in Azure. */
  public Outcome forget(String address) {
    return outcome("state", "rm", "-no-color", "--", address);
  }

  /** Imports a resource again into a copy of the state, and puts the real state back. */
  public Imported importAgain(String address, String id) {
    String real = Disk.read(stateFile());
    try {
      Outcome forgotten = forget(address);
      return new Imported(forgotten.succeeded() ? importResource(address, id) : forgotten, state());
    } finally {
      Disk.write(stateFile(), real);
    }
  }

  /** An import, and the state that it gave. */
  public record Imported(Outcome outcome, State state) {}

  public State state() {
    return State.read(stateFile());
  }

  /** The state file as it is, or the empty string before there is one. */
  public String stateText() {
    return Files.exists(stateFile()) ? Disk.read(stateFile()) : "";
  }

  /** Puts back what {@link #stateText} gave, here or in another workspace. */
  public void replaceState(String text) {
    Disk.delete(stateFile());
    if (!text.isEmpty()) {
      Disk.write(stateFile(), text);
    }
  }

  void azureHasChanged() {
    cli.azureHasChanged();
  }

  /** Gives the commands from now on this much time together, in place of what was left. */
  public void allow(Duration time) {
    cli.allow(time);
  }

  /** Every azurerm type that a configuration, a module or the state has named so far. */
  public Set<String> types() {
    return types.named();
  }

  /** Every binary that has run here. */
  public List<Binary> binaries() {
    return Stream.concat(used.stream(), installer.helpers().stream()).toList();
  }

  /** Whether commands can reach nothing but the emulator and this workspace. */
  public boolean isolated() {
    return sandbox.isolated();
  }

  /** From now on commands can connect to nothing but the emulator. */
  public void closeNetwork() {
    sandbox.closeNetwork();
  }

  /** From now on Terraform sees every type of the provider, as {@code providers schema} needs. */
  public void showWholeSchema() {
    types.addAll();
  }

  /** Runs any command, after installing what the configuration needs. */
  public Completed run(String... arguments) {
    return prepare().orElseGet(() -> cli.run(types::contains, List.of(arguments)));
  }

  Map<String, String> takeLogs() {
    return cli.takeLogs();
  }

  /** What puts the configuration, the state and the versions back to what they are now. */
  Runnable snapshot() {
    ConfigFiles files = configuration;
    Binary binary = provider;
    ModuleTree module = otherModule == null ? setup.module() : otherModule;
    String state = stateText();
    return () -> {
      configure(files);
      if (!binary.equals(provider)) {
        useProvider(binary);
      }
      if (otherModule != null && module != null) {
        useModule(module);
      }
      replaceState(state);
    };
  }

  /** Installs what the user's own commands need, and gives the CLI for them to add arguments to. */
  Command handOver() {
    cli.handOver();
    prepared = false;
    try {
      prepare();
    } catch (NotApplicableException | UnavailableException e) {
      // The verdict has said so, and the user may want to see the configuration all the same.
    }
    return cli.forUser();
  }

  String fromShell(Command command) {
    return sandbox.fromShell(command);
  }

  @Override
  public void close() {
    try (folder;
        sandbox) {
      cli.close();
    }
  }

  /** Gives the output of the command that failed, if one did. */
  private Optional<Completed> prepare() {
    Optional<Completed> failed =
        prepared ? Optional.empty() : installer.install(configuration, provider);
    if (!prepared && failed.isEmpty()) {
      types.addFrom(work, setup.with(provider), cli.attaches());
      prepared = true;
    }
    return failed;
  }

  private Outcome outcome(String... arguments) {
    return outcome(arguments[0], run(arguments));
  }

  private Outcome outcome(String verb, Completed completed) {
    return ToolFailures.ruledOut(verb, completed, provider);
  }

  private void write(String name, byte[] bytes) {
    Path file = work.resolve(name).normalize();
    boolean inLinkedModule =
        file.startsWith(work.resolve("module")) && Files.isSymbolicLink(work.resolve("module"));
    if (!file.startsWith(work) || inLinkedModule) {
      throw new InputException("the file " + name + " lies outside the cell's own folder");
    }
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + file + ": " + e, e);
    }
  }

  private static String[] followedBy(String[] options, String... command) {
    return Stream.concat(Stream.of(command), Stream.of(options)).toArray(String[]::new);
  }

  private Path stateFile() {
    return work.resolve("terraform.tfstate");
  }
}
