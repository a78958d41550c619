package dev.azrepro.intake;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.azrepro.intake.reading.ReportedRefusal;
import dev.azrepro.io.Json;
import dev.azrepro.judge.Wording;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds in a refusal's message the condition of its rule. A value that is only a guess is no cause.
 * Neither is the edit that led to the refusal, which a fixed release sends too, unless the fix is a
 * replacement.
 *
 * @param report has the values that are the reporter's
 * @param wantsAReplacement whether the reporter says that the edit cannot be made in place
 */
record RefusalCause(
    ReportedRefusal refusal, String report, String title, boolean wantsAReplacement) {
  private static final int SHORT_WORD = 4;
  private static final Pattern DISTINCT = Pattern.compile("(?=.*\\d)(?=.*[._])\\w[\\w./:-]{4,60}");

  /**
   * The conditions on what is sent; none where no cause is named.
   *
   * @param edited the paths that an update gave other values
   */
  ObjectNode conditions(Map<String, JsonNode> sent, Set<String> edited, boolean logged) {
    ObjectNode when = Json.MAPPER.createObjectNode();
    String message = refusal.message();
    boolean ofAChange =
        "update".equals(refusal.event())
            && message.matches("(?is).*(chang|immutable|(be|to) (updat|modif)).*");
    sent.forEach(
        (path, value) -> {
          if (isDemanded(value.asText())) {
            return;
          }
          // A value such as a size or a range tells its property without the name.
          members(value)
              .filter(
                  one ->
                      DISTINCT.matcher(one.asText()).matches()
                          && !path.matches("(.*\\.)?(name|location)|.*(Name|Prefix)"))
              .filter(
                  one ->
                      !ofAChange && quotes(message, one.asText()) && quotes(report, one.asText()))
              .forEach(one -> when.set(value.isArray() ? path + ".*" : path, one));
          if (!ofAChange && isBlamedByBoth(path, value)) {
            when.set(value.isArray() ? path + ".*" : path, value);
            return;
          }
          if ((!value.isValueNode() && !ofAChange) || !names(message, path)) {
            return;
          }
          if (ofAChange) {
            when.putObject(path).put("changed", true);
          } else if (logged
              || quotes(message, value.asText())
              || (message.matches("(?is).*\\binvalid value\\b.*") && quotes(report, value.asText()))
              || (value.asText().isEmpty() && message.matches("(?is).*\\b(invalid|empty)\\b.*"))) {
            when.set(path, value);
          } else if (message.matches(
              "(?is).*\\b(can ?not|must not) (be )?(set|specif\\w+)\\b(?! to).*")) {
            // A fixed release may send a zero in place of nothing.
            when.set(
                path,
                value.isTextual() ? Json.MAPPER.createObjectNode().put("present", true) : value);
          }
        });
    if (when.isEmpty() && wantsAReplacement && "update".equals(refusal.event())) {
      edited.forEach(path -> when.putObject(path).put("changed", true));
    }
    return when;
  }

  /** A fixed release does without an action that is refused, so asking for it is the cause. */
  Optional<String> event(Set<String> actions) {
    return actions.stream()
        .filter(action -> Wording.contains(refusal.message(), action))
        .map(action -> "POST " + action)
        .findFirst()
        .or(() -> Optional.ofNullable(refusal.event()));
  }

  /**
   * Whether the title and a refusal of what is unsupported name it, and its value is the
   * reporter's.
   */
  private boolean isBlamedByBoth(String path, JsonNode value) {
    String word = path.replaceFirst(".*(\\.|(?=[A-Z]))", "");
    String message = refusal.message();
    return message.matches("(?is).*\\bnot (supported|allowed)\\b.*")
        && members(value)
            .anyMatch(
                one -> one.isTextual() && !one.asText().isEmpty() && quotes(report, one.asText()))
        && word.length() > SHORT_WORD
        && Wording.contains(message, word)
        && Wording.contains(title, word);
  }

  /** A message may also quote the value that Azure would accept. */
  private boolean isDemanded(String value) {
    return !value.isEmpty()
        && Pattern.compile(
                "(?i)\\b(requires?|needs?|(must|should) be( set to)?|only (\\w+ )?(for|on|with|in)|use)( an?| the)? \\W?"
                    + Pattern.quote(value)
                    + "(?!\\w)")
            .matcher(refusal.message())
            .find();
  }

  private static Stream<JsonNode> members(JsonNode value) {
    return value.isArray() ? value.valueStream() : Stream.of(value);
  }

  private static boolean names(String message, String path) {
    String[] parts = path.replace(".*", "").split("\\.", -1);
    String name = parts[parts.length - 1];
    if (parts.length > 1 && name.matches("name|type|id|enabled|mode")) {
      name = parts[parts.length - 2] + (name.equals("name") ? "" : "." + name);
    }
    String words = name.replaceAll("[^\\w.]", "").replaceAll("(?<=[a-z])(?=[A-Z])|\\.", "[ ._]?");
    return !name.matches("name|type|id|properties|location")
        && Pattern.compile("(?i)\\b" + words + "\\b").matcher(message).find();
  }

  private static boolean quotes(String message, String value) {
    String quoted = Pattern.quote(value);
    return Pattern.compile(
            "(?i)['\"]"
                + quoted
                + "['\"]"
                + (value.isEmpty() ? "" : "|(?<![\\w.])" + quoted + "(?!\\w)"))
        .matcher(message)
        .find();
  }
}
