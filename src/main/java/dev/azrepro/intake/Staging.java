package dev.azrepro.intake;

import dev.azrepro.hcl.Addresses;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.intake.completing.Completion;
import dev.azrepro.intake.completing.Provider;
import dev.azrepro.intake.completing.Renames;
import dev.azrepro.intake.reading.Event;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.intake.reading.Traffic;
import dev.azrepro.result.Finding;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.IssueFile;
import dev.azrepro.steps.Rehearsal;
import dev.azrepro.steps.StepAction;
import dev.azrepro.steps.StepAction.Verb;
import dev.azrepro.steps.Symptom;
import dev.azrepro.toolchain.Version;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Adds to completed steps the actions and the answers of Azure's that a report tells of, and runs
 * them to see whether they show its symptom.
 */
final class Staging {
  private final IssueFacts facts;
  private final Provider provider;
  private final List<String> lacks = new ArrayList<>();
  private Staged staged;
  private @Nullable Rehearsal run;
  private boolean settled;

  Staging(
      IssueFacts facts,
      Provider provider,
      List<Node> steps,
      IssueFile issue,
      UnaryOperator<String> masked) {
    this.facts = facts;
    this.provider = provider;
    staged =
        new Staged(
            steps,
            new Renames(provider),
            issue,
            issue.symptoms(),
            List.of(),
            new AssumedRules(masked),
            null);
  }

  /** Adds what the report tells of, and looks for the symptom. */
  void rehearse(Traffic log) {
    settled = staged.steps().isEmpty();
    if (settled) {
      return;
    }
    staged.steps().forEach(staged.renames()::mark);
    addActions();
    facts.affected().stream()
        .filter(provider.resourceTypes()::contains)
        .findFirst()
        .filter(
            type ->
                staged.last().blocks().stream()
                    .noneMatch(
                        block ->
                            block.type.equals("module")
                                || facts.affected().contains(block.label(0))))
        .ifPresent(type -> lacks.add("add the affected " + type));
    settled = lacks.isEmpty() && !provider.standsIn() && !facts.claimsMoreThanALastingDiff();
    if (!settled) {
      run = rehearse().orElse(null);
      settled = run != null && (showsWithAnswers(run, log) || recognises(run));
    }
  }

  /** Whether another reading of the report could do no better. */
  boolean isSettled() {
    return settled;
  }

  /** Has what went wrong in the run mended, and says whether the steps would then differ. */
  boolean teach(Completion completion) {
    List<Node> steps = staged.steps();
    if (run == null
        && settled
        && !steps.isEmpty()
        && staged.issue().guesses().stream().anyMatch(IssueFile.Guess::madeUp)) {
      // The symptom needs no run, but only a run tells whether what is made up applies.
      return rehearse().filter(it -> completion.learnFrom(it, steps, it.reproduced())).isPresent();
    }
    return run != null && completion.learnFrom(run, steps, settled);
  }

  Imported imported() {
    return staged.imported(List.of());
  }

  /** For the likeliest reading, once none has shown the symptom. */
  Imported withoutTheSymptom() {
    return new LastResorts(facts, provider, staged, lacks).imported(run);
  }

  private Optional<Rehearsal> rehearse() {
    return provider.rehearse(staged::writeTo);
  }

  private boolean recognises(Rehearsal plain) {
    Optional<Symptom> meant =
        facts.recogniseIn(plain, staged.issue().guesses(), provider.standsIn());
    meant.ifPresent(
        symptom ->
            staged =
                staged
                    .lookingFor(List.of(symptom))
                    .supplied(IssueFile.MISSING_SYMPTOM, LastResorts.FROM_A_RUN));
    return meant.isPresent();
  }

  private boolean showsWithAnswers(Rehearsal plain, Traffic log) {
    Staged before = staged;
    var answers = new ReportedAnswers(facts, provider, staged, plain);
    if (!log.resources().isEmpty()) {
      staged = answers.logged(log);
    } else if (!plain.reproduced()) {
      staged = answers.quoted();
    }
    if (staged.isSameAs(before)) {
      return plain.reproduced();
    }
    if (log.resources().isEmpty()
        && facts.isAboutAFailure()
        && !staged.rules().refusesBlindly()
        && isRefusedOnOneSideOnly()) {
      staged = before;
      lacks.add(
          "import it with the reported release at hand, since the refusal may not hold for those around it");
      return false;
    }
    return rehearse()
        .filter(answered -> answered.reproduced() || narrowTo(answered, plain))
        .isPresent();
  }

  /** A release that stands in may send the refused value in a request that Azure accepts. */
  private boolean isRefusedOnOneSideOnly() {
    return Version.tryParse(String.valueOf(facts.versions().provider())).isPresent()
        && provider.standsIn()
        && provider.rehearseOpposite(staged::writeTo).filter(Rehearsal::reproduced).isEmpty();
  }

  /**
   * Where a report names no attribute, the change that only its own answers bring about is the one.
   */
  private boolean narrowTo(Rehearsal answered, Rehearsal plain) {
    List<String> known = plain.findings().stream().map(Finding::attribute).toList();
    List<Symptom> symptoms = staged.symptoms();
    Set<Symptom> brought = new LinkedHashSet<>();
    for (Finding found : answered.findings()) {
      boolean isADiff = found.kind() == Kind.PERPETUAL_DIFF || found.kind() == Kind.REPLACEMENT;
      boolean wanted =
          symptoms.isEmpty()
              || symptoms.stream()
                  .anyMatch(told -> told.kind() == found.kind() && told.attributes().isEmpty());
      String path = found.attribute();
      if (isADiff
          && wanted
          && path != null
          && !known.contains(path)
          && facts.draft().isAbout(found.address())) {
        brought.add(new Symptom(found.kind(), facts.draft().resource(), List.of(path), List.of()));
      }
    }
    staged = brought.isEmpty() ? staged : staged.lookingFor(List.copyOf(brought));
    return !brought.isEmpty();
  }

  private void addActions() {
    if (facts.tellsOf(Event.DELETION_OUTSIDE) || facts.tellsOf(Event.IMPORT)) {
      Verb verb = facts.tellsOf(Event.IMPORT) ? Verb.IMPORT : Verb.DELETE;
      staged
          .subject()
          .or(this::anInstance)
          .ifPresentOrElse(
              address -> staged = staged.taking(List.of(StepAction.of(verb, address))),
              () -> lacks.add("write '" + verb + " ADDRESS' in " + staged.actionsFile()));
      if (verb == Verb.DELETE
          && staged.symptoms().stream().allMatch(symptom -> symptom.kind() == Kind.IGNORED_EDIT)) {
        staged =
            staged.lookingFor(
                List.of(
                    new Symptom(
                        Kind.UNNOTICED_DELETION, facts.draft().resource(), List.of(), List.of())));
      }
    } else if (facts.tellsOf(Event.DESTROY) && facts.isAboutAFailure()) {
      staged = staged.taking(List.of(StepAction.of(Verb.DESTROY)));
    }
  }

  /** Only a run tells the keys of a resource that has several instances. */
  private Optional<String> anInstance() {
    return rehearse().stream()
        .flatMap(plain -> plain.ids().keySet().stream())
        .filter(address -> facts.draft().isAbout(address) && !Addresses.isData(address))
        .findFirst();
  }
}
