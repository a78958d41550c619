package dev.azrepro.intake.reading;

import dev.azrepro.hcl.editing.Item;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.intake.reading.Sections.Part;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.IssueFile.Guess;
import dev.azrepro.steps.IssueFile.Versions;
import dev.azrepro.steps.Rehearsal;
import dev.azrepro.steps.Symptom;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What an issue's text says, before anything is guessed. */
public final class IssueFacts {

  private static final Pattern NULL = Pattern.compile("\"([a-z][a-zA-Z]{2,80})\": ?null");
  private static final Pattern IMPORTED =
      Pattern.compile(
          "(?:\\bimport +\\S{1,300}+ +['\"]?|Importing from ID \")((?:/|https://)[^\\s\"'`#\\[]{10,600}+)");
  private static final Pattern ID = Pattern.compile("/subscriptions/[^\\s\"`]{1,600}+");
  private static final int MOST_IDS = 20;

  private final Sections sections;
  private final Prose prose;
  private final Versions versions;
  private final Draft draft;
  private final DebugLog log;
  private final Node outline;
  private final List<String> titled;
  private final List<PlannedChange> tellingChanges;
  private final boolean quotesOutput;
  private final List<Symptom> symptoms;

  public static IssueFacts read(IssueText text, DebugLog log, Notes notes) {
    var sections = new Sections(text);
    var prose = new Prose(sections);
    return new IssueFacts(
        sections,
        prose,
        ReportedVersions.read(sections, notes),
        Draft.read(sections, prose, notes),
        log,
        new Node(""));
  }

  /**
   * The same text, read by one who knows what it runs on.
   *
   * @param outline all the arguments and blocks that its resource can have
   */
  public IssueFacts knowing(Versions fitting, Node outline) {
    return new IssueFacts(sections, prose, fitting, draft, log, outline);
  }

  private IssueFacts(
      Sections sections, Prose prose, Versions versions, Draft draft, DebugLog log, Node outline) {
    this.sections = sections;
    this.prose = prose;
    this.versions = versions;
    this.draft = draft;
    this.log = log;
    this.outline = outline;
    titled = Mentions.inTitle(prose, draft, outline);
    var reported = new ReportedSymptom(sections, prose, draft, titled);
    tellingChanges = reported.tellingChanges();
    List<Symptom> shown = reported.inOutput(sections.firstPost());
    List<Symptom> told = shown.isEmpty() ? reported.inWords() : shown;
    // A log may also hold refusals that the provider got over, so the report's own words come
    // first.
    List<Symptom> logged =
        told.stream().allMatch(symptom -> symptom.kind() == Kind.CRASH) && shown.isEmpty()
            ? reported.inOutput(log.failure())
            : List.of();
    symptoms = logged.isEmpty() ? told : logged;
    quotesOutput = !shown.isEmpty() || !log.traffic().resources().isEmpty();
  }

  public Versions versions() {
    return versions;
  }

  public Draft draft() {
    return draft;
  }

  /** The arguments and blocks that the title names, whether or not the configuration has them. */
  public List<String> titled() {
    return titled;
  }

  /** The value that the title or the output gives an argument. */
  public Optional<String> valueOf(String name) {
    return ToldEdits.assigned(new Node(name), prose.title())
        .filter(value -> prose.title().matches(".*[=\"`'].*") || value.matches("true|false|\\d+"))
        .or(
            () ->
                shownValues().stream()
                    .filter(
                        change ->
                            change.name().equals(name) && change.isExact() && !change.isBlock())
                    .flatMap(change -> Stream.ofNullable(change.after()))
                    .findFirst());
  }

  /** Whether the title speaks of something that is left out. */
  public boolean tellsOfOmission() {
    return Prose.Complaint.OMISSION.isIn(prose.title());
  }

  /** The symptom among a run's findings, where the report quotes none. */
  public Optional<Symptom> recogniseIn(Rehearsal run, List<Guess> guesses, boolean standsIn) {
    boolean applied = run.ids().values().stream().anyMatch(id -> id.contains("/resourceGroups/"));
    return new Recognition(
            everything(), prose, draft, titled, Draft.names(outline), guesses, standsIn)
        .in(run.findings(), symptoms, applied);
  }

  /** Whether the report has an error's words somewhere, where it marks no other as its own. */
  public boolean quotes(String error) {
    return !isAboutAFailure()
        && ErrorText.given(error)
            .filter(given -> ErrorText.isQuotedIn(everything(), given))
            .isPresent();
  }

  /** The arguments and blocks of the configuration that its error speaks of. */
  public List<String> namedInError() {
    return Mentions.innermost(ErrorText.words(firstPost()), draft.whole(), draft.resource())
        .stream()
        .filter(name -> name.contains("_"))
        .toList();
  }

  /** The id that its author gave to an import. */
  public Optional<String> importedId() {
    return IMPORTED.matcher(firstPost()).results().map(found -> found.group(1)).findFirst();
  }

  /** The ids that its error quotes. */
  public List<String> idsInError() {
    return ID.matcher(ErrorText.words(firstPost()))
        .results()
        .limit(3)
        .map(MatchResult::group)
        .toList();
  }

  /** The ids that it has in more than one letter case. */
  public List<String> idsInTwoSpellings() {
    List<String> ids =
        ID.matcher(firstPost())
            .results()
            .limit(MOST_IDS)
            .map(MatchResult::group)
            .distinct()
            .toList();
    return ids.stream()
        .filter(id -> ids.stream().filter(id::equalsIgnoreCase).count() > 1)
        .toList();
  }

  /** Whether its plan follows an apply of the same configuration. */
  public boolean plansAgain() {
    return prose.plansAgain();
  }

  /** The candidates, the likeliest first. */
  public List<Symptom> symptoms() {
    return symptoms;
  }

  /** The same with each text changed, as when it quotes a secret. */
  public List<Symptom> symptoms(UnaryOperator<String> change) {
    return symptoms.stream()
        .map(
            symptom ->
                new Symptom(
                    symptom.kind(),
                    symptom.resource(),
                    symptom.attributes(),
                    symptom.texts().stream().map(change).toList()))
        .toList();
  }

  /** The changes of the quoted plan that the symptom is about, and those within or around them. */
  public List<PlannedChange> tellingChanges() {
    return draft.plan().stream()
        .filter(change -> tellingChanges.stream().anyMatch(change::overlaps))
        .toList();
  }

  /** The values that the output shows: those of the plan, and one that a validator refuses. */
  public List<PlannedChange> shownValues() {
    return Stream.concat(tellingChanges().stream(), ErrorText.refusedValue(firstPost()).stream())
        .toList();
  }

  /**
   * Whether an error refuses a value that the report has nowhere, and so is not the reported one.
   */
  public boolean lacksTheValueOf(String error) {
    return ErrorText.refusedValue(error)
        .map(IssueFacts::bareValue)
        .filter(value -> !everything().contains(value))
        .isPresent();
  }

  public boolean isAboutAFailure() {
    return symptoms.stream()
        .limit(1)
        .anyMatch(symptom -> symptom.kind() == Kind.ERROR || symptom.kind() == Kind.CRASH);
  }

  /** Whether its error is that the release has no such argument, block or type. */
  public boolean complainsOfALack() {
    return symptoms.stream().anyMatch(Symptom::tellsOfALack);
  }

  public Optional<ReportedRefusal> refusal() {
    return ErrorText.azuresRefusal(firstPost()).or(() -> ErrorText.azuresRefusal(title()));
  }

  public Optional<ReportedRefusal> refusalWithoutACode() {
    return ErrorText.refusalWithoutACode(firstPost());
  }

  public boolean expectsAReplacement() {
    return prose.expectsAReplacement();
  }

  public SilentComplaints silentComplaints() {
    return new SilentComplaints(prose, draft, titled);
  }

  public boolean tellsOf(Event event) {
    return prose.events().contains(event)
        || (event == Event.IMPORT && draft.steps().stream().anyMatch(step -> step.has("import")))
        || (event == Event.DESTROY && firstPost().contains("Error: deleting") && !tellsOfEdit());
  }

  public boolean tellsOfEdit() {
    return !prose.edits().isEmpty()
        || !draft.edits().isEmpty()
        || draft.marksAnEdit()
        || !draft.plans().applied().isEmpty()
        || (isAboutAFailure()
            && tellingChanges.stream()
                .anyMatch(change -> change.isExact() && !change.isOfCaseAlone()))
        || (firstPost().contains("Error: updating") && prose.events().isEmpty());
  }

  /** Whether the quoted plan is that of an edit, and not one that follows an apply. */
  public boolean plansAnEdit() {
    return tellsOfEdit()
        && !plansASpelling()
        && !prose.isReplacedEachTime()
        && (isAboutAFailure() || !prose.plansAgain() || draft.marksAnEdit());
  }

  /** An edit of such a value would force a replacement on every release, and pass for the bug. */
  private boolean plansASpelling() {
    return !tellingChanges.isEmpty()
        && tellingChanges.stream().allMatch(change -> change.forces() && change.isOfCaseAlone());
  }

  public boolean isReplacedEachTime() {
    return prose.isReplacedEachTime() && !isAboutAFailure();
  }

  /** Whether it could be, in a report that has no other account of its state. */
  public boolean mayPlanAnEdit() {
    return !prose.plansAgain()
        && prose.events().isEmpty()
        && (prose.speaksOfDoing()
            || tellingChanges.stream().allMatch(PlannedChange::isToAnotherValue));
  }

  public boolean speaksOfRemoval() {
    return prose.speaksOfRemoval();
  }

  /** The properties that it quotes as null in an answer of Azure's. */
  public List<String> nullInAzure() {
    return NULL.matcher(firstPost()).results().limit(3).map(found -> found.group(1)).toList();
  }

  /** The types in the field for the affected resources. */
  public List<String> affected() {
    return Draft.affected(sections);
  }

  /** The arguments in an error that the provider or Terraform gives before it asks Azure. */
  public List<String> refusedInValidation() {
    return refusal().isPresent()
        ? List.of()
        : Prose.Complaint.VALIDATION.isIn(prose.title()) && !quotesOutput
            ? titled
            : ErrorText.failedValidation(firstPost(), Draft.names(outline));
  }

  /** Whether it says anything but that a configuration, which it shows whole, never settles. */
  public boolean claimsMoreThanALastingDiff() {
    return quotesOutput
        || !Mentions.in(title(), titled, draft.resource()).isEmpty()
        || !prose.events().isEmpty()
        || !draft.showsAllOfItsResource()
        || (expected().isBlank() && actual().isBlank())
        || symptoms.stream()
            .anyMatch(
                symptom ->
                    symptom.attributes().stream().anyMatch(sections.prose()::contains)
                        || !symptom.texts().isEmpty()
                        || symptom.kind() == Kind.CRASH)
        || !prose.complainsOf(Prose.Complaint.UNSETTLED);
  }

  public String title() {
    return sections.title();
  }

  public String firstPost() {
    return sections.firstPost();
  }

  private String everything() {
    return title() + "\n" + firstPost();
  }

  public String actual() {
    return sections.text(Part.ACTUAL);
  }

  public String expected() {
    return sections.text(Part.EXPECTED);
  }

  /** The arguments and blocks of the configuration that the prose speaks of. */
  public Collection<String> mentionedNames() {
    return Mentions.in(
            sections.prose() + "\n" + String.join(" ", namedInError()),
            draft.names(),
            draft.resource())
        .stream()
        .filter(
            name -> name.matches(".*_.*|tags|zones") || sections.prose().contains("`" + name + "`"))
        .toList();
  }

  /** Marks the edits that are told in words or comments. */
  public void markToldEdits(Node configuration) {
    if (!plansASpelling()) {
      new ToldEdits(prose, draft.resource()).mark(configuration, draft.plan().isEmpty());
    }
  }

  public void markAdditions(Node configuration) {
    ToldEdits.markAdditions(configuration);
  }

  public void setToldValues(Node configuration) {
    new ToldEdits(prose, draft.resource()).useToldValues(configuration, Assignments::set);
  }

  /** Marks as an edit what the prose sets to true or false. */
  public void markToldSwitches(Node configuration) {
    new ToldEdits(prose, draft.resource()).useToldValues(configuration, Assignments::markSwitches);
  }

  /** Makes up an edit of an argument. */
  public void improviseEdit(Node configuration, String name) {
    new ToldEdits(prose, draft.resource()).improvise(configuration, name);
  }

  /** The arguments and blocks that a later post shows as the edit which the first speaks of. */
  public List<Item> editsInComments() {
    return tellsOfEdit() ? ToldEdits.shownBy(prose.fromEditInComments()) : List.of();
  }

  /** Whether a configuration lacks the value that the report's error refuses. */
  public boolean refusedValueIsNotIn(String configuration) {
    return ErrorText.refusedValue(firstPost())
        .map(IssueFacts::bareValue)
        .filter(value -> !configuration.contains(value))
        .isPresent();
  }

  private static String bareValue(PlannedChange refused) {
    return String.valueOf(refused.after()).replaceAll("[\\[\"\\]]", "");
  }

  /** Whether its steps plan on a state, and do not say where that came from. */
  public boolean startsFromAState() {
    String told = sections.text(Part.STEPS);
    return told.contains("plan")
        && !told.matches("(?is).*(apply|creat|deploy|import).*")
        && !firstPost().contains("Error");
  }
}
