package dev.azrepro.intake;

import dev.azrepro.hcl.editing.Printer;
import dev.azrepro.intake.reading.Event;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.IssueFile.Guess;
import dev.azrepro.steps.Rehearsal;
import dev.azrepro.steps.Symptom;
import java.util.ArrayList;
import java.util.List;

/** What it means that steps did not show a report's symptom. */
record UnshownSymptom(IssueFacts facts, Staged staged) {
  /**
   * Whether the symptom takes nothing but the steps and the bundled rules, so that it may be fixed.
   */
  boolean counts(Rehearsal run) {
    List<Symptom> symptoms = staged.symptoms();
    boolean edited =
        !run.updated().isEmpty()
            && staged.issue().guesses().stream().noneMatch(Guess::inventsAnEdit);
    boolean editedInPlace =
        symptoms.stream()
            .allMatch(
                symptom ->
                    symptom.kind() == Kind.REPLACEMENT
                        && run.updated().stream().anyMatch(symptom::namesPath));
    boolean refusable =
        staged.rules().isEmpty()
            && facts.refusal().isPresent()
            && symptoms.stream()
                .allMatch(
                    symptom ->
                        symptom.kind() == Kind.ERROR
                            && symptom.texts().stream().allMatch(run.refusals()::canSay));
    return !facts.tellsOf(Event.UPGRADE)
        && (passedValidation() || (edited && (editedInPlace || refusable)));
  }

  private boolean passedValidation() {
    List<String> refused = facts.refusedInValidation();
    return !refused.isEmpty()
        && !facts.refusedValueIsNotIn(Printer.print(staged.last()))
        && staged.issue().guesses().stream()
            .noneMatch(
                guess ->
                    guess.madeUp()
                        && facts.draft().isAbout(guess.address())
                        && refused.contains(guess.name()))
        && (facts.draft().names().containsAll(refused) || !facts.draft().isAbridged());
  }

  /** What the user could edit. */
  List<String> remedies() {
    boolean actions = !staged.actions().isEmpty();
    boolean oneStep = staged.steps().size() == 1;
    List<String> remedies = new ArrayList<>();
    if (facts.tellsOf(Event.UPGRADE) && staged.from() == null) {
      remedies.add("name the release that the upgrade starts from with --from");
    }
    if (facts.tellsOf(Event.CHANGE_OUTSIDE) && !actions) {
      remedies.add("write the change outside Terraform in 2.actions, as 'set ADDRESS PATH JSON'");
    }
    if (oneStep && facts.startsFromAState() && !actions) {
      remedies.add(
          "write what made the reporter's state, such as an import or a change in Azure, in 2.actions");
    }
    remedies.add(
        (staged.issue().guesses().isEmpty()
                ? ""
                : "replace the values marked '# guess:' with the reporter's, ")
            + (oneStep ? "write any edit as 2.tf, " : "check the edit, ")
            + "or give Azure's answers in azure.yaml or with import --log");
    return remedies;
  }
}
