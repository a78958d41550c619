package dev.azrepro.intake;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azrepro.intake.completing.OutsideValues;
import dev.azrepro.intake.completing.Provider;
import dev.azrepro.intake.reading.Event;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.intake.reading.PlannedChange;
import dev.azrepro.intake.reading.Traffic.Resource;
import dev.azrepro.judge.Leaves;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.IssueFile;
import dev.azrepro.steps.StepAction;
import dev.azrepro.steps.StepAction.Verb;
import dev.azrepro.steps.Symptom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a change that somebody made outside Terraform into actions. */
record ChangeInAzure(IssueFacts facts, Provider provider, Staged staged, SentRequests requests) {

  /** The steps with that change, if the report tells of one and its place in Azure is found. */
  Optional<Staged> made() {
    return staged
        .subject()
        .filter(any -> facts.tellsOf(Event.CHANGE_OUTSIDE) && staged.actions().isEmpty())
        .map(this::actionsOn)
        .filter(actions -> !actions.isEmpty())
        .map(
            actions ->
                staged
                    .taking(actions)
                    .supplied(IssueFile.MISSING_EDIT, "the change is taken to be made in Azure"))
        .map(this::withItsSymptom);
  }

  private Staged withItsSymptom(Staged changed) {
    if (!facts.silentComplaints().isOfAnUnnoticedChange()) {
      return changed.alsoAs(Kind.AZURE_DIFF);
    }
    var unnoticed =
        new Symptom(Kind.UNNOTICED_CHANGE, facts.draft().resource(), List.of(), List.of());
    return changed
        .lookingFor(List.of(unnoticed))
        .supplied(
            IssueFile.MISSING_SYMPTOM, "the symptom is taken to be that no plan shows that change");
  }

  private List<StepAction> actionsOn(String address) {
    List<PlannedChange> changes =
        facts.draft().plan().isEmpty()
            ? new OutsideValues(facts, provider)
                .in(staged.last(), facts.silentComplaints().changedOutside()).stream().toList()
            : requests.exactChanges().filter(change -> !change.isOfCaseAlone()).toList();
    List<Resource> asking =
        requests.askingFor(changes.stream().filter(change -> change.before() != null).toList());
    Map<String, JsonNode> sent = requests.sentOnlyBy(asking);
    // A change in a place that the provider has no need to read goes unnoticed on every release.
    if (facts.silentComplaints().isOfAnUnnoticedChange()
        && !sent.entrySet().stream()
            .allMatch(
                value -> requests.isReturnedOnlyAt(value.getKey(), value.getValue(), asking))) {
      return List.of();
    }
    Stream<StepAction> set =
        sent.entrySet().stream()
            .filter(value -> staged.rules().isSafe(value.getValue()))
            .map(
                value ->
                    StepAction.of(
                        Verb.SET, address, first(value.getKey()), value.getValue().toString()));
    // What a plan adds is gone from Azure. It may be required, so no run could do without it.
    Stream<StepAction> unset =
        changes.stream()
            .filter(change -> change.before() == null)
            .flatMap(
                change ->
                    requests.subject().stream()
                        .flatMap(subject -> subject.chosen.entrySet().stream())
                        .filter(
                            leaf ->
                                Leaves.namedAlike(change.name(), leaf.getKey())
                                    && leaf.getValue().toString().equals(change.after()))
                        .limit(1))
            .map(leaf -> StepAction.of(Verb.UNSET, address, first(leaf.getKey())));
    return Stream.concat(set, unset).toList();
  }

  private static String first(String path) {
    return path.replace("*", "0");
  }
}
