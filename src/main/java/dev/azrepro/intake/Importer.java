package dev.azrepro.intake;

import dev.azrepro.engine.Engine;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.intake.completing.Completion;
import dev.azrepro.intake.completing.Provider;
import dev.azrepro.intake.completing.ProviderSupply;
import dev.azrepro.intake.completing.Readings;
import dev.azrepro.intake.completing.RealSupply;
import dev.azrepro.intake.reading.DebugLog;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.intake.reading.IssueText;
import dev.azrepro.intake.reading.Notes;
import dev.azrepro.intake.reading.Omissions;
import dev.azrepro.secrets.Masking;
import dev.azrepro.secrets.StandIns;
import dev.azrepro.steps.IssueFile;
import dev.azrepro.steps.IssueFile.Versions;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns an issue's text into steps, and into a record of what it says and leaves out. */
public final class Importer {

  private static final int MAX_ROUNDS = 10;
  private static final int MASKED_LENGTH = 50_000;

  private final ProviderSupply supply;

  Importer(ProviderSupply supply) {
    this.supply = supply;
  }

  /**
   * Completes steps with the reported azurerm release, or the nearest that can be had.
   *
   * @param moduleSource a git URL or a clone that takes the registry's place
   */
  public static Importer on(Engine engine, @Nullable String moduleSource) {
    return new Importer(new RealSupply(engine, moduleSource));
  }

  public Imported read(IssueText text, DebugLog log) {
    var notes = new Notes();
    IssueFacts bare = IssueFacts.read(text, log, notes);
    var standIns = new StandIns();
    var masking = new Masking();
    masking.learn(text.text());
    UnaryOperator<String> safe =
        words -> {
          synchronized (standIns) {
            return masking.text(standIns.within(words));
          }
        };
    if (log.traffic().isCut()) {
      notes.remarks.add(
          "the log has more resources than are kept of it, so some answers may be missing");
    }
    boolean runs = Completion.hasMaterial(bare);
    Versions versions = runs ? supply.fit(bare, notes) : bare.versions();
    try (Provider provider = runs ? supply.start(versions, notes) : Provider.NONE) {
      IssueFacts facts = bare.knowing(versions, Readings.outline(bare, provider));
      Function<List<Node>, Staging> stage =
          reading -> {
            var completion = new Completion(provider, facts, reading, standIns);
            for (int round = 1; ; round++) {
              var all = new Notes();
              List<Node> steps = completion.complete(all);
              all.addAll(notes);
              new Omissions(facts).note(steps.size(), all);
              var staging =
                  new Staging(
                      facts,
                      provider,
                      steps,
                      describe(text, facts, all, safe)
                          .staged(null, completion.symptoms(), List.of()),
                      safe);
              staging.rehearse(log.traffic());
              if (round == MAX_ROUNDS || !staging.teach(completion)) {
                return staging;
              }
            }
          };
      List<List<Node>> readings = new Readings(facts, provider).all();
      Staging likeliest = stage.apply(readings.get(0));
      return Optional.of(likeliest)
          .filter(Staging::isSettled)
          .or(() -> Search.first(readings.subList(1, readings.size()), stage, Staging::isSettled))
          .map(Staging::imported)
          .orElseGet(likeliest::withoutTheSymptom);
    }
  }

  private static IssueFile describe(
      IssueText text, IssueFacts facts, Notes notes, UnaryOperator<String> safe) {
    String expected = words(facts.expected(), safe);
    if (expected == null) {
      notes.missing.add("the expected behaviour");
    }
    return new IssueFile(
        Notes.brief(safe.apply(facts.title()), 300),
        text.url(),
        facts.versions(),
        facts.draft().resource(),
        null,
        null,
        words(facts.actual(), safe),
        expected,
        List.copyOf(notes.guesses),
        List.copyOf(notes.missing),
        null,
        notes.remarks.stream().map(safe).toList(),
        null);
  }

  private static @Nullable String words(String section, UnaryOperator<String> safe) {
    // Masking is slow, and must still see the whole of a secret that starts in the kept part.
    String start = StringUtils.left(section.replaceAll("```\\w*", "").strip(), MASKED_LENGTH);
    String text = Notes.brief(safe.apply(start), 600);
    return text.isEmpty() ? null : text;
  }
}
