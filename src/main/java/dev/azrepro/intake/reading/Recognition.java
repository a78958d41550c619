package dev.azrepro.intake.reading;

import dev.azrepro.intake.reading.Prose.Complaint;
import dev.azrepro.result.Finding;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.IssueFile.Guess;
import dev.azrepro.steps.Symptom;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Picks from a run's findings the one that a report means, where no output is marked as such.
 *
 * @param text all that the reporter wrote
 * @param names all that the resource can have
 */
record Recognition(
    String text,
    Prose prose,
    Draft draft,
    List<String> titled,
    Set<String> names,
    List<Guess> guesses,
    boolean standsIn) {
  private static final int ECHOED_WORDS = 3;

  /**
   * @param applied whether the run came as far as creating something
   */
  Optional<Symptom> in(List<Finding> findings, List<Symptom> told, boolean applied) {
    boolean fails = prose.complainsOf(Complaint.FAILURE);
    if ((!told.isEmpty() && !fails)
        || told.stream()
            .anyMatch(symptom -> symptom.kind() == Kind.CRASH || symptom.kind() == Kind.ERROR)) {
      return Optional.empty();
    }
    for (Finding found : findings) {
      Optional<Symptom> error =
          Optional.of(found)
              .filter(any -> found.kind() == Kind.ERROR)
              .flatMap(any -> ErrorText.given(found.detail()));
      if (error.filter(symptom -> ErrorText.isQuotedIn(text, symptom)).isPresent()) {
        return error;
      }
      List<String> path = List.of(String.valueOf(found.attribute()).split("\\.", -1));
      Set<String> named = new HashSet<>(Mentions.literally(found.detail(), names));
      path.stream().filter(names::contains).forEach(named::add);
      if (!draft.plan().isEmpty()
          || (found.address() != null && !draft.isAbout(found.address()))
          || restsOnAGuess(named)) {
        continue;
      }
      // An error in passing does not displace what the title complains of.
      boolean mayBeAnError = told.isEmpty() || Complaint.FAILURE.isIn(prose.title());
      if (error.isPresent()
          && mayBeAnError
          && isTheReportersOwn(found, named, applied)
          && agrees(found, named, fails)) {
        return error;
      }
      // A remark in brackets marks a diff that sound configurations have too.
      if ((found.kind() == Kind.PERPETUAL_DIFF || found.kind() == Kind.REPLACEMENT)
          && !fails
          && !found.detail().endsWith(")")
          && !Collections.disjoint(path, titled)) {
        return Optional.of(new Symptom(found.kind(), draft.resource(), titled, List.of()));
      }
    }
    return Optional.empty();
  }

  private boolean restsOnAGuess(Set<String> named) {
    return guesses.stream()
        .filter(guess -> draft.isAbout(guess.address()))
        .anyMatch(
            guess ->
                (guess.madeUp() && named.contains(guess.name()))
                    || guess.inventsAnEdit()
                    || guess.what().contains(Notes.VARIED));
  }

  /**
   * An error may also come from a made-up parent, from a part that was cut off, from a misread
   * value, or from a release that is not the reporter's.
   */
  private boolean isTheReportersOwn(Finding error, Set<String> named, boolean applied) {
    boolean ofAParent =
        applied
            && guesses.stream().anyMatch(guess -> guess.madeUp() && guess.attribute().isEmpty());
    boolean ofTheCut = draft.isAbridged() && !draft.names().containsAll(named);
    boolean misread =
        error.detail().startsWith("Incorrect attribute value type")
            && guesses.stream().anyMatch(guess -> named.contains(guess.name()));
    boolean ofTheRelease =
        standsIn
            && (error.detail().startsWith("Unsupported")
                || (ErrorText.refusedValue(error.detail()).isPresent()
                    && !prose
                        .title()
                        .matches(
                            "(?i).*(accept|allow|support|valid|expected|range|\\bset to|=).*")));
    return !ofAParent && !ofTheCut && !misread && !ofTheRelease;
  }

  private boolean agrees(Finding error, Set<String> named, boolean fails) {
    List<String> title =
        Mentions.words(prose.title()).stream()
            .filter(
                word -> word.length() > 2 && !word.matches("the|not|doe|and|for|with|when|from"))
            .filter(word -> !String.valueOf(draft.resource()).contains(word))
            .distinct()
            .toList();
    long echoed = title.stream().filter(Mentions.words(error.detail())::contains).count();
    boolean failsAsWritten =
        !standsIn
            && titled.isEmpty()
            && draft.showsAllOfItsResource()
            && Complaint.FAILURE.isIn(prose.title());
    return (fails && !Collections.disjoint(named, titled))
        || (echoed >= ECHOED_WORDS && 2 * echoed >= title.size())
        || failsAsWritten;
  }
}
