package dev.azrepro.steps;

import dev.azrepro.failure.InputException;
import dev.azrepro.result.Finding.Kind;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Reads a symptom as people type it, or paste it from Terraform's output. */
final class SymptomSyntax {
  private static final int LONGEST = 2_000;
  private static final int MOST_SLIPS = 2;
  private static final Map<String, Kind> KINDS = new TreeMap<>(Map.of("panic", Kind.CRASH));

  static {
    EnumSet.complementOf(EnumSet.of(Kind.EMULATOR_GAP))
        .forEach(kind -> KINDS.put(kind.toString(), kind));
  }

  /** Words that mean a kind, and that no finding holds. */
  private static final Map<Pattern, Kind> SYNONYMS =
      Map.of(
          Pattern.compile("re-?creat\\w*|force-?new|replac\\w*"),
          Kind.REPLACEMENT,
          Pattern.compile(
              "(perma|permanent|constant|persistent)?-?(diff|drift)s?|perpetual|update"),
          Kind.PERPETUAL_DIFF,
          Pattern.compile("ignored?|no-?op"),
          Kind.IGNORED_EDIT,
          Pattern.compile("fail(s|ure)?"),
          Kind.ERROR);

  private static final Map<Pattern, Kind> TERRAFORMS_WORDS =
      Map.of(
          Pattern.compile(
                  "(?i)#?\\s*(forces\\s+(replacement|new\\s+resource)|(must|will)\\s+be\\s+replaced)|destroy and then create replacement"),
              Kind.REPLACEMENT,
          Pattern.compile(
                  "(?i)(will\\s+be\\s+)?updated?\\s+in[- ]place|will\\s+be\\s+(created|destroyed)"),
              Kind.PERPETUAL_DIFF,
          Pattern.compile("(?i)plugin did not respond|plugin crashed"), Kind.CRASH);

  private static final String KEYED = "[\\w-]+(?:\\[[^]]*])?";
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)((?:module\\.%1$s\\.)*(?:(?:data\\.)?(?:azurerm|azapi|azuread|random|null|time|tls|terraform)_\\w+(?:\\.%1$s)?|(?:output|module)\\.%1$s))(?:[.:]\\s*(\\S+))?"
              .formatted(KEYED));
  private static final Pattern PATH = Pattern.compile("[\\w.\\[\\]\"/-]+");

  private SymptomSyntax() {}

  static Symptom parse(String option) {
    String text = option.strip();
    if (text.isEmpty() || text.length() > LONGEST) {
      throw new InputException(
          "a symptom has 1 to " + LONGEST + " characters, such as 'error:InvalidParameter'");
    }
    String[] halves = text.split("\\s*[:=]\\s*", 2);
    String head = halves[0].toLowerCase(Locale.ROOT).replaceAll("[\\s_]+", "-");
    Kind kind = KINDS.get(head);
    String what = halves.length == 1 ? "" : halves[1];
    if (kind != null && kind != Kind.ERROR && kind != Kind.CRASH) {
      return change(kind, what);
    }
    Optional<Symptom> pasted =
        inTerraformsWords(kind == null ? text : what)
            .filter(read -> kind == null || read.kind() == Kind.CRASH);
    if (pasted.isPresent()) {
      return pasted.get();
    } else if (kind != null) {
      return what.contains(".") && ADDRESS.matcher(what).matches() && kind == Kind.ERROR
          ? new Symptom(kind, what, List.of(), List.of())
          : new Symptom(kind, null, List.of(), what.isEmpty() ? List.of() : List.of(what));
    } else if (ADDRESS.matcher(text).matches() && text.matches("(?i)azurerm_.*|.*\\..*")) {
      return change(null, text);
    }
    refuseNearMiss(halves[0], head);
    refuseNearMiss(
        text,
        head.replaceFirst("^(replacement|\\w+-(diff|edit|effect|deletion|change|value))-.*", "$1"));
    return new Symptom(null, null, List.of(), List.of(text));
  }

  /** Such as {@code # a.b must be replaced}, or {@code ~ sku = "a" -> "b" # forces replacement}. */
  private static Optional<Symptom> inTerraformsWords(String text) {
    return TERRAFORMS_WORDS.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .filter(words -> words.getKey().matcher(text).find())
        .findFirst()
        .map(
            words -> {
              String subject =
                  words
                      .getKey()
                      .split(text, 2)[0]
                      .replaceFirst("^[-#~+/\\s]+", "")
                      .split("[\\s=]", 2)[0];
              return change(words.getValue(), words.getValue() == Kind.CRASH ? "" : subject);
            });
  }

  private static Symptom change(@Nullable Kind kind, String what) {
    Matcher address = ADDRESS.matcher(what);
    // An attribute such as time_zone only looks like a type.
    boolean addressed = address.matches() && what.matches("(?i)az(urerm|api|uread)_.*|.*\\..*");
    String path = addressed ? Objects.requireNonNullElse(address.group(2), "") : what;
    List<String> paths =
        Stream.of(path.split("\\s*,\\s*", -1)).filter(one -> !one.isEmpty()).toList();
    if (!paths.stream().allMatch(PATH.asMatchPredicate())) {
      throw new InputException(
          "'"
              + what
              + "' is no address or attribute; write one such as azurerm_subnet.a, or address_prefixes");
    }
    if (kind == Kind.MISREAD_VALUE && paths.isEmpty()) {
      throw new InputException("name the attribute, as in 'misread-value:default_hostname'");
    }
    return new Symptom(
        kind,
        addressed ? address.group(1) : null,
        paths.stream()
            .map(one -> one.replaceAll("\\[\"([^]]*)\"]", ".$1").replace("\"", ""))
            .toList(),
        List.of());
  }

  private static void refuseNearMiss(String typed, String word) {
    Stream<Kind> misspelt =
        KINDS.entrySet().stream()
            .filter(kind -> new LevenshteinDistance(MOST_SLIPS).apply(word, kind.getKey()) >= 0)
            .map(Map.Entry::getValue);
    Stream<Kind> meant =
        SYNONYMS.entrySet().stream()
            .filter(words -> words.getKey().matcher(word).matches())
            .map(Map.Entry::getValue);
    Optional<Kind> nearest = Stream.concat(misspelt, meant).findFirst();
    if (nearest.isPresent()) {
      throw new InputException(
          "unknown symptom '%1$s'; did you mean '%2$s', or '%2$s:WHAT'? To look for these very words, write 'error:%1$s'"
              .formatted(typed, nearest.get()));
    }
  }
}
