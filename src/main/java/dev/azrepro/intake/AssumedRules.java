package dev.azrepro.intake;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.azrepro.intake.reading.ReportedRefusal;
import dev.azrepro.intake.reading.Traffic;
import dev.azrepro.intake.reading.Traffic.Resource;
import dev.azrepro.io.Json;
import dev.azrepro.judge.Leaves;
import dev.azrepro.secrets.Masking;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes down, as rules, where Azure's answers in a report differ from the emulator's. */
final class AssumedRules {
  private static final int LONGEST_VALUE = 4_000;
  private static final int MOST_CONDITIONS = 3;
  private static final String HEADING =
      """
      # How Azure answers, as import read it from the report. Verdicts are given under these rules.
      # A refusal needs its cause, such as `when: {sku.name: Basic}`, before it can give a verdict.
      """;

  private static final Pattern ENVELOPE =
      Pattern.compile("(?i)id|name|type|location|systemData.*|(.*\\.)?(etag|provisioningState)");

  /** What is masked, and what may be a key under a name that does not say so. */
  private static final Pattern SECRET =
      Pattern.compile(
          Pattern.quote(Masking.MASK)
              + "|(?<![\\w+])(?=[\\w+]{0,40}\\d[A-Za-z+][\\w+]{0,40}\\d[A-Za-z+])[\\w+]{20,}|[\\w+/]{30}=|[?&]\\w+=");

  /** A value of the reporter's own resource, for which the emulator's is as good. */
  private static final Pattern PARTICULAR =
      Pattern.compile(
          "\\p{XDigit}{8}-\\p{XDigit}{4}|\\d{4}-\\d\\d-\\d\\dT|\\w\\.\\w+\\.[a-z]|(\\d+\\.){3}\\d");

  private final Map<String, List<ObjectNode>> byType = new LinkedHashMap<>();
  private final UnaryOperator<String> masked;

  /**
   * @param masked hides the secrets that the report has shown
   */
  AssumedRules(UnaryOperator<String> masked) {
    this.masked = masked;
  }

  AssumedRules copy() {
    var copy = new AssumedRules(masked);
    byType.forEach((type, rules) -> copy.byType.put(type, new ArrayList<>(rules)));
    return copy;
  }

  boolean isEmpty() {
    return byType.isEmpty();
  }

  boolean refusesBlindly() {
    return byType.values().stream()
        .flatMap(List::stream)
        .anyMatch(
            rule ->
                rule.has("refuses")
                    && !rule.has("when")
                    && !rule.path("during").asText().startsWith("POST"));
  }

  String yaml() {
    try {
      return HEADING
          + YAMLMapper.builder()
              .disable(
                  YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
              .build()
              .writeValueAsString(byType);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Azure fills in these values where they are not sent. */
  void fillsIn(Resource ours, Map<String, JsonNode> values) {
    ObjectNode rule = Json.MAPPER.createObjectNode();
    values.forEach((path, value) -> fill(rule, ours, path, value));
    add(ours, rule);
  }

  /** Azure answers as if it had been sent what another run sent: more, less or other values. */
  void answersAs(Resource ours, Map<String, JsonNode> asked) {
    Map<String, JsonNode> more = new LinkedHashMap<>(asked);
    more.entrySet()
        .removeIf(leaf -> ours.chosen.containsKey(leaf.getKey()) || Leaves.isZero(leaf.getValue()));
    Map<String, JsonNode> other = new LinkedHashMap<>(ours.chosen);
    other.entrySet().removeAll(asked.entrySet());
    // A plan hides the entries of a map that stay, so with entries added none counts as gone.
    other.keySet().removeIf(path -> !more.isEmpty() && !asked.containsKey(path));
    if (other.size() > MOST_CONDITIONS) {
      return;
    }
    fillsIn(ours, more);
    ObjectNode rule = Json.MAPPER.createObjectNode();
    other.forEach(
        (path, sent) -> {
          JsonNode answered = asked.get(path);
          if (answered == null || (answered.isContainerNode() && answered.isEmpty())) {
            rule.withArrayProperty("neverReturned").add(path);
          } else {
            alters(ours, path, sent, answered);
          }
        });
    add(ours, rule);
  }

  /** Azure answers without some properties, wherever they stand. */
  void leavesOut(Resource ours, List<String> names) {
    ObjectNode rule = Json.MAPPER.createObjectNode();
    Set<String> paths = ours.answered().keySet();
    for (String name : names) {
      paths.stream()
          .filter(path -> ("." + path + ".").contains("." + name + "."))
          .map(
              path ->
                  path.substring(0, ("." + path + ".").indexOf("." + name + ".") + name.length()))
          .distinct()
          .forEach(path -> rule.withArrayProperty("neverReturned").add(path));
    }
    add(ours, rule);
  }

  /** Azure spells the ids of some type as a report quotes one. */
  void spellsIdsAs(Resource ours, String id) {
    ObjectNode rule = Json.MAPPER.createObjectNode();
    ours.answered()
        .forEach(
            (path, value) ->
                respelt(value, TextNode.valueOf(id))
                    .filter(
                        text ->
                            !text.equals(value.asText())
                                && !path.equals("id")
                                && text.startsWith("/subscriptions/"))
                    .ifPresent(
                        text -> rule.withObjectProperty("computed").put(path, literal(text))));
    add(ours, rule);
  }

  /** Azure gives a text back in its own letter case. */
  void spells(Resource ours, String text) {
    ObjectNode rule = Json.MAPPER.createObjectNode();
    ours.chosen.forEach((path, sent) -> respell(rule, path, sent, TextNode.valueOf(text)));
    add(ours, rule);
  }

  /**
   * Azure answers a read as in a log.
   *
   * @param only whether the steps have no other resource of the type
   * @param exactly whether to take away the defaults that the log lacks, on which a provider may
   *     fail
   */
  void answers(Resource ours, Resource logged, boolean only, boolean exactly) {
    Map<String, JsonNode> emulated = ours.answered();
    Map<String, JsonNode> real =
        Traffic.leaves(logged.answer(), path -> has(emulated, path + ".*"));
    if (real.isEmpty()) {
      return;
    }
    ObjectNode rule = Json.MAPPER.createObjectNode().put("complete", true);
    real.forEach(
        (path, value) -> {
          JsonNode sent = ours.chosen.get(path);
          if (ENVELOPE.matcher(path).matches() || value.equals(emulated.get(path))) {
            return;
          }
          if (sent != null && !Leaves.isZero(sent)) {
            if (!respell(rule, path, sent, value) && sent.equals(logged.answeredTo().get(path))) {
              alters(ours, path, sent, value);
            }
          } else if (!isChosen(logged, path)
              && !(emulated.containsKey(path) && PARTICULAR.matcher(value.toString()).find())) {
            fill(rule, ours, path, ownedBy(logged, value));
          }
        });
    Map<String, JsonNode> all = logged.answered();
    emulated.keySet().stream()
        .filter(
            path ->
                !ENVELOPE.matcher(path).matches()
                    && !has(all, path)
                    && !Leaves.isZero(emulated.get(path)))
        .filter(
            path ->
                isChosen(logged, path)
                    ? logged.answeredTo().containsKey(path)
                    : exactly && !isChosen(ours, path))
        .map(path -> isChosen(logged, path) ? path : outermostAbsent(path, all, ours))
        .distinct()
        .forEach(path -> rule.withArrayProperty("neverReturned").add(path));
    if (!only) {
      rule.putObject("when").put("name", ours.id.name());
    }
    add(ours, rule);
  }

  /** Azure refuses a write, for what its message or the reporter names. */
  void refuses(Resource ours, RefusalCause cause, @Nullable Resource logged) {
    Map<String, JsonNode> sent =
        new LinkedHashMap<>(logged == null ? ours.chosen : logged.lastSent());
    sent.values().removeIf(value -> !isSafe(value));
    ReportedRefusal refusal = cause.refusal();
    ObjectNode when = cause.conditions(sent, ours.edited, logged != null);
    String message = refusal.message();
    ObjectNode rule = Json.MAPPER.createObjectNode();
    cause.event(ours.actions).ifPresent(event -> rule.put("during", event));
    if (!when.isEmpty() && when.size() <= MOST_CONDITIONS) {
      rule.set("when", when);
    }
    rule.putObject("refuses")
        .put("status", refusal.status())
        .put("code", literal(refusal.code()))
        .put(
            "message",
            literal(
                SECRET
                    .matcher(masked.apply(message.isEmpty() ? refusal.code() : message))
                    .replaceAll(Masking.MASK)));
    add(ours, rule);
  }

  private void fill(ObjectNode rule, Resource ours, String path, JsonNode value) {
    JsonNode sent = ours.chosen.get(path);
    if (isSafe(value) && Leaves.isZero(sent) && !value.equals(sent)) {
      if (sent != null) {
        rule.withObjectProperty("ignores").set(path, sent);
      }
      rule.withObjectProperty("defaults").set(path, value);
    }
  }

  private void alters(Resource ours, String path, JsonNode sent, JsonNode value) {
    JsonNode telling = sent.isArray() ? sent.path(0) : sent;
    if (isSafe(sent) && isSafe(value) && telling.isValueNode() && !path.contains("*")) {
      ObjectNode rule = Json.MAPPER.createObjectNode();
      ObjectNode when = rule.putObject("when");
      if (sent.isArray()) {
        IntStream.range(0, sent.size()).forEach(i -> when.set(path + "." + i, sent.get(i)));
      } else {
        when.set(path, sent);
      }
      rule.putObject("computed").set(path, Json.parse(literal(value.toString())));
      add(ours, rule);
    }
  }

  private boolean respell(ObjectNode rule, String path, JsonNode sent, JsonNode answered) {
    Optional<String> spelling = respelt(sent, answered).filter(any -> isSafe(sent));
    spelling
        .filter(text -> !text.equals(sent.asText()))
        .ifPresent(text -> rule.withObjectProperty("spellings").putArray(path).add(text));
    return spelling.isPresent();
  }

  /**
   * An id of ours has other names than the reporter's, and takes the case of the segments between.
   */
  private Optional<String> respelt(JsonNode own, JsonNode answered) {
    String[] ours = own.asText().split("/", -1);
    String[] theirs = answered.asText().split("/", -1);
    boolean alike =
        own.asText().equalsIgnoreCase(answered.asText())
            || (ours.length > 4
                && ours.length == theirs.length
                && ours[ours.length - 2].equalsIgnoreCase(theirs[ours.length - 2]));
    if (!own.isTextual() || !alike) {
      return Optional.empty();
    }
    Arrays.setAll(ours, i -> ours[i].equalsIgnoreCase(theirs[i]) ? theirs[i] : ours[i]);
    return Optional.of(String.join("/", ours));
  }

  /** A value with placeholders for the reporter's subscription and group. */
  private static JsonNode ownedBy(Resource logged, JsonNode value) {
    String group =
        "/subscriptions/"
            + logged.id.subscription()
            + "/resourceGroups/"
            + logged.id.groupName()
            + "/";
    return Json.parse(
        literal(value.toString())
            .replace(logged.id.toString(), "${id}")
            .replace(group, "/subscriptions/${subscription}/resourceGroups/${group}/")
            .replace(
                "/subscriptions/" + logged.id.subscription() + "/",
                "/subscriptions/${subscription}/"));
  }

  private static String outermostAbsent(String path, Map<String, JsonNode> real, Resource ours) {
    String parent = path.replaceFirst("(\\.\\*)?\\.(\\\\\\.|[^.])*$", "");
    return parent.equals(path) || has(real, parent) || has(ours.chosen, parent)
        ? path
        : outermostAbsent(parent, real, ours);
  }

  private static boolean isChosen(Resource resource, String path) {
    return resource.chosen.entrySet().stream()
        .anyMatch(
            leaf ->
                (leaf.getKey() + ".").startsWith(path + ".") && !Leaves.isZero(leaf.getValue()));
  }

  private static boolean has(Map<String, JsonNode> leaves, String path) {
    return leaves.keySet().stream().anyMatch(known -> (known + ".").startsWith(path + "."));
  }

  boolean isSafe(JsonNode value) {
    String text = value.toString();
    return text.length() < LONGEST_VALUE
        && !SECRET.matcher(text).find()
        && masked.apply(text).equals(text);
  }

  private static String literal(String text) {
    return text.replaceAll("\\$\\{(?=[^{}$]*})", "\\$\\${");
  }

  private void add(Resource ours, ObjectNode rule) {
    if (!rule.isEmpty()) {
      byType.computeIfAbsent(ours.id.type(), type -> new ArrayList<>()).add(rule);
    }
  }
}
