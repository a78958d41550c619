package dev.azrepro.steps;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.azrepro.failure.InputException;
import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.io.Json;
import dev.azrepro.io.TextFiles;
import dev.azrepro.judge.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code import} learnt from a report, stored beside the steps as {@code issue.json}.
 *
 * @param symptom null where the report shows none that a run could be compared with
 * @param otherSymptoms what the report may also mean; any of them reproduces it
 * @param missing what the report leaves out
 * @param doubts why the symptom's absence says nothing until some cell has shown it
 * @param notes conflicts in the report, and what could not be checked
 * @param azureDate the day whose defaults Azure is to give
 */
public record IssueFile(
    String title,
    @Nullable String url,
    Versions versions,
    @Nullable String resource,
    @Nullable Symptom symptom,
    List<Symptom> otherSymptoms,
    @Nullable String actual,
    @Nullable String expected,
    List<Guess> guesses,
    List<String> missing,
    List<String> doubts,
    List<String> notes,
    @Nullable String azureDate) {

  public static final String NAME = "issue.json";
  public static final String MISSING_SYMPTOM =
      "an error, a panic or a plan to compare a run with; state one with try --symptom";

  /** While this is among the {@code missing}, one step alone says nothing against the report. */
  public static final String MISSING_EDIT =
      "the configuration after the change that its steps describe; write it as 2.tf";

  public IssueFile(
      @Nullable String title,
      @Nullable String url,
      @Nullable Versions versions,
      @Nullable String resource,
      @Nullable Symptom symptom,
      @Nullable List<Symptom> otherSymptoms,
      @Nullable String actual,
      @Nullable String expected,
      @Nullable List<Guess> guesses,
      @Nullable List<String> missing,
      @Nullable List<String> doubts,
      @Nullable List<String> notes,
      @Nullable String azureDate) {
    this.azureDate = azureDate;
    this.title = title == null ? "" : title;
    this.url = url;
    this.versions = versions == null ? new Versions(null, null, null, null, null, null) : versions;
    this.resource = resource;
    this.symptom = symptom;
    this.otherSymptoms = otherSymptoms == null ? List.of() : List.copyOf(otherSymptoms);
    this.doubts = doubts == null ? List.of() : List.copyOf(doubts);
    this.actual = actual;
    this.expected = expected;
    this.guesses = guesses == null ? List.of() : List.copyOf(guesses);
    this.missing = missing == null ? List.of() : List.copyOf(missing);
    this.notes = notes == null ? List.of() : List.copyOf(notes);
  }

  /**
   * The versions in the report.
   *
   * @param provider a release, or a constraint where the report gives no more
   * @param lastGoodProvider the release on which the reporter says that it still worked
   * @param fromProvider the release that applies the first step, where the report is of an upgrade
   * @param fromModule the same for the module
   */
  public record Versions(
      @Nullable String provider,
      @Nullable String cli,
      @Nullable String module,
      @Nullable String lastGoodProvider,
      @Nullable String fromProvider,
      @Nullable String fromModule) {
    public Versions {
      provider = whole(provider);
      cli = whole(cli);
      module = whole(module);
      lastGoodProvider = whole(lastGoodProvider);
      fromProvider = whole(fromProvider);
      fromModule = whole(fromModule);
    }

    /** The same with another azurerm and CLI. */
    public Versions on(@Nullable String otherProvider, @Nullable String otherCli) {
      return new Versions(
          otherProvider, otherCli, module, lastGoodProvider, fromProvider, fromModule);
    }

    /** People write 3.62 for 3.62.0. */
    private static @Nullable String whole(@Nullable String version) {
      return version == null || version.isBlank()
          ? null
          : version.strip().replaceFirst("^(\\w+@)?[= ]*[vV]?(\\d+\\.\\d+)(\\.[xX*])?$", "$1$2.0");
    }
  }

  /**
   * Something in the steps that the report does not say.
   *
   * @param attribute a dotted path without indexes; empty for the whole of the address
   * @param madeUp whether its value is invented, rather than mended or left out
   */
  public record Guess(String address, String attribute, String what, boolean madeUp) {
    public static Guess leftOut(String address, String attribute, String why) {
      return new Guess(address, attribute, "left out, as " + why, false);
    }

    /** Whether its value is there only so that the steps have an edit. */
    public boolean inventsAnEdit() {
      return what.contains(Argument.INVENTED_EDIT);
    }

    /** Whether a step's text still has the value, with or without the mark of a guess. */
    boolean standsIn(String step) {
      String value = what.replaceFirst("(\\.{3})? \\([^()]*\\)$", "");
      return Wording.contains(step, name() + "=" + value);
    }

    /** The last part of its path. */
    public String name() {
      return attribute.substring(attribute.lastIndexOf('.') + 1);
    }

    @Override
    public String toString() {
      return address + (attribute.isEmpty() ? "" : "." + attribute) + ": " + what;
    }
  }

  /** All the candidates, the likeliest first. */
  public List<Symptom> symptoms() {
    return Stream.concat(Stream.ofNullable(symptom), otherSymptoms.stream()).toList();
  }

  /** The same with what became clear only once the steps were there. */
  public IssueFile staged(
      @Nullable String fromProvider, List<Symptom> candidates, List<String> newDoubts) {
    return new IssueFile(
        title,
        url,
        new Versions(
            versions.provider,
            versions.cli,
            versions.module,
            versions.lastGoodProvider,
            fromProvider,
            versions.fromModule),
        resource,
        candidates.isEmpty() ? null : candidates.get(0),
        candidates.stream().skip(1).toList(),
        actual,
        expected,
        guesses,
        missing,
        newDoubts,
        notes,
        azureDate);
  }

  /** The same once something that the report leaves out has been found. */
  public IssueFile supplied(String found, String note) {
    return new IssueFile(
        title,
        url,
        versions,
        resource,
        symptom,
        otherSymptoms,
        actual,
        expected,
        guesses,
        missing.stream().filter(what -> !what.equals(found)).toList(),
        doubts,
        Stream.concat(notes.stream(), Stream.of(note)).toList(),
        azureDate);
  }

  Stream<String> caveats() {
    return Stream.of(
            doubts.stream().map(doubt -> "Doubt: " + doubt),
            missing.stream().map(what -> "The report leaves out " + what),
            notes.stream().map(note -> "Note: " + note),
            guesses.stream().map(guess -> "Guess: " + guess))
        .flatMap(lines -> lines);
  }

  static Optional<IssueFile> in(Path folder) {
    Path file = folder.resolve(NAME);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(
          Json.MAPPER
              .readerFor(IssueFile.class)
              .with(
                  DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                  DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                  DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
              .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
              .readValue(TextFiles.read(file)));
    } catch (JsonProcessingException e) {
      throw new InputException(
          file
              + (e instanceof UnrecognizedPropertyException || e.getLocation() == null
                  ? ""
                  : ":" + e.getLocation().getLineNr())
              + ": "
              + describe(e),
          e);
    }
  }

  private static String describe(JsonProcessingException problem) {
    if (problem instanceof UnrecognizedPropertyException unknown) {
      List<String> keys = unknown.getKnownPropertyIds().stream().map(String::valueOf).toList();
      return String.valueOf(
          InputException.unknown("key", unknown.getPropertyName(), keys).getMessage());
    }
    return String.valueOf(
        problem.getCause() instanceof InputException refusal
            ? refusal.getMessage()
            : problem.getOriginalMessage());
  }
}
