package dev.azrepro.intake;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azrepro.hcl.Parser;
import dev.azrepro.intake.completing.Provider;
import dev.azrepro.intake.reading.Event;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.intake.reading.PlannedChange;
import dev.azrepro.intake.reading.ReportedRefusal;
import dev.azrepro.intake.reading.Traffic;
import dev.azrepro.intake.reading.Traffic.Resource;
import dev.azrepro.io.Json;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.Rehearsal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Finds Azure's answers in a report or its log, and gives the steps under them.
 *
 * @param run one of the steps without those answers
 */
record ReportedAnswers(IssueFacts facts, Provider provider, Staged staged, Rehearsal run) {

  Staged logged(Traffic log) {
    List<Resource> ours = Traffic.of(run.traffic()).resources();
    return staged.assuming(
        rules -> {
          for (Resource resource : ours) {
            Predicate<Resource> ofItsType =
                other -> other.id.type().equalsIgnoreCase(resource.id.type());
            Predicate<Resource> ofItsName =
                other -> other.id.name().equalsIgnoreCase(resource.id.name());
            boolean only = ours.stream().filter(ofItsType).count() == 1;
            log.resources().stream()
                .filter(ofItsType.and(ofItsName.or(any -> only)))
                .max(
                    Comparator.comparing(ofItsName::test)
                        .thenComparing(logged -> logged.refusal().isPresent())
                        .thenComparing(logged -> logged.chosen.size()))
                .ifPresent(logged -> addLogged(rules, resource, logged, only));
          }
        });
  }

  /** What the output shows: a refusal that no bundled rule gives, or the old values of a plan. */
  Staged quoted() {
    var requests = new SentRequests(facts, provider, staged, run);
    if (facts.isAboutAFailure()) {
      return refusing(facts.refusal().filter(any -> !isBundled()), requests);
    } else if (staged.steps().size() > 1 || facts.tellsOf(Event.UPGRADE)) {
      return staged;
    }
    return new ChangeInAzure(facts, provider, staged, requests)
        .made()
        .orElseGet(() -> facts.plansAnEdit() ? staged : planned(requests));
  }

  /**
   * With the provider cleared of the symptom, only answers that go against the emulator's are left:
   * a property that is null, the spelling of an id, a refusal that a bundled rule has not given,
   * and the old value in a plan that never settles.
   */
  Staged contrary() {
    var requests = new SentRequests(facts, provider, staged, run);
    // A release that stands in may escape a bundled refusal because it has the fix.
    boolean unexplained =
        facts.isAboutAFailure() && staged.rules().isEmpty() && !provider.standsIn();
    Staged refusing =
        refusing(
            facts.refusal().or(facts::refusalWithoutACode).filter(any -> unexplained), requests);
    return (refusing.rules().refusesBlindly() ? staged : refusing)
        .assuming(rules -> addContrary(rules, requests));
  }

  private void addContrary(AssumedRules rules, SentRequests requests) {
    List<String> nulls = facts.nullInAzure();
    Optional<Resource> subject = requests.subject();
    subject.ifPresent(it -> rules.leavesOut(it, nulls));
    if (facts.isAboutAFailure()) {
      if (facts.refusal().isEmpty()) {
        facts.idsInError().forEach(id -> requests.ours().forEach(it -> rules.spellsIdsAs(it, id)));
      }
    } else if (staged.steps().size() == 1 && staged.actions().isEmpty() && nulls.isEmpty()) {
      subject.ifPresent(it -> facts.idsInTwoSpellings().forEach(id -> rules.spells(it, id)));
      if (facts.plansAgain()) {
        addOldValue(rules, requests);
      }
    }
  }

  private void addLogged(AssumedRules rules, Resource ours, Resource logged, boolean only) {
    rules.answers(ours, logged, only, facts.isAboutAFailure());
    logged
        .refusal()
        .filter(refusal -> ours.refusal().isEmpty() && isReported(refusal))
        .ifPresent(
            refusal -> rules.refuses(ours, new RefusalCause(refusal, "", "", false), logged));
  }

  private boolean isReported(ReportedRefusal refusal) {
    return staged.symptoms().stream()
        .anyMatch(
            symptom ->
                symptom.kind() == Kind.ERROR && symptom.isIn(refusal.code() + refusal.message()));
  }

  private Staged refusing(Optional<ReportedRefusal> quoted, SentRequests requests) {
    Optional<Resource> subject = requests.subject();
    if (quoted.isEmpty() || subject.isEmpty()) {
      return staged;
    }
    ReportedRefusal refusal = quoted.get();
    // Some resources say "updating" of a creation too, and the first of two steps went well.
    if (refusal.event() == null || "update".equals(refusal.event())) {
      refusal = refusal.during(staged.steps().size() > 1 ? "update" : null);
    }
    var cause =
        new RefusalCause(refusal, facts.firstPost(), facts.title(), facts.expectsAReplacement());
    return staged.assuming(rules -> rules.refuses(subject.get(), cause, null));
  }

  /** A few words under a general code could be those of any rule. */
  private boolean isBundled() {
    List<String> texts = staged.symptoms().get(0).texts();
    return texts.stream().allMatch(run.refusals()::canSay)
        && (texts.size() == 1 || texts.get(1).split(" ", -1).length > 3);
  }

  private void addOldValue(AssumedRules rules, SentRequests requests) {
    List<PlannedChange> changes =
        requests.exactChanges().filter(change -> change.after() != null).toList();
    if (changes.size() != 1) {
      // Any diff could be assumed so, and several changes more likely come from an edit.
      return;
    }
    PlannedChange change = changes.get(0);
    // A provider often refuses to be asked for a zero.
    List<Resource> asking =
        requests.askingFor(List.of(isZero(change.before()) ? change.from(null) : change));
    for (Resource resource : requests.ours()) {
      Map<String, JsonNode> asked =
          new LinkedHashMap<>(SentRequests.sameAs(resource, asking).orElse(resource).chosen);
      answerWithZero(change, resource, asked);
      rules.answersAs(resource, asked);
    }
  }

  /**
   * For an argument that is left out, a provider may send its default and read one from nothing.
   */
  private static void answerWithZero(
      PlannedChange change, Resource ours, Map<String, JsonNode> asked) {
    String before = String.valueOf(change.before());
    ours.chosen.keySet().stream()
        .filter(
            path ->
                before.matches("0|false")
                    && Strings.CI.endsWith(path, "." + change.name().replace("_", "")))
        .forEach(path -> asked.put(path, Json.parse(before)));
  }

  private static boolean isZero(@Nullable String source) {
    return source == null || source.matches("false|0|\"\"|[\\[{]\\s*[]}]");
  }

  /**
   * With no edit, a plan's old values are what Azure answered. Only those that the configuration
   * leaves out, or spells otherwise, become rules: any other may be the provider's misreading.
   */
  private Staged planned(SentRequests requests) {
    List<PlannedChange> filledIn =
        requests
            .exactChanges()
            .filter(
                change ->
                    change.before() != null
                        && change.after() == null
                        && (change.isBlock() || !isZero(change.before())))
            .toList();
    return staged.assuming(
        rules ->
            requests
                .subject()
                .ifPresent(
                    subject -> {
                      requests
                          .exactChanges()
                          .filter(PlannedChange::isOfCaseAlone)
                          .flatMap(
                              change ->
                                  Parser.expression(String.valueOf(change.before()))
                                      .string()
                                      .stream())
                          .forEach(text -> rules.spells(subject, text));
                      rules.fillsIn(subject, requests.sentOnlyBy(requests.askingFor(filledIn)));
                    }));
  }
}
