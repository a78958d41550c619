package dev.azrepro.intake.reading;

import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Item;
import dev.azrepro.intake.reading.Prose.Complaint;
import dev.azrepro.intake.reading.Sections.Part;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.Symptom;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the complaints that no error and no plan shows. */
public final class SilentComplaints {
  private static final Pattern READ =
      Pattern.compile("(?<!\\bvar|\\blocal|\\beach)\\.([a-z][a-z0-9_]*+)(?![.\\[])");

  private final Prose prose;
  private final Draft draft;
  private final List<String> titled;

  SilentComplaints(Prose prose, Draft draft, List<String> titled) {
    this.prose = prose;
    this.draft = draft;
    this.titled = titled;
  }

  /** That an attribute is empty or wrong: one that the title names, or has a word of. */
  public Optional<Symptom> misreadValue() {
    List<String> words = List.of(prose.title().toLowerCase(Locale.ROOT).split("\\W+", -1));
    Stream<String> read =
        draft.steps().stream()
            .flatMap(step -> step.blocks().stream())
            .filter(block -> block.type.matches("output|locals"))
            .flatMap(block -> block.arguments().stream())
            .flatMap(argument -> READ.matcher(argument.source()).results())
            .map(found -> found.group(1))
            .filter(name -> words.contains(name.substring(name.lastIndexOf('_') + 1)));
    List<String> names = titled.isEmpty() ? read.distinct().toList() : titled;
    return Optional.of(new Symptom(Kind.MISREAD_VALUE, draft.declaredResource(), names, List.of()))
        .filter(any -> !names.isEmpty() && Complaint.MISREAD.isIn(prose.title()));
  }

  public boolean isOfAnUnnoticedChange() {
    return prose.events().contains(Event.CHANGE_OUTSIDE)
        && draft.plan().isEmpty()
        && prose.complainsOf(Complaint.UNNOTICED);
  }

  /** The arguments that may have been changed outside Terraform, the likeliest first. */
  public List<String> changedOutside() {
    String change = prose.accountOf(Event.CHANGE_OUTSIDE);
    // A made-up change of what is only mentioned would pass for any diff there.
    List<String> texts =
        isOfAnUnnoticedChange()
            ? List.of(change, prose.title(), prose.words(Part.EXPECTED))
            : List.of(change);
    Stream<String> byName =
        texts.stream()
            .flatMap(
                text ->
                    Stream.concat(
                        Mentions.innermost(text, draft.whole(), draft.resource()).stream(),
                        Mentions.literally(text, titled).stream()));
    Stream<String> byValue =
        draft.whole().parts().stream()
            .filter(
                item ->
                    item instanceof Argument argument
                        && argument
                            .value()
                            .string()
                            .filter(
                                value ->
                                    value.matches("[A-Z]\\w{3,}")
                                        && texts.stream().anyMatch(text -> text.contains(value)))
                            .isPresent())
            .map(Item::name);
    return Stream.concat(byName, byValue).distinct().toList();
  }
}
