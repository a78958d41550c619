package dev.azrepro.intake;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.azrepro.arm.Emulator;
import dev.azrepro.intake.completing.Provider;
import dev.azrepro.intake.reading.Event;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.IssueFile;
import dev.azrepro.steps.Rehearsal;
import dev.azrepro.steps.StepAction;
import dev.azrepro.steps.StepAction.Verb;
import dev.azrepro.steps.Symptom;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is still tried on steps that have not shown the symptom. Each is kept only if it shows it.
 *
 * @param lacks what the steps are known to lack
 */
record LastResorts(IssueFacts facts, Provider provider, Staged staged, List<String> lacks) {
  private static final Pattern MISS =
      Pattern.compile("(?i)non-existent|not ?(be )?found|not exist|\\b404|unable to (find|locate)");
  static final String FROM_A_RUN =
      "the report marks no output as its symptom, so that is taken from a run that agrees with its words";

  /** The steps, with a doubt unless the symptom shows or its absence counts. */
  Imported imported(@Nullable Rehearsal run) {
    Optional<Rehearsal> plain = Optional.ofNullable(run);
    if (staged.symptoms().isEmpty()) {
      return plain.flatMap(this::asAMisreadValue).orElse(staged).imported(List.of());
    }
    Staged told = withTheToldUpgrade();
    return plain
        .flatMap(it -> beyondDoubt(told, it))
        .map(it -> it.imported(List.of()))
        .orElseGet(() -> told.imported(List.of(doubtAbout(told))));
  }

  private Staged withTheToldUpgrade() {
    String lastGood = facts.versions().lastGoodProvider();
    return lastGood != null && facts.tellsOf(Event.UPGRADE) && staged.rules().isEmpty()
        ? staged.upgradedFrom(lastGood)
        : staged;
  }

  private Optional<Staged> beyondDoubt(Staged told, Rehearsal run) {
    return withTheReportersId()
        .or(this::asUpgrade)
        .or(() -> Optional.of(told).filter(it -> absenceCounts(it, run)))
        .or(() -> underContraryAnswers(told, run));
  }

  private boolean absenceCounts(Staged told, Rehearsal run) {
    boolean whole = provider.standsIn() && lacks.isEmpty() && told.actions().isEmpty();
    return (whole && new UnshownSymptom(facts, told).counts(run)) || showsOnTheOtherSide(told, run);
  }

  private Optional<Staged> underContraryAnswers(Staged told, Rehearsal run) {
    return Optional.of(new ReportedAnswers(facts, provider, told, run).contrary())
        .filter(it -> !it.isSameAs(told) && reproduces(it));
  }

  private String doubtAbout(Staged told) {
    return Stream.concat(lacks.stream(), new UnshownSymptom(facts, told).remedies().stream())
        .collect(Collectors.joining("; ", "import did not see it either: ", ""));
  }

  /** Many titles have such words, so they count only once a run bears them out. */
  private Optional<Staged> asAMisreadValue(Rehearsal run) {
    return facts
        .silentComplaints()
        .misreadValue()
        .map(
            symptom ->
                staged.lookingFor(List.of(symptom)).supplied(IssueFile.MISSING_SYMPTOM, FROM_A_RUN))
        .filter(it -> reproduces(it) || showsOnTheOtherSide(it, run));
  }

  /**
   * An import may fail on the form of its id. That id names nothing here, so a miss says nothing.
   */
  private Optional<Staged> withTheReportersId() {
    List<StepAction> own = staged.actions();
    return facts
        .importedId()
        .map(
            id ->
                id.replaceFirst("^/subscriptions/[^/]+", "/subscriptions/" + Emulator.SUBSCRIPTION))
        .filter(
            id ->
                facts.isAboutAFailure()
                    && !MISS.matcher(Symptom.anyOf(staged.symptoms())).find()
                    && staged.rules().isSafe(TextNode.valueOf(id))
                    && own.size() == 1
                    && own.get(0).verb() == Verb.IMPORT)
        .map(
            id ->
                staged.taking(
                    List.of(
                        StepAction.of(Verb.FORGET, own.get(0).word(0)),
                        StepAction.of(Verb.IMPORT, own.get(0).word(0), id))))
        .filter(this::reproduces);
  }

  /** A release that still worked may have made the state, also where no upgrade is told. */
  private Optional<Staged> asUpgrade() {
    boolean told = facts.tellsOf(Event.UPGRADE);
    boolean vague =
        staged.symptoms().stream()
            .anyMatch(symptom -> symptom.attributes().isEmpty() && symptom.texts().isEmpty());
    if (!staged.rules().isEmpty() || (vague && !told)) {
      return Optional.empty();
    }
    String lastGood = facts.versions().lastGoodProvider();
    // A diff on an upgrade that is not the named one may have another cause.
    boolean ofAState =
        (told && (lastGood == null || facts.isAboutAFailure()))
            || (facts.isAboutAFailure()
                && facts.refusal().isEmpty()
                && facts.refusedInValidation().isEmpty());
    List<Staged> upgrades =
        Stream.concat(
                Stream.ofNullable(lastGood),
                provider.predecessors().stream()
                    .limit(!ofAState ? 0 : facts.isAboutAFailure() ? Long.MAX_VALUE : 2))
            .distinct()
            // Many things change over a major version, and any of them would meet a vague symptom.
            .limit(vague ? 1 : Long.MAX_VALUE)
            .map(staged::upgradedFrom)
            .toList();
    return Search.first(
            upgrades, upgrade -> Optional.of(upgrade).filter(this::reproduces), Optional::isPresent)
        .flatMap(shown -> shown);
  }

  /** Steps that show the symptom on another release are whole. */
  private boolean showsOnTheOtherSide(Staged steps, Rehearsal run) {
    return run.findings().stream().noneMatch(found -> found.kind() == Kind.ERROR)
        && provider.rehearseOpposite(steps::writeTo).filter(Rehearsal::reproduced).isPresent();
  }

  private boolean reproduces(Staged steps) {
    return provider.rehearse(steps::writeTo).filter(Rehearsal::reproduced).isPresent();
  }
}
