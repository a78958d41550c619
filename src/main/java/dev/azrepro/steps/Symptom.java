package dev.azrepro.steps;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.azrepro.hcl.Addresses;
import dev.azrepro.judge.Observation;
import dev.azrepro.judge.Wording;
import dev.azrepro.result.Finding.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * What a report says goes wrong. A finding must agree with every part that is given.
 *
 * @param resource the type or the address of the resource that is replaced or changes
 * @param attributes the names or dotted paths of which one must change
 * @param texts what the message must contain, all of them, whatever the case and spacing
 */
public record Symptom(
    @Nullable Kind kind, @Nullable String resource, List<String> attributes, List<String> texts) {

  static final Pattern LACK =
      Pattern.compile(
          "(?i)\\b(unsupported|invalid|unknown|unexpected) (argument|attribute|block|resource type)|not (expected|recogni)");

  @JsonCreator
  public Symptom(
      @JsonProperty("kind") @Nullable Kind kind,
      @JsonProperty("resource") @Nullable String resource,
      @JsonProperty("attributes") @Nullable List<String> attributes,
      @JsonProperty("texts") @Nullable List<String> texts) {
    this.kind = kind;
    this.resource = resource;
    this.attributes = attributes == null ? List.of() : List.copyOf(attributes);
    this.texts = texts == null ? List.of() : List.copyOf(texts);
  }

  /** Reads {@code KIND}, {@code KIND:WHAT}, an address, a line of Terraform's, or other text. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Symptom parse(String option) {
    return SymptomSyntax.parse(option);
  }

  /** Names several candidates. */
  public static String anyOf(List<Symptom> symptoms) {
    return symptoms.stream().map(Symptom::toString).collect(Collectors.joining(", or "));
  }

  /** Whether a message holds all of this symptom's texts. */
  public boolean isIn(String message) {
    return texts.stream().allMatch(text -> Wording.contains(message, text));
  }

  /** Whether its error is that the release has no such argument, block or type. */
  public boolean tellsOfALack() {
    return texts.stream().anyMatch(LACK.asPredicate());
  }

  /** The first of a finding's paths that this symptom names. */
  public Optional<String> pathIn(Observation seen) {
    // Most blocks have some part that is not read, so there a block does not stand for its parts.
    return seen.paths().stream()
        .filter(seen.is(Kind.MISREAD_VALUE) ? this::namesTheEnd : this::namesPath)
        .findFirst();
  }

  public boolean matches(Observation seen) {
    return !seen.is(Kind.EMULATOR_GAP)
        && (kind == null || seen.is(kind))
        && isIn(seen.text())
        && isAbout(String.valueOf(seen.finding().address()))
        && (attributes.isEmpty() || pathIn(seen).isPresent());
  }

  /** Whether this singles out a finding that it matches, and would not match just any. */
  boolean names(Observation seen) {
    return seen.isFailure() ? seen.isNamedBy(texts) : !attributes.isEmpty() || !texts.isEmpty();
  }

  /**
   * Whether it names what changes: not a block around that, nor a part of a block that Azure lacks.
   */
  boolean namesTheCause(Observation seen) {
    boolean askedFor = seen.is(Kind.PERPETUAL_DIFF) && !seen.incidental();
    return seen.paths().stream()
        .filter(
            path ->
                !askedFor
                    || !seen.paths().contains(path.replaceFirst("\\.[^.]*$|$", ""))
                    || !path.matches(".*\\.\\d+\\.[a-z]\\w*"))
        .anyMatch(
            path ->
                namesTheEnd(path) || attributes.stream().anyMatch(name -> isAKeyOf(name, path)));
  }

  private boolean namesTheEnd(String path) {
    return attributes.stream()
        .anyMatch(
            name -> Strings.CI.endsWith(Observation.unindexed(path), Observation.unindexed(name)));
  }

  /** A block has an index after its name, and a map has a key. */
  private static boolean isAKeyOf(String name, String path) {
    return path.matches("(?s)(.*\\.)?" + Pattern.quote(name) + "\\.(?!\\d+(\\.|$)).+");
  }

  /** An address with no instance key stands for all instances, and a module for all in it. */
  boolean isAbout(String address) {
    String wanted = ("." + resource).toLowerCase(Locale.ROOT);
    return resource == null
        || Stream.of(address, Addresses.withoutKeys(address))
            .anyMatch(form -> ("." + form + ".").toLowerCase(Locale.ROOT).contains(wanted + "."));
  }

  /** Whether a path has one of this symptom's attributes in it. */
  public boolean namesPath(String path) {
    String names = Observation.unindexed(path).toLowerCase(Locale.ROOT);
    return attributes.stream()
        .anyMatch(
            attribute -> names.contains(Observation.unindexed(attribute).toLowerCase(Locale.ROOT)));
  }

  @Override
  public String toString() {
    String what =
        kind == null
            ? "a finding"
            : switch (kind) {
              case ERROR -> "an error";
              case CRASH -> "a provider crash";
              case REPLACEMENT -> "a replacement";
              case PERPETUAL_DIFF -> "a diff that never settles";
              case UPGRADE_DIFF -> "a diff after the upgrade";
              case IGNORED_EDIT -> "an ignored edit";
              case SIDE_EFFECT -> "a side effect of an update";
              case IMPORT_DIFF -> "a diff after an import";
              case UNNOTICED_DELETION -> "a deletion that goes unnoticed";
              case CREATE_DIFF -> "a difference between updating and creating";
              case AZURE_DIFF -> "a diff after a change in Azure";
              case UNNOTICED_CHANGE -> "a change in Azure that goes unnoticed";
              case MISREAD_VALUE -> "an empty or wrong value";
              case EMULATOR_GAP -> "an emulator gap";
            };
    return what
        + (resource == null ? "" : (kind == Kind.REPLACEMENT ? " of " : " in ") + resource)
        + (attributes.isEmpty() ? "" : " at " + String.join(" or ", attributes))
        + (texts.isEmpty()
            ? ""
            : texts.stream().collect(Collectors.joining("' and '", " with '", "'")));
  }
}
