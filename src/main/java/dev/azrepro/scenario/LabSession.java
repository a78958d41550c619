package dev.azrepro.scenario;

import dev.azrepro.arm.Fault;
import dev.azrepro.failure.ExplainedException;
import dev.azrepro.failure.InputException;
import dev.azrepro.io.Json;
import dev.azrepro.judge.Claim;
import dev.azrepro.judge.Claims;
import dev.azrepro.judge.Doubt;
import dev.azrepro.judge.Judge;
import dev.azrepro.judge.Judgement;
import dev.azrepro.judge.MisreadValues;
import dev.azrepro.judge.Observation;
import dev.azrepro.judge.Observer;
import dev.azrepro.judge.Refusals;
import dev.azrepro.judge.SilentFaults;
import dev.azrepro.result.Cause;
import dev.azrepro.result.Finding;
import dev.azrepro.terraform.ConfigFiles;
import dev.azrepro.terraform.OpenCell;
import dev.azrepro.terraform.Outcome;
import dev.azrepro.terraform.ProviderSchema;
import dev.azrepro.terraform.SchemaNode;
import dev.azrepro.terraform.Setup;
import dev.azrepro.toolchain.Binary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** The harness's side of a {@link Lab}: it makes one, and has what was done in it judged. */
@API(status = API.Status.INTERNAL)
public final class LabSession implements AutoCloseable {
  /** Runs a command, and perhaps another in its place once the cause of a failure is mended. */
  public interface Retry {
    Outcome run(Supplier<Outcome> command, Supplier<Outcome> again);
  }

  final OpenCell cell;
  final Ledger ledger;
  final Inputs inputs = new Inputs();
  final Retry retry;
  private final BiFunction<String, Setup, ConfigFiles> configurations;
  private final BiPredicate<String, String> guessed;
  private final Lab lab;
  private final List<Doubt> omissions = new ArrayList<>();
  private final List<Doubt> obstacles = new ArrayList<>();
  private final List<String> scriptedRefusals = new ArrayList<>();
  private final Map<Binary, ProviderSchema> schemas = new HashMap<>();
  private Set<Finding.Kind> sought = Set.of();
  private Predicate<Observation> wanted = any -> true;
  private boolean subjectRan;

  /**
   * @param configurations gives the files that a name stands for, on given versions
   * @param guessed whether the value at an address and a path is made up, and not the reporter's
   */
  public LabSession(
      OpenCell cell,
      BiFunction<String, Setup, ConfigFiles> configurations,
      BiPredicate<String, String> guessed,
      Retry retry) {
    this.cell = cell;
    this.configurations = configurations;
    this.guessed = guessed;
    this.retry = retry;
    ledger = new Ledger(() -> cell.steps().size());
    ledger.bindToThisThread();
    lab = new Lab(this);
  }

  /** A scenario's lab, which starts with one resource group. */
  static LabSession of(OpenCell cell, Fixtures fixtures) {
    var session =
        new LabSession(
            cell, fixtures::load, (address, path) -> false, (command, again) -> command.get());
    session.inputs.declaredIn(fixtures::declares);
    cell.azure().seed(Azure.GROUP, "2022-09-01", Json.parse("{\"location\": \"westeurope\"}"));
    return session;
  }

  public Lab lab() {
    return lab;
  }

  /** What the steps so far have shown. */
  public List<Observation> observations() {
    return Stream.concat(
            Observer.of(cell.steps(), guessed).stream(), silentFaults(sought).filter(wanted))
        .sorted(Comparator.comparingInt(Observation::command))
        .toList();
  }

  /**
   * From now on those of some {@linkplain SilentFaults#KINDS silent kinds} are among the findings.
   */
  public void lookFor(Set<Finding.Kind> kinds, Predicate<Observation> those) {
    sought = kinds;
    wanted = those;
  }

  Stream<Observation> silentFaults(Set<Finding.Kind> kinds) {
    List<Observation> seen = new ArrayList<>();
    if (kinds.stream()
        .anyMatch(
            kind -> kind != Finding.Kind.MISREAD_VALUE && SilentFaults.KINDS.contains(kind))) {
      seen.addAll(SilentFaults.of(cell.steps(), ProviderSchema.of(cell.setup())::resource));
    }
    if (kinds.contains(Finding.Kind.MISREAD_VALUE)) {
      seen.addAll(MisreadValues.of(cell.steps()));
    }
    return seen.stream().filter(found -> kinds.contains(found.finding().kind()));
  }

  public Check check(Claim claim) {
    return new Check(claim);
  }

  /** Rules out a verdict that the bug is absent. */
  public void omits(Doubt omission) {
    omissions.add(omission);
  }

  /** Rules out every verdict that speaks of the bug. */
  public void obstructs(Doubt obstacle) {
    obstacles.add(obstacle);
  }

  /** Runs later commands on another provider, as no step of its own. */
  public void runOn(Binary provider) {
    lab.runOn(provider);
  }

  public Refusals refusals() {
    return new Refusals(
        Stream.concat(cell.azure().possibleRefusals().stream(), scriptedRefusals.stream())
            .toList());
  }

  /**
   * Judges the steps and checks so far.
   *
   * @param absenceSuffices whether the steps state no right behaviour, as those of a folder
   */
  public Judgement judge(boolean absenceSuffices) {
    endFlight();
    return Judge.judge(observations(), claims(absenceSuffices));
  }

  /** A failure of the harness or a tool is an error, and only the scenario's own is judged. */
  Judgement judgeStoppedBy(Throwable problem) {
    endFlight();
    boolean scenariosOwn =
        problem instanceof InputException
            || !(ExplainedException.isExplained(problem)
                || problem instanceof TimeoutException
                || problem instanceof VirtualMachineError);
    return scenariosOwn
        ? Judge.stoppedBy(problem, observations(), claims(false))
        : Judgement.stoppedBy(problem);
  }

  @Override
  public void close() {
    Ledger.unbind();
  }

  /** Puts a fixture in place for a command that is about to run on these versions. */
  void configure(String fixture, Setup versions) {
    ledger.bindToThisThread();
    ConfigFiles files = configurations.apply(fixture, versions);
    cell.terraform().configure(inputs.addTo(fixture, files));
    subjectRan |=
        versions.provider().equals(cell.setup().provider())
            && Objects.equals(versions.module(), cell.setup().module());
  }

  void scripted(Fault fault) {
    if (fault.effect() instanceof Fault.FailedOperation failed) {
      scriptedRefusals.add(failed.code() + ": " + failed.message());
    }
  }

  SchemaNode schema(Binary provider, String address) {
    return schemas
        .computeIfAbsent(provider, key -> ProviderSchema.of(cell.setup().with(key)))
        .at(address);
  }

  private void endFlight() {
    cell.running()
        .ifPresent(
            apply -> {
              obstructs(
                  new Doubt(
                      Cause.MISTAKE,
                      "an apply was left running",
                      "end it with finish(), interrupt() or kill()"));
              apply.interrupt(true);
              try {
                apply.finish();
              } catch (ExplainedException recorded) {
                // It is in the evidence, as the step's output.
              }
            });
  }

  private Claims claims(boolean absenceSuffices) {
    List<Doubt> misuses = new ArrayList<>(obstacles);
    if (ledger.actual.isEmpty() && ledger.expected.isEmpty()) {
      misuses.add(new Doubt(Cause.NOTHING_TESTED, "the scenario states no checks"));
    }
    if (!subjectRan) {
      misuses.add(
          new Doubt(
              Cause.NOTHING_TESTED,
              "no Terraform command ran on the provider under test"
                  + (cell.setup().module() == null ? "" : " with the module under test")));
    }
    Stream.concat(inputs.misuses(), ledger.misuses()).forEach(misuses::add);
    Stream<Doubt> unspent =
        cell.azure().unspentFaults().stream()
            .map(
                fault ->
                    new Doubt(Cause.UNUSED_FAULT, "an injected fault was not used up: " + fault));
    Stream<Doubt> unused =
        cell.azure().unusedRules().stream()
            .map(
                rule ->
                    new Doubt(
                        Cause.NO_RULE,
                        "the steps used no type that this rule is about: " + rule,
                        "mend the rule's type, or remove the rule"));
    return new Claims(
        ledger.given,
        ledger.actual,
        ledger.expected,
        absenceSuffices,
        misuses,
        Stream.of(omissions.stream(), unspent, unused).flatMap(doubts -> doubts).toList());
  }
}
