package dev.azrepro.intake.completing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.azrepro.engine.CliChoice;
import dev.azrepro.engine.Engine;
import dev.azrepro.engine.Pins;
import dev.azrepro.failure.ExplainedException;
import dev.azrepro.failure.InputException;
import dev.azrepro.hcl.ModuleCalls;
import dev.azrepro.hcl.ModuleSchema;
import dev.azrepro.hcl.SourceTree;
import dev.azrepro.intake.reading.Notes;
import dev.azrepro.io.Disk;
import dev.azrepro.steps.Groups;
import dev.azrepro.steps.GuardedConfiguration;
import dev.azrepro.steps.IssueFile.Versions;
import dev.azrepro.steps.NearestVersion;
import dev.azrepro.steps.Rehearsal;
import dev.azrepro.steps.StepFolder;
import dev.azrepro.terraform.Diagnostic;
import dev.azrepro.terraform.NotApplicableException;
import dev.azrepro.terraform.OpenCell;
import dev.azrepro.terraform.Outcome;
import dev.azrepro.terraform.ProviderSchema;
import dev.azrepro.terraform.Setup;
import dev.azrepro.terraform.Workspace;
import dev.azrepro.toolchain.ModuleTree;
import dev.azrepro.toolchain.Product;
import dev.azrepro.toolchain.Toolchain;
import dev.azrepro.toolchain.UnavailableException;
import dev.azrepro.toolchain.Version;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An azurerm binary that answers an import's questions, behind the emulator and the guard. Only its
 * rehearsals run side by side.
 */
final class RealProvider implements Provider {
  private static final Version UNNAMED = Version.parse("0.0.0");

  private final Engine engine;
  private final Version named;

  private final ProviderSchema schema;
  private final Set<String> types;
  private final Map<String, JsonNode> blocks = new HashMap<>();
  private final OpenCell openCell;
  private final Groups groups;
  private final Notes notes;
  private final @Nullable String moduleSource;

  private @Nullable String reported;

  private RealProvider(
      Engine engine, Setup setup, Version named, @Nullable String moduleSource, Notes notes) {
    this.engine = engine;
    this.named = named;
    this.moduleSource = moduleSource;
    this.notes = notes;
    schema = ProviderSchema.of(setup);
    types = Set.copyOf(schema.resourceTypes());
    openCell = new OpenCell(setup);
    groups = new Groups(openCell);
  }

  static Provider start(
      Engine engine, @Nullable String moduleSource, Versions versions, Notes notes) {
    Toolchain toolchain = engine.toolchain();
    try {
      Version version = NearestVersion.provider(versions.provider(), toolchain);
      CliChoice cli = NearestVersion.cli(versions.cli(), toolchain);
      var setup =
          new Setup(
              toolchain,
              engine.runtime(),
              toolchain.get(cli.product(), cli.version()),
              toolchain.get(Product.AZURERM, version),
              null,
              false,
              engine.options().timeout());

      if (!version.toString().equals(versions.provider())) {
        notes.remarks.add("completed with azurerm " + version + ", the nearest that can be had");
      }
      return new RealProvider(
          engine,
          setup,
          Version.tryParse(String.valueOf(versions.provider())).orElse(UNNAMED),
          moduleSource,
          notes);
    } catch (UnavailableException e) {
      notes.remarks.add("required arguments were not filled in or validated: " + e.getMessage());
      return Provider.NONE;
    }
  }

  @Override
  public Set<String> resourceTypes() {
    return types;
  }

  @Override
  public synchronized JsonNode schema(String type, boolean dataSource) {
    return blocks.computeIfAbsent(
        dataSource + type,
        key ->
            (dataSource ? schema.dataSource(type) : schema.resource(type))
                .orElse(MissingNode.getInstance()));
  }

  @Override
  public synchronized JsonNode moduleSchema(String source, String constraint) {
    return blocks.computeIfAbsent(
        source + " " + constraint,
        key -> {
          try {
            return ModuleCalls.call(source, constraint)
                .map(this::fetch)
                .map(
                    tree ->
                        ModuleSchema.of(
                            SourceTree.read(tree.root(), Set.of())
                                .module(ModuleCalls.subfolder(source))
                                .values()))
                .orElse(MissingNode.getInstance());
          } catch (InputException | UnavailableException saidByTheCheck) {
            return MissingNode.getInstance();
          }
        });
  }

  /** Validation takes every variable for unknown, so only a plan checks the guessed values. */
  @Override
  public synchronized List<Diagnostic> check(String configuration) {
    Workspace terraform = openCell.terraform();
    try {
      terraform.configure(
          GuardedConfiguration.forCell(
              SourceTree.of(Map.of("step.tf", configuration)), openCell, this::fetch));
      Outcome validated = terraform.validate();
      return validated.succeeded()
          ? groups.run(terraform::plan, terraform::plan).errors()
          : validated.errors();
    } catch (InputException | UnavailableException | NotApplicableException e) {
      notes.remarks.add("the steps were not validated: " + e.getMessage());
      return List.of();
    }
  }

  @Override
  public synchronized JsonNode newestSchema(String type) {
    Setup setup = openCell.setup();
    if (setup.provider().version().major() >= Pins.AZURERM.major()) {
      return MissingNode.getInstance();
    }
    return blocks.computeIfAbsent(
        "newest " + type,
        key -> {
          try {
            return ProviderSchema.of(
                    setup.with(setup.toolchain().get(Product.AZURERM, Pins.AZURERM)))
                .resource(type)
                .orElse(MissingNode.getInstance());
          } catch (UnavailableException e) {
            return MissingNode.getInstance();
          }
        });
  }

  @Override
  public boolean standsIn() {
    return version().major() != named.major() || version().minor() != named.minor();
  }

  @Override
  public boolean standsInForALaterOne() {
    return standsIn() && version().compareTo(named) < 0;
  }

  @Override
  public List<String> predecessors() {
    Version own = named.equals(UNNAMED) || named.compareTo(version()) > 0 ? version() : named;
    Stream<Version> first =
        releases()
            .filter(other -> other.major() == own.major() - 1)
            .min(Comparator.naturalOrder())
            .stream();
    return Stream.concat(
            Stream.of(own, majorOf(own)).flatMap(later -> lastBefore(later).stream()), first)
        .map(Version::toString)
        .distinct()
        .toList();
  }

  @Override
  public Optional<Rehearsal> rehearse(Consumer<Path> steps) {
    return rehearse(steps, version());
  }

  @Override
  public Optional<Rehearsal> rehearseOpposite(Consumer<Path> steps) {
    if (named.equals(UNNAMED)) {
      // A report that names no release may be as old as the major version before.
      return lastBefore(majorOf(version())).flatMap(other -> rehearse(steps, other));
    }
    Comparator<Version> away =
        version().compareTo(named) < 0 ? Comparator.naturalOrder() : Comparator.reverseOrder();
    return releases()
        .filter(other -> standsIn() && away.compare(other, named) > 0)
        .min(away)
        .flatMap(other -> rehearse(steps, other));
  }

  private Optional<Version> lastBefore(Version later) {
    return releases().filter(other -> other.compareTo(later) < 0).max(Comparator.naturalOrder());
  }

  private static Version majorOf(Version release) {
    return new Version(release.major(), 0, 0, "");
  }

  private Stream<Version> releases() {
    return NearestVersion.usable(engine.toolchain()).stream();
  }

  private Version version() {
    return openCell.setup().provider().version();
  }

  private Optional<Rehearsal> rehearse(Consumer<Path> steps, Version release) {
    try {
      Path folder = Files.createTempDirectory("azrepro-import-");
      try {
        steps.accept(folder);
        StepFolder opened = StepFolder.open(folder, engine, engine.options(), null, folder);
        Setup setup = openCell.setup().with(engine.toolchain().get(Product.AZURERM, release));
        return Optional.of(
            Rehearsal.of(
                engine,
                opened,
                ModuleCalls.called(opened.steps().get(0)).stream()
                    .findFirst()
                    .map(this::fetch)
                    .map(setup::with)
                    .orElse(setup)));
      } finally {
        Disk.delete(folder);
      }
    } catch (ExplainedException saidByTry) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot use a temporary folder: " + e, e);
    }
  }

  @Override
  public void close() {
    openCell.close();
  }

  /** The given source stands for the module that the report calls, and not for those within it. */
  private synchronized ModuleTree fetch(ModuleCalls.Call call) {
    reported = reported == null ? call.address() : reported;
    String source =
        moduleSource != null && call.address().equals(reported) ? moduleSource : call.address();
    return GuardedConfiguration.fetch(
        new ModuleCalls.Call(source, call.constraint()), openCell.setup().toolchain());
  }
}
