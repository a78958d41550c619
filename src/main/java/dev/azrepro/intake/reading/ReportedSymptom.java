package dev.azrepro.intake.reading;

import dev.azrepro.hcl.editing.Node;
import dev.azrepro.intake.reading.Prose.Complaint;
import dev.azrepro.intake.reading.Sections.Part;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.Symptom;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a report says goes wrong: in its panic, plan or error, and failing those its words.
 */
record ReportedSymptom(Sections sections, Prose prose, Draft draft, List<String> titled) {
  private static final Pattern PANIC =
      Pattern.compile("panic: (?:runtime error: )?([^\\n]{3,200})");
  private static final Pattern FRAME =
      Pattern.compile("/internal/services/[\\w/]{1,80}\\.(?!go\\b)([a-zA-Z]\\w{3,120})");

  /** What the quoted output shows. Each is a candidate, and the likeliest comes first. */
  List<Symptom> inOutput(String output) {
    Optional<Symptom> failure = crash(output).or(() -> ErrorText.symptom(output));
    List<PlannedChange> planned = tellingChanges();
    String title = prose.title();
    boolean aboutThePlan =
        !Complaint.FAILURE.isIn(title)
            && (Complaint.REPLACEMENT.isIn(title) || Complaint.UNSETTLED.isIn(title));
    List<Symptom> found = new ArrayList<>();
    // Where nothing in a replacement forces it, its changes are not what the report is about.
    boolean unexplained =
        planned.stream().noneMatch(PlannedChange::forces)
            && draft.plans().headings().stream()
                .anyMatch(
                    heading ->
                        heading.kind() == Kind.REPLACEMENT
                            && planned.stream()
                                .anyMatch(
                                    change -> Objects.equals(change.type(), heading.resource())));
    if (!planned.isEmpty() && !unexplained && (aboutThePlan || failure.isEmpty())) {
      found.addAll(
          changes(
              planned.get(0).forces() ? Kind.REPLACEMENT : Kind.PERPETUAL_DIFF,
              Optional.ofNullable(planned.get(0).type()).orElse(draft.declaredResource()),
              planned.stream().flatMap(PlannedChange::names).distinct().limit(8).toList()));
    }
    failure.ifPresent(found::add);
    if (failure.isPresent() && planned.isEmpty() && aboutThePlan) {
      found.addAll(inWords(title));
    }
    return found;
  }

  /** What the title says or, failing that, the rest. */
  List<Symptom> inWords() {
    Stream<Supplier<List<Symptom>>> readings =
        Stream.of(
            () -> ErrorText.inTitle(prose.title()).stream().toList(),
            () -> inWords(prose.title()),
            () -> inWords(prose.words(Part.ACTUAL, Part.OUTPUT)),
            () -> inWords(prose.words(Part.OTHER)),
            this::inHeadings,
            this::aboutTheTitled);
    return readings
        .map(Supplier::get)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A plan of which no change can be read still says what it does to a resource. */
  private List<Symptom> inHeadings() {
    return prefer(
            draft.plans().headings(),
            heading -> Objects.equals(heading.resource(), draft.resource()))
        .stream()
        .limit(prose.complainsOf(Complaint.FAILURE) ? 0 : 1)
        .flatMap(
            heading ->
                changes(
                    Objects.requireNonNull(heading.kind()),
                    heading.resource(),
                    Objects.equals(heading.resource(), draft.resource()) ? titled : List.of())
                    .stream())
        .toList();
  }

  /** These complaints are too weak to count without the argument that they are about. */
  private List<Symptom> aboutTheTitled() {
    if (titled.isEmpty()) {
      return List.of();
    } else if (Complaint.NO_REPLACEMENT.isIn(prose.title())) {
      // What cannot change in place is not sent, or is planned again.
      return changes(Kind.IGNORED_EDIT, draft.declaredResource(), titled);
    }
    return prose.expectsNoChange()
            || (Complaint.CHANGES.isIn(prose.title()) && !Complaint.FAILURE.isIn(prose.title()))
        ? changes(Kind.PERPETUAL_DIFF, draft.declaredResource(), titled)
        : List.of();
  }

  /** A plan shows knock-on changes too, so those that the reporter speaks of come first. */
  List<PlannedChange> tellingChanges() {
    // What is only unknown follows from a change that the paste lacks.
    List<PlannedChange> chosen =
        prefer(
            draft.plan().stream().filter(change -> change.forces() || !change.isUnknown()).toList(),
            PlannedChange::forces);
    chosen = prefer(chosen, change -> !change.isUnknown());
    chosen = prefer(chosen, change -> Objects.equals(change.type(), draft.resource()));
    List<PlannedChange> all = chosen;
    // A block that only holds a change says less than the change does.
    chosen =
        prefer(
            chosen,
            change ->
                !change.isBlock()
                    || change.isExact()
                    || all.stream()
                        .noneMatch(
                            other ->
                                other.path().size() > change.path().size()
                                    && other.overlaps(change)));
    for (String text :
        List.of(prose.title(), prose.words(Part.ACTUAL, Part.EXPECTED, Part.STEPS))) {
      List<String> named =
          Mentions.in(text, chosen.stream().map(PlannedChange::name).toList(), draft.resource());
      chosen = prefer(chosen, change -> named.contains(change.name()));
    }
    return chosen;
  }

  private static <T> List<T> prefer(List<T> all, Predicate<T> test) {
    return all.stream().anyMatch(test) ? all.stream().filter(test).toList() : all;
  }

  private static Optional<Symptom> crash(String text) {
    Matcher panic = PANIC.matcher(text);
    if (!panic.find()) {
      // That is Terraform's account of a panic, whose own text the paste lacks.
      return Optional.of(new Symptom(Kind.CRASH, null, List.of(), List.of()))
          .filter(any -> text.contains("Error: Plugin did not respond"));
    }
    List<String> texts =
        new ArrayList<>(List.of(panic.group(1).split("[:\\[,\\d]", -1)[0].strip()));
    Matcher frame = FRAME.matcher(text);
    if (frame.find(panic.end())) {
      texts.add(frame.group(1));
    }
    texts.removeIf(String::isEmpty);
    return Optional.of(new Symptom(Kind.CRASH, null, List.of(), texts));
  }

  private List<Symptom> inWords(String text) {
    String resource = draft.declaredResource();
    List<String> attributes = attributes(text);
    if (Complaint.CRASH.isIn(text)) {
      return List.of(new Symptom(Kind.CRASH, null, List.of(), List.of()));
    } else if (Complaint.VALIDATION.isIn(text)
        && text.equals(prose.title())
        && draft.givesConstantsTo(attributes)) {
      return List.of(new Symptom(Kind.ERROR, null, List.of(), attributes));
    } else if (text.matches(
        "(?is)(?!.*(cannot|can't|unable|fail\\w* to (?!creat))).*\\b(error|fail).*")) {
      // Whatever else it names, such as a replacement, is only the occasion.
      return List.of();
    } else if (Complaint.REPLACEMENT.isIn(text)) {
      List<Symptom> found = new ArrayList<>(changes(Kind.REPLACEMENT, resource, attributes));
      if (attributes.stream().anyMatch(name -> isSaidToBeRecreated(name, text))) {
        found.addAll(0, changes(Kind.PERPETUAL_DIFF, resource, attributes));
      }
      return found;
    } else if (Complaint.UNSETTLED.isIn(text)) {
      List<Symptom> found = new ArrayList<>(changes(Kind.PERPETUAL_DIFF, resource, attributes));
      if (prose.edits().isEmpty() && draft.edits().isEmpty() && draft.steps().size() < 2) {
        // With no edit, a replacement is one more way of not settling.
        found.addAll(changes(Kind.REPLACEMENT, resource, attributes));
      }
      return found;
    }
    boolean cannotEdit =
        Complaint.FAILURE.isIn(text)
            && !attributes.isEmpty()
            && (!prose.edits().isEmpty() || draft.steps().size() > 1);
    return cannotEdit || Complaint.IGNORED.isIn(text)
        ? changes(Kind.IGNORED_EDIT, resource, attributes)
        : List.of();
  }

  /** A plan that takes a block away and adds it again is an update in place. */
  private static boolean isSaidToBeRecreated(String name, String text) {
    return text.matches(
        "(?is).*((re-?creat|replac)(e|es|ing) (the )?`?N\\b|\\bN`?( blocks?)?( is| are| gets?| being| always)+ (re-?created|replaced)).*"
            .replace("N", name.replace("_", "[_ ]")));
  }

  /** A change with the other kinds of finding that it may show as, given what the reporter did. */
  private List<Symptom> changes(Kind kind, @Nullable String resource, List<String> attributes) {
    Set<Kind> kinds = new LinkedHashSet<>(List.of(kind));
    if (kind == Kind.IGNORED_EDIT && !attributes.isEmpty()) {
      kinds.add(Kind.PERPETUAL_DIFF);
    }
    if (kind == Kind.PERPETUAL_DIFF) {
      if (!prose.edits().isEmpty() && prose.complainsOf(Complaint.IGNORED)) {
        kinds.add(Kind.IGNORED_EDIT);
      }
      if (prose.events().contains(Event.IMPORT)) {
        kinds.add(Kind.IMPORT_DIFF);
      }
    }
    return kinds.stream().map(each -> new Symptom(each, resource, attributes, List.of())).toList();
  }

  private List<String> attributes(String text) {
    return titled.isEmpty() && text.length() < 2000
        ? Mentions.innermost(text, draft.whole(), draft.resource()).stream()
            .filter(name -> text.contains(name) && name.matches(".*_.*|tags|zones"))
            .toList()
        : withTheirParts(titled);
  }

  /** A title may name only the block, and the rest of the report what changes in it. */
  private List<String> withTheirParts(List<String> names) {
    Stream<String> parts =
        draft.whole().parts().stream()
            .filter(item -> item instanceof Node && names.contains(item.name()))
            .flatMap(
                block ->
                    Mentions.literally(
                        prose.words(Part.ACTUAL, Part.EXPECTED), Draft.names((Node) block))
                        .stream());
    return Stream.concat(names.stream(), parts).distinct().toList();
  }
}
