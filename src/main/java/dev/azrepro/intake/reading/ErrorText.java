package dev.azrepro.intake.reading;

import dev.azrepro.hcl.Hcl;
import dev.azrepro.judge.Refusals;
import dev.azrepro.judge.Wording;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.Symptom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Picks from a reported error the words that identify it. Names, ids and the provider's wrapping
 * differ between the reporter's run and ours, and between versions, so they are left out.
 */
final class ErrorText {
  private static final int LONGEST_ERROR = 4000;
  private static final int QUOTED_WORDS = 4;
  private static final int ONE_LINE = 50;
  private static final Pattern OPENING =
      Pattern.compile(
          "(?:^|[^\\w.])Error:\\s{1,20}+(?=\\S)(?!Error (?:applying plan|running plan|refreshing state))|^\\* (?:module\\.\\S+\\.)?azurerm_\\S+: (?!\\d+ error)",
          Pattern.MULTILINE);
  private static final Pattern CODE =
      Pattern.compile(
          "(?i)(?:\\b(?:sub)?code\\\\?\"? ?[=:] ?\\\\?\"|with (?:error|response): )([a-z][\\w.]{4,80})[\\\\\":]");
  private static final Pattern MESSAGE =
      Pattern.compile(
          "(?i)(?:\\bmessage\\\\?\"? ?[=:] ?\\\\?\"|with (?:error|response): [\\w.]{4,80}: )([^\\n]{8,400})");

  private static final Pattern SOURCE_LINE =
      Pattern.compile(
          "(with \\S+,|on \\S+ line \\d+.*|\\d+:.*|[├│|].*|\\S+ is (\"|tuple|list|map|object|null|true|false|an? |\\d).*)");
  private static final Pattern BY_VALUE_OF =
      Pattern.compile("(var\\.\\w{1,80}) is (?:\"[^\"\\n]{0,200}\"|\\w+)");
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "(?<![\\w/.-])(?:[a-z_]{1,60}\\.\\d{1,3}\\.){0,5}(?!azurerm_)([a-z][a-z0-9]{0,30}+_[a-z0-9_]{1,80}+)(?![\\w/-])");
  private static final Pattern VOLATILE =
      Pattern.compile(
          "\"[^\"]{0,300}\"|(?<!\\w)'[^']{0,300}'|`[^`]{0,300}`|\\([^()]{0,600}\\)|\\[[^\\[\\]]{0,600}]"
              + "|\\S{0,200}[/_\\d*]\\S{0,400}|\\w{1,60}-\\S{1,200}|[.:;,](?: |$)|, got .*");

  /** Summaries that say only which kind of check failed. */
  private static final Pattern GENERAL_SUMMARY =
      Pattern.compile(
          "(?i)(Unsupported|Invalid|Missing|Incorrect|Conflicting|Insufficient|Provider produced"
              + "|Resource p\\w+ failed|Error in function)[\\w \"-]*");

  /** What the provider puts around any error, so that it tells none from another. */
  private static final Pattern WRAPPING =
      Pattern.compile(
          "(?i)^((error )?(creating|updating|deleting|reading|retrieving|waiting for|polling|performing|checking for)\\b|failure (sending|responding)|unexpected status|(autorest/azure: )?service returned|\\W*original error)");

  private static final Pattern STATUS = Pattern.compile("(?i)\\bstatus(?: |code=)(4\\d\\d)");
  private static final Pattern DOING =
      Pattern.compile("(?i)\\b(creat|updat|delet)(?:ing|ion of)\\b(/| or )?");

  /** A message in quotes, or one of Azure's codes. */
  private static final Pattern QUOTED_IN_TITLE =
      Pattern.compile(
          "[\"“`']((?:[^\"”` ]++ ){2,}+[^\"”`]+)[\"”`']|\\b((?=[A-Z][a-z]+[A-Z])\\w*(?:Invalid|Not[A-Z]|Failed|Error|Exceeded|Conflict|Missing|Cannot|Bad|Unsupported|InUse|Already)\\w*)");

  /** The provider's validators name the argument first and the value last. */
  private static final Pattern REFUSED =
      Pattern.compile(
          "(?:\\bexpected (?:length of )?|(?<![\\w.])(?=[\\w.]{1,200}+\"? (?:must|can|may)))\"?([a-z][\\w.]{0,200}+)\"? (?:to|must|can|may) .{1,4000}?(?:, got|\\. Got):? \"?([\\w./:,-]{0,200}\\w)\"?[.:]?(?!\\S)");

  private static final Pattern VALIDATION =
      Pattern.compile(
          "Error: (?=expected|invalid value|Invalid combination|Unsupported (argument|block)|Missing required|Conflicting|Too many|Insufficient|\")");

  private ErrorText() {}

  /** Those of some arguments that a failed validation points at. */
  static List<String> failedValidation(String report, Set<String> names) {
    String text = withoutBox(report);
    return VALIDATION
        .matcher(text)
        .results()
        .limit(1)
        .map(found -> paragraphs(upToItsEnd(text, found.end())))
        .flatMap(parts -> parts.stream().limit(isGeneral(parts.get(0)) ? 2 : 1))
        .flatMap(part -> Mentions.literally(part, names).stream())
        .toList();
  }

  /** The argument that a validator refuses, with the value that it was given. */
  static Optional<PlannedChange> refusedValue(String error) {
    // The pattern is too slow for a whole report.
    String first =
        StringUtils.left(error.substring(Math.max(0, error.indexOf("Error: "))), 2 * LONGEST_ERROR);
    return REFUSED
        .matcher(withoutBox(first).replaceAll("\\s+", " "))
        .results()
        .findFirst()
        .map(
            found -> {
              String value = Hcl.quote(found.group(2));
              return new PlannedChange(
                  null,
                  null,
                  List.of(found.group(1).replaceAll("\\.\\d+", "").split("\\.", -1)),
                  null,
                  found.group(1).matches(".*\\.\\d+") ? "[" + value + "]" : value,
                  false,
                  false);
            });
  }

  /** An error that a title quotes, with or without "Error:". */
  static Optional<Symptom> inTitle(String title) {
    return refusal(title)
        .map(texts -> new Symptom(Kind.ERROR, null, List.of(), texts))
        .or(() -> symptom(title.replaceFirst("(?i)\\b(with|error( message)?): ", " Error: ")))
        .or(
            () ->
                QUOTED_IN_TITLE
                    .matcher(title)
                    .results()
                    .findFirst()
                    .flatMap(
                        found ->
                            found.group(2) != null
                                ? Optional.of(List.of(found.group(2)))
                                : Optional.of(diagnostic(found.group(1)))
                                    .filter(
                                        texts ->
                                            !texts.isEmpty()
                                                && title.matches(
                                                    "(?i).*\\b(error|fail|invalid|unexpected|expected|unsupported|must|cannot|not).*")
                                                && !found.group(1).contains("=")))
                    .map(texts -> new Symptom(Kind.ERROR, null, List.of(), texts)));
  }

  /** What identifies an error that a run gave, whose summary and detail are on one line. */
  static Optional<Symptom> given(String message) {
    String[] parts = message.split(": ", 2);
    return symptom("Error: " + (isGeneral(parts[0]) ? String.join("\n\n", parts) : message));
  }

  /** Whether a text has an error's own words, marked as an error or not. */
  static boolean isQuotedIn(String text, Symptom error) {
    List<String> own = error.texts().stream().filter(words -> !isGeneral(words)).toList();
    String plain = withoutBox(text);
    return own.stream().allMatch(words -> Wording.contains(plain, words))
        && own.stream().anyMatch(words -> words.split(" ", -1).length + own.size() > QUOTED_WORDS);
  }

  private static boolean isGeneral(String summary) {
    return GENERAL_SUMMARY.matcher(summary).matches();
  }

  /** The first error's message, without the source that it quotes. */
  static String words(String report) {
    String text = withoutBox(report);
    return OPENING
        .matcher(text)
        .results()
        .limit(1)
        .flatMap(found -> paragraphs(upToItsEnd(text, found.end())).stream().limit(2))
        .collect(Collectors.joining("\n"));
  }

  /** The first error that is Azure's own. */
  static Optional<ReportedRefusal> azuresRefusal(String report) {
    String text = withoutBox(report);
    Matcher code = CODE.matcher(text);
    if (!code.find()) {
      return Optional.empty();
    }
    int opening = text.lastIndexOf("Error: ", code.start() - "Original Error: ".length());
    String whole = upToItsEnd(text, Math.max(0, Math.max(opening, code.start() - 1000)));
    // A paste may start within the error.
    String error =
        whole.contains(code.group())
            ? whole
            : upToItsEnd(text, text.lastIndexOf('\n', code.start()) + 1);
    return refusal(error)
        .map(
            texts ->
                new ReportedRefusal(
                    status(error).orElse(400),
                    texts.get(0),
                    message(error).orElse("").strip(),
                    event(error)));
  }

  /** The first error, where it has a status of Azure's and the rest is cut out. */
  static Optional<ReportedRefusal> refusalWithoutACode(String report) {
    String error = words(report);
    return status(error).map(status -> new ReportedRefusal(status, "Refused", "", event(error)));
  }

  private static Optional<Integer> status(String error) {
    return STATUS
        .matcher(error)
        .results()
        .findFirst()
        .map(found -> Integer.valueOf(found.group(1)));
  }

  private static @Nullable String event(String error) {
    return DOING
        .matcher(error)
        .results()
        .findFirst()
        .filter(found -> found.group(2) == null)
        .map(found -> found.group(1).toLowerCase(Locale.ROOT) + "e")
        .orElse(null);
  }

  private static String withoutBox(String report) {
    return report.replaceAll("(?m)^[ \\t>]{0,20}[│|] ?", "");
  }

  /** The innermost message. */
  private static Optional<String> message(String error) {
    return MESSAGE
        .matcher(error.replace("\n", " ").replace("\"message\"", "\n\"message\""))
        .results()
        .limit(5)
        .map(found -> found.group(1).split("(?<!\\\\)\"", 2)[0].replace("\\\"", "\""))
        .reduce((outer, inner) -> inner);
  }

  static Optional<Symptom> symptom(String report) {
    String text = withoutBox(report);
    Matcher opening = OPENING.matcher(text);
    List<String> texts = List.of();

    for (int tried = 0; texts.isEmpty() && tried < 20 && opening.find(); tried++) {
      String error = upToItsEnd(text, opening.end());
      texts = refusal(error).orElseGet(() -> diagnostic(error));
    }
    if (texts.isEmpty()) {
      texts = refusal(text).or(() -> failedCondition(text)).orElse(List.of());
    }
    return texts.isEmpty()
        ? Optional.empty()
        : Optional.of(new Symptom(Kind.ERROR, null, List.of(), texts));
  }

  private static String upToItsEnd(String text, int start) {
    String error = text.substring(start, Math.min(text.length(), start + LONGEST_ERROR));
    return error.split("╵|```|\\nError: |\\nWarning: |\\n{3}", 2)[0];
  }

  /** A refusal by Azure is known by its code. */
  private static Optional<List<String>> refusal(String error) {
    List<String> codes = CODE.matcher(error).results().limit(5).map(code -> code.group(1)).toList();
    Optional<String> specific =
        codes.stream().filter(code -> !Refusals.isGeneral(code)).findFirst();
    if (codes.isEmpty() || specific.isPresent()) {
      return specific.map(List::of);
    }
    List<String> texts = new ArrayList<>(List.of(codes.get(0)));
    message(error).flatMap(ErrorText::longestPhrase).ifPresent(texts::add);
    return Optional.of(texts);
  }

  private static List<String> diagnostic(String error) {
    List<String> paragraphs = paragraphs(error);
    if (paragraphs.isEmpty()) {
      return List.of();
    }
    // A paste may break off within a name.
    String summary = paragraphs.get(0).replaceFirst("\\([^)]*$|\\[[^]]*$|(?<= )[`\"][^`\" ]*$", "");
    if (summary.matches("(Too many|Insufficient) \\w+ blocks")) {
      return List.of(summary);
    }
    List<String> texts = new ArrayList<>();
    String telling = summary;
    if (isGeneral(summary)) {
      texts.add(summary);
      telling = paragraphs.size() > 1 ? paragraphs.get(1) : "";
    }
    ATTRIBUTE
        .matcher(telling.replaceAll("(Name|Group):? \"[^\"]{0,200}\"", ""))
        .results()
        .findFirst()
        .ifPresent(name -> texts.add(name.group(1)));
    // The cause comes last, after the provider's account of what it was doing.
    String[] clauses =
        telling
            .replaceAll("\\([^()]{0,600}: [^()]{0,600}\\)", "()")
            .replaceFirst("\\. .*", "")
            .split(": ", -1);
    for (int i = clauses.length - 1; i >= 0; i--) {
      Optional<String> phrase = longestPhrase(clauses[i]).filter(WRAPPING.asPredicate().negate());
      if (phrase.isPresent()) {
        texts.add(phrase.get());
        // Every version refuses some value in the same words.
        REFUSED
            .matcher(telling)
            .results()
            .limit(telling.contains("length of") || !telling.contains("expected ") ? 0 : 1)
            .forEach(found -> texts.add("got " + found.group(2)));
        return texts;
      }
    }
    Optional<String> azures = message(error).flatMap(ErrorText::longestPhrase);
    if (azures.isPresent()) {
      return List.of(azures.get());
    }
    // With Azure's words cut out, what the provider was doing and the status are all there is.
    Optional<Integer> status = status(summary);
    String doing = summary.split(" ?[\"(:]", 2)[0];
    if (texts.isEmpty() && status.isPresent() && doing.contains(" ")) {
      return List.of(doing, status.get().toString());
    }
    String sentence = summary.replaceFirst("\\. .*", "");
    return texts.isEmpty()
            && !WRAPPING.matcher(summary).find()
            && sentence.length() < 80
            && sentence.matches("[^\"`]* [^\"`]+")
        ? List.of(sentence)
        : texts;
  }

  /** A paste that starts below its "Error:" line still shows the condition and its message. */
  private static Optional<List<String>> failedCondition(String text) {
    Optional<MatchResult> value = BY_VALUE_OF.matcher(text).results().findFirst();
    return value
        .map(found -> paragraphs(upToItsEnd(text, found.start())))
        .filter(paragraphs -> !paragraphs.isEmpty())
        .flatMap(paragraphs -> longestPhrase(paragraphs.get(0)))
        .map(List::of);
  }

  /** The paragraphs of a diagnostic, unwrapped, without the source that it quotes. */
  private static List<String> paragraphs(String error) {
    var kept = new StringBuilder();
    boolean first = true;
    for (String line : error.lines().map(String::strip).toList()) {
      boolean quoted = SOURCE_LINE.matcher(line).matches() && (!first || line.startsWith("var."));
      kept.append(line.isEmpty() || quoted ? "\n" : line + " ");
      // Terraform's own summaries are one line, also where a paste has lost the gap below.
      kept.append(first && isGeneral(line) && line.length() < ONE_LINE ? "\n" : "");
      first = false;
    }
    return kept.toString().lines().map(String::strip).filter(text -> !text.isEmpty()).toList();
  }

  private static Optional<String> longestPhrase(String message) {
    return Arrays.stream(VOLATILE.split(message, -1))
        .map(String::strip)
        .filter(phrase -> phrase.split(" +", -1).length >= 3)
        .max(Comparator.comparingInt(String::length))
        .map(phrase -> String.join(" ", Arrays.stream(phrase.split(" +", -1)).limit(14).toList()));
  }
}
