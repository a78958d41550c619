package dev.azrepro.steps;

import dev.azrepro.engine.Pins;
import dev.azrepro.hcl.Addresses;
import dev.azrepro.hcl.SourceFile;
import dev.azrepro.hcl.SourceTree;
import dev.azrepro.judge.Doubt;
import dev.azrepro.judge.Observation;
import dev.azrepro.judge.Refusals;
import dev.azrepro.result.Cause;
import dev.azrepro.result.Finding;
import dev.azrepro.toolchain.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What keeps a cell from a verdict because its steps and symptoms were read from a report.
 *
 * @param issue null for steps that somebody wrote, which raise none of these doubts
 */
record ReportDoubts(
    StepFolder folder, @Nullable IssueFile issue, List<Symptom> symptoms, Version provider) {

  private static final Pattern OF_A_CHANGE =
      Pattern.compile(
          "(?i)\\b(be|when|can ?not) (chang|updat|modif|decreas|increas)|\\bchanging\\b");

  /**
   * A symptom that was read from a report's words may be met by another change than the reported
   * one.
   */
  Optional<Doubt> coincidence(SymptomCheck check, Observation found) {
    if (issue == null
        || !issue.symptoms().equals(symptoms)
        || (issue.guesses().isEmpty() && !folder.lacksTheEdit())
        || found.isFailure()
        || check.matching(found).anyMatch(symptom -> symptom.namesTheCause(found))) {
      return Optional.empty();
    }
    boolean nearMiss =
        found.is(Finding.Kind.PERPETUAL_DIFF)
            && check.matching(found).anyMatch(symptom -> !symptom.attributes().isEmpty());
    return folder.lacksTheEdit()
            || nearMiss
            || (found.incidental() && !found.is(Finding.Kind.REPLACEMENT))
        ? Optional.of(
            new Doubt(
                Cause.UNKNOWN_SYMPTOM,
                "the report does not say that this is the change that it means: " + found.finding(),
                "if it is, name its attribute with --symptom"
                    + (folder.lacksTheEdit() ? "; if not, " + Cause.MISSING_EDIT.remedy() : "")))
        : Optional.empty();
  }

  /** A value that was made up to have an edit may break a rule that the reporter's value keeps. */
  Optional<Doubt> provoked(Observation found) {
    String error = found.finding().detail();
    int step = Math.min(found.finding().step(), folder.steps().size());
    if (issue == null
        || !found.is(Finding.Kind.ERROR)
        || step < 1
        || OF_A_CHANGE.matcher(error).find()) {
      return Optional.empty();
    }
    Collection<SourceFile> files = folder.steps().get(step - 1).files().values();
    return issue.guesses().stream()
        .filter(guess -> guess.inventsAnEdit() && error.contains(guess.name()))
        .filter(
            guess ->
                files.stream()
                    .anyMatch(
                        file ->
                            SourceTree.isConfiguration(file.name()) && guess.standsIn(file.text())))
        .map(IssueFile.Guess::name)
        .findFirst()
        .map(
            name ->
                new Doubt(
                    Cause.GUESS,
                    "the error is about "
                        + name
                        + ", whose value import guessed: "
                        + found.finding()));
  }

  /** The emulator may give such a code for a made-up value, where Azure had another cause. */
  Optional<Doubt> generalRefusal(SymptomCheck check, Observation found) {
    boolean vague =
        issue != null
            && issue.symptoms().equals(symptoms)
            && folder.azure().rules().isEmpty()
            && issue.guesses().stream().anyMatch(IssueFile.Guess::madeUp)
            && check
                .matching(found)
                .allMatch(
                    symptom ->
                        symptom.texts().size() == 1 && Refusals.isGeneral(symptom.texts().get(0)));
    if (!vague) {
      return Optional.empty();
    }
    return Optional.of(
        new Doubt(
            Cause.UNKNOWN_SYMPTOM,
            "the report gives only a code that many refusals share, and this one may come from a guess: "
                + found.finding(),
            "if it is the reported one, quote its message with --symptom"));
  }

  /** A lack rules a release out only if the report is known to be about something else. */
  Optional<Doubt> lackThatMayBeTheBug(SymptomCheck check, List<Observation> seen) {
    if (issue == null || check.decisive().filter(check::names).isPresent()) {
      return Optional.empty();
    }
    boolean mayBeMeant =
        symptoms.isEmpty()
            || (issue.symptoms().equals(symptoms)
                && (Symptom.LACK.matcher(issue.title()).find()
                    || symptoms.stream().anyMatch(Symptom::tellsOfALack)));
    boolean byDefault = issue.versions().provider() == null && provider.equals(Pins.AZURERM);
    return seen.stream()
        .filter(found -> found.origin() == Observation.Origin.LACK && (mayBeMeant || byDefault))
        .findFirst()
        .map(
            lack ->
                mayBeMeant
                    ? new Doubt(
                        Cause.UNKNOWN_SYMPTOM,
                        "this version lacks something that the steps use, which may be what the report complains of: "
                            + lack.finding(),
                        "if it is, quote the error with --symptom; if not, mend the steps or name another release with --provider")
                    : new Doubt(
                        Cause.INCOMPLETE_REPORT,
                        "the report names no release, and the default one lacks something that the steps use: "
                            + lack.finding(),
                        "name the reporter's release with --provider, or mend the steps"));
  }

  Optional<Doubt> incompleteReport() {
    return folder
        .issue()
        .flatMap(file -> file.doubts().stream().findFirst())
        .map(
            doubt ->
                new Doubt(Cause.INCOMPLETE_REPORT, "no cell has shown the symptom, and " + doubt));
  }

  List<Doubt> omissions() {
    List<Doubt> omissions = new ArrayList<>();
    if (issue == null) {
      return omissions;
    }
    if (folder.lacksTheEdit()) {
      omissions.add(
          new Doubt(
              Cause.MISSING_EDIT,
              "the first step showed nothing, and the report leaves out "
                  + IssueFile.MISSING_EDIT));
    }
    if (symptoms.isEmpty()) {
      omissions.add(
          new Doubt(
              Cause.UNKNOWN_SYMPTOM,
              "the steps showed nothing, but the report's symptom is not known"));
    }
    return omissions;
  }

  boolean isGuessed(String address, String path) {
    String block = Addresses.withoutKeys(address);
    return issue != null
        && issue.guesses().stream()
            .filter(guess -> guess.madeUp() && guess.address().equals(block))
            .anyMatch(
                guess ->
                    guess.attribute().isEmpty()
                        || Observation.unindexed(path)
                            .startsWith(Observation.unindexed(guess.attribute())));
  }
}
