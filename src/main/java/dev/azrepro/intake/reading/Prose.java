package dev.azrepro.intake.reading;

import dev.azrepro.intake.reading.Sections.Part;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a report says in words: what its author did, and what went wrong. */
final class Prose {
  private static final int MAX_CLAUSES = 200;

  /** The stems of verbs that only an existing resource can take, and of those that any can. */
  static final String EDITS =
      "chang|updat|modif|switch|increas|decreas|reduc|lower|rais|resiz|remov|unset|upgrad|renam|toggl|bump|flip|tak\\w+ away|comment\\w* (\\w+ )?out";

  static final String GIVES = "add(?!r|it|on)|enabl|disabl|set(?!tings)|specif|turn";

  /** The forms of sentence in which it is the author who does what the verb V says. */
  private static final String FORMS =
      "(?<!/|keeps |always |constantly |is |as |are |not |without |and |no )\\b(V)\\w?ing\\b"
          + "|(?<!no |any |a )\\b(change|update|removal|modification|addition)s? (of|to) "
          + "|\\b(can ?not|can't|unable to|possible to|able to|fail\\w* to) (be )?(V)"
          + "|\\b(I|we|you) ((?!not|n't|did|have no)\\w+ ){0,2}(V)"
          + "|\\b(when|after|if|once)\\b.{1,80} (is|are|was|gets?) (V)"
          + "|\\b(on|during|after|upon) (an? )?(update|change|removal)\\b"
          + "|(?<!no |any )\\b(change|update|removal)s? (forces?|causes?|re-?creates?|destroys?|triggers?|results?|fails?|(is |are )?(ignored|not))\\b";

  private static final Pattern EDIT = pattern(FORMS.replace("(V)", "(" + EDITS + ")"));
  private static final Pattern GIVING = pattern(FORMS.replace("(V)", "(" + GIVES + ")"));
  private static final Pattern ORDER =
      pattern("^[\\W\\d]*+((then|now) )?(" + EDITS + "|" + GIVES + "|delet)(e|y|)\\b");
  private static final Pattern EDIT_ORDER = pattern("^[\\W\\d]*+(" + EDITS + ")(e|y|)\\b");
  private static final Pattern CLAUSE_END =
      pattern(
          "\\R|(?<=[a-z`)\"])\\. |([,;.]| and| then) (?=(then )?("
              + (EDITS + "|" + GIVES + "|delet")
              + ")(e|y|)\\b)");

  /** What the author only saw, up to the words that give its occasion. */
  private static final Pattern SEEN =
      pattern(
          "\\b(observe|see|notice|shows?|showing|wants|tries|detects?|reports|suggests|plans to)\\b.*?(?=\\b(when|after|if|upon|once)\\b|$)");

  /** Whoever expects an update in place of a replacement has edited something. */
  private static final Pattern WANTS_UPDATE =
      pattern(
          "^(?!.*(\\b(no(t|thing|ne)?\\b|never|leave|left|stay|remain|keep)|n't))(?=.*\\b(in.place|(is|are|be|gets?) updated)\\b)");

  private static final Pattern WANTS_REPLACEMENT =
      pattern(
          "(?<!(not|n't|no|without|of) (be |a |being )?)\\b(re-?creat|replac|force[sd]? ?(a )?new)");
  private static final Pattern NEEDLESSLY =
      pattern(
          "should ?n[o']t (\\w+ ){0,2}(force|re-?creat|replac)|\\bin.place\\b.*\\b(instead|should)|\\bshould\\b.*\\bin.place|\\bnot updat(e?able).*(re-?creat|replac)");

  private static final Pattern DOING =
      pattern(
          "^(\\S++ ?[:-] )?(?!creat|deploy|appl|us|runn|hav|miss|exist|noth|some|every|plann|rout|network|logg)[a-z]++(?<=ing) .*\\b(force|re-?creat|replac|destroy)");
  private static final Pattern NO_CHANGE =
      pattern("\\W*+(no (change|diff)|(an? )?(empty|clean) plan|nothing (to |should )?change)");
  private static final Pattern APPLIES = pattern("\\b(apply|creat|deploy|provision)");
  private static final Pattern WORKAROUND = pattern("\\b(work(s|ed|.?around)|fix(es|ed)|solve)");
  private static final Pattern NO_PROSE =
      Pattern.compile(
          "(?m)^[ \\t]*+([│╷╵~#]|[-+/]++ .*[={]|Error:|panic:|[\\w\"]++ *+= ).*|^.*[{}]$|(?i:\\b(no|without( any)?) errors?\\b)");

  /** What a report may complain of. */
  enum Complaint {
    CRASH("\\b(crash|panic|plugin did not respond)"),
    FAILURE(
        "\\b(error|fail|can ?not|can't|unable|impossible)|(not|n't) (possible|able|work|accept|support|allow)|reject|unsupported|refus|conflict|invalid|not (a )?valid"),
    /** That a check is too strict, and not that one is missing. */
    VALIDATION(
        "^(?!.*\\b(missing|lack|no|add|should))(?=.*\\bvalidat).*(fail|error|strict|reject|prevent|(not|n't) (accept|allow))"),
    /** That an argument is absent, or must not be. */
    OMISSION(
        "\\b(omit|without|missing|absent|blank|empty|null|requir|mandatory|optional)|(not |n't |\\bun)(\\w+ly )?(set|specif|defin|provid|configur|present)|\\bwhen no "),
    REPLACEMENT(
        "\\b(re-?(creat|provision|build)|replac(e|ing)|destroy(s|ed)? (and|the)|forces? (a )?new|force[sd]? to destroy)"),
    /** This is no complaint of a replacement, but of the lack of one. */
    NO_REPLACEMENT(
        "\\b(should|(does|did|is|are|will) ?n[o']t|won't) (?!not |n't |be able )(\\w+ ){0,2}(re-?creat|replac|force)"),
    /** That Terraform changes something, of which nobody says how often. */
    CHANGES(
        "(wants|tries|trying|attempts) to (updat|modif|chang|remov|delet|reset)|updated? in.place|\\b(re)?set to null"
            + "|(unnecessary|unexpected|unwanted|undesired|false|phantom) (\\w+ ){0,2}(change|diff|update)|(shows?|causes?) (a )?(diff|change)|\\bchanges the\\b"),
    UNSETTLED(
        "perpetual|perma-?diff|idempoten|\\bdrift|flapping|(every|each) ?time(?! (I|we|you)\\b)"
            + "|(constant|permanent|persistent|continuous|spurious|recurring)\\w* (\\w+ )?(diff|change|update)"
            + "|(every|each|subsequent|next|second) (\\S+ )?(plan|appl[yi]|run)"
            + "|comes back|still (has|have|shows?|reports?) (\\w+ )?(change|diff)"
            + "|(always|keeps?|constantly|continuous\\w*) (\\w+ ){0,2}(show|want|tr[yi]|detect|sets|updat|chang|com(e|ing) back|re-?(creat|appl)|replac|destroy|forc|modif)"
            + "|(without|despite no|with no|even (if|when|though) no\\w*) (\\w+ ){0,3}chang"),
    /** That an attribute is read wrong, and not that an empty argument goes wrong. */
    MISREAD(
        "^(?!.*\\b((when|if|with)\\b.*|an? )\\b(empty|null|blank)).*(\\b(empty|blank|null|wrong|incorrect|broken|missing|not (being )?(populat|export|return|set))|\"\")"),
    UNNOTICED(
        "(not|n't|never) (\\w+ )?(detect|notic|pick)|no drift|undetected|(shows?|says|reports?|detects?) \\W?no (change|diff)"),
    IGNORED(
        "\\b(does nothing|no effect|(is|are|being|gets?|silently) ignored|ignores|nothing (is planned|happens)"
            + "|(not|n't|never) (being |be |gets? |getting )?(appl[yi]|updat|detect|remov|chang|reflect|honou?r|respect|persist|stor|sent|tak\\w+ effect)"
            + "|(can ?not|can't|unable|not possible) (be |to )?(disabl|turn\\w* off|clear)"
            + "|(shows?|says|reports?|detects?) \\W?no (change|diff)|No changes\\. Your)|(?m)^\\W*No changes[.\"]");

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pattern pattern;

    Complaint(String words) {
      pattern = pattern(words);
    }

    boolean isIn(String text) {
      return pattern.matcher(text).find() && !(this == REPLACEMENT && NO_REPLACEMENT.isIn(text));
    }
  }

  private final Sections sections;
  private final List<String> body;
  private final List<String> setUp = new ArrayList<>();
  private final List<String> laterSteps = new ArrayList<>();
  private final Set<Event> events = EnumSet.noneOf(Event.class);

  Prose(Sections sections) {
    this.sections = sections;
    body =
        clauses(words(Part.ACTUAL, Part.OTHER)).filter(WORKAROUND.asPredicate().negate()).toList();
    clauses(sections.text(Part.STEPS))
        .forEach(
            step ->
                (!laterSteps.isEmpty()
                            || setUp.stream().anyMatch(APPLIES.asPredicate())
                            || editsWhatExists(step)
                        ? laterSteps
                        : setUp)
                    .add(step));
    told().flatMap(Prose::eventsIn).forEach(events::add);
    // What is expected tells of no event, unless it explains how the resource went.
    clauses(words(Part.EXPECTED))
        .filter(Event.DELETION_OUTSIDE::isIn)
        .forEach(any -> events.add(Event.DELETION_OUTSIDE));
  }

  String title() {
    return Notes.brief(sections.title(), 500);
  }

  /** Some parts, without the code and the output in them. */
  String words(Part... parts) {
    return NO_PROSE.matcher(sections.text(parts)).replaceAll("");
  }

  /** What the steps to reproduce say up to their first apply. */
  String setUp() {
    return String.join("\n", setUp);
  }

  /** What they say from the first edit that they order on. */
  List<String> fromOrderedEdit() {
    return laterSteps.stream().dropWhile(Predicate.not(Prose::isOrder)).toList();
  }

  Set<Event> events() {
    return events;
  }

  /** The clauses that tell of an event. */
  String accountOf(Event event) {
    return told().filter(event::isIn).collect(Collectors.joining("\n"));
  }

  private Stream<String> told() {
    return Stream.of(List.of(title()), body, setUp, laterSteps).flatMap(List::stream);
  }

  /** Whether it asks for a replacement, in place of an update that Azure cannot make. */
  boolean expectsAReplacement() {
    return Complaint.NO_REPLACEMENT.isIn(title())
        || clauses(words(Part.EXPECTED)).anyMatch(WANTS_REPLACEMENT.asPredicate());
  }

  /** Whether the title or the account of what happened says so. */
  boolean complainsOf(Complaint complaint) {
    return complaint.isIn(title()) || body.stream().anyMatch(complaint::isIn);
  }

  /**
   * The clauses that tell of an edit, for each place that they stand in, the surest place first.
   */
  List<List<String>> edits() {
    boolean unsettled = complainsOf(Complaint.UNSETTLED);
    // "Setting X fails" may be said of a resource that is new.
    boolean exists =
        !unsettled
            && (complainsOf(Complaint.REPLACEMENT)
                || complainsOf(Complaint.IGNORED)
                || title().contains("existing")
                || sections.firstPost().contains("Error: updating"));
    Predicate<String> tells =
        clause -> {
          String done = SEEN.matcher(clause).replaceAll("");
          return eventsIn(clause).findAny().isEmpty()
              && (EDIT.matcher(done).find() || (exists && GIVING.matcher(done).find()));
        };
    return Stream.of(
            laterSteps.stream().filter(step -> isOrder(step) || tells.test(step)),
            Stream.of(title())
                .filter(
                    tells
                        .or(NEEDLESSLY.asPredicate())
                        .or(
                            title ->
                                exists
                                    && eventsIn(title).findAny().isEmpty()
                                    && DOING.matcher(title).find())
                        .and(any -> !isReplacedEachTime())),
            body.stream().filter(clause -> !unsettled && tells.test(clause)),
            clauses(words(Part.EXPECTED))
                .filter(clause -> !unsettled && showsAReplacement())
                .filter(WANTS_UPDATE.asPredicate()))
        .map(Stream::toList)
        .filter(clauses -> !clauses.isEmpty())
        .toList();
  }

  /** Whether it says that its plan comes back, and orders no edit. */
  boolean plansAgain() {
    return (complainsOf(Complaint.UNSETTLED) || expectsNoChange()) && fromOrderedEdit().isEmpty();
  }

  /** Whether its author did something to the configuration, be it to a new resource. */
  boolean speaksOfDoing() {
    return clauses(words(Part.STEPS, Part.ACTUAL, Part.OTHER))
        .anyMatch(EDIT.asPredicate().or(GIVING.asPredicate()));
  }

  boolean speaksOfRemoval() {
    return StepHints.REMOVES
        .matcher(title() + "\n" + words(Part.STEPS, Part.ACTUAL, Part.EXPECTED, Part.OTHER))
        .find();
  }

  /** Whether all that it expects is an empty plan. */
  boolean expectsNoChange() {
    return !complainsOf(Complaint.FAILURE) && NO_CHANGE.matcher(words(Part.EXPECTED)).lookingAt();
  }

  /** An edit to such a value would force a replacement on every version, and pass for the bug. */
  boolean isReplacedEachTime() {
    return complainsOf(Complaint.UNSETTLED) && showsAReplacement();
  }

  private boolean showsAReplacement() {
    return complainsOf(Complaint.REPLACEMENT)
        || sections.firstPost().contains("forces replacement");
  }

  /** The same in later posts, which count only where the first speaks of an edit. */
  List<String> editsInComments() {
    return clauses(words(Part.COMMENTS))
        .filter(EDIT.asPredicate().and(WORKAROUND.asPredicate().negate()))
        .toList();
  }

  /** Later posts, from where one of them introduces the code of an edit. */
  List<String> fromEditInComments() {
    Predicate<String> tells =
        EDIT.asPredicate().or(GIVING.asPredicate()).and(WORKAROUND.asPredicate().negate());
    return sections
        .text(Part.COMMENTS)
        .lines()
        .dropWhile(line -> !(line.length() < 500 && line.strip().endsWith(":") && tells.test(line)))
        .takeWhile(line -> !Sections.isPostStart(line.strip(), true))
        .limit(MAX_CLAUSES)
        .toList();
  }

  /** Steps may start from a resource that is there, with "1. Change os_sku". */
  private static boolean editsWhatExists(String step) {
    return (EDIT_ORDER.matcher(step).find() || EDIT.matcher(step).find())
        && step.matches("(?s).*([a-z]_[a-z]|\\bfrom .* to ).*")
        && !step.matches(
            "(?is).*\\b(creat|deploy|provision|subscription_id|tenant_id|placeholder).*")
        && eventsIn(step).findAny().isEmpty();
  }

  /** Reads a line such as "2. Change the size". */
  static boolean isOrder(String clause) {
    return ORDER.matcher(clause).find() && eventsIn(clause).findAny().isEmpty();
  }

  private static Stream<Event> eventsIn(String clause) {
    return Stream.of(Event.values()).filter(event -> event.isIn(clause));
  }

  private static Stream<String> clauses(String text) {
    return CLAUSE_END
        .splitAsStream(text)
        .filter(clause -> !clause.isBlank() && clause.length() < 500)
        .limit(MAX_CLAUSES);
  }

  private static Pattern pattern(String words) {
    return Pattern.compile(words, Pattern.CASE_INSENSITIVE);
  }
}
