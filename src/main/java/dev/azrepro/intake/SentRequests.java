package dev.azrepro.intake;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.azrepro.hcl.Hcl;
import dev.azrepro.hcl.Parser;
import dev.azrepro.hcl.editing.Printer;
import dev.azrepro.intake.completing.PlannedEdits;
import dev.azrepro.intake.completing.Provider;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.intake.reading.PlannedChange;
import dev.azrepro.intake.reading.Traffic;
import dev.azrepro.intake.reading.Traffic.Resource;
import dev.azrepro.io.Json;
import dev.azrepro.io.NewFiles;
import dev.azrepro.steps.Rehearsal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** What the provider sends for some steps, from which a value's place in Azure can be told. */
final class SentRequests {
  private final IssueFacts facts;
  private final Provider provider;
  private final Staged staged;
  private final List<Resource> ours;
  private final List<String> subjectIds;

  SentRequests(IssueFacts facts, Provider provider, Staged staged, Rehearsal run) {
    this.facts = facts;
    this.provider = provider;
    this.staged = staged;
    ours = Traffic.of(run.traffic()).resources();
    subjectIds =
        run.ids().entrySet().stream()
            .filter(held -> facts.draft().isAbout(held.getKey()))
            .map(held -> held.getValue().toLowerCase(Locale.ROOT))
            .toList();
  }

  List<Resource> ours() {
    return ours;
  }

  /** The provider has ids of its own for some resources, which still end in Azure's name. */
  Optional<Resource> subject() {
    return Stream.concat(
            ours.stream().filter(resource -> subjectIds.contains(resource.id.key())),
            ours.stream()
                .filter(
                    resource ->
                        subjectIds.stream()
                            .anyMatch(id -> Strings.CI.endsWith(id, "|" + resource.id.name()))))
        .findFirst();
  }

  /**
   * The changes that the report complains of, where their old values can be asked for and are no
   * secrets.
   */
  Stream<PlannedChange> exactChanges() {
    return facts.tellingChanges().stream()
        .filter(
            change ->
                change.isExact()
                    && staged
                        .rules()
                        .isSafe(
                            Json.MAPPER.createObjectNode().put(change.name(), change.before())));
  }

  /** What a run sends and reads that asks for the old values of some changes. */
  List<Resource> askingFor(List<PlannedChange> changes) {
    return changes.size() == 1
        ? askingForAnother(changes.get(0)).orElseGet(() -> run(changes))
        : run(changes);
  }

  /** Azure may hold a value that no configuration can ask for, so another shows its place. */
  private Optional<List<Resource>> askingForAnother(PlannedChange change) {
    Optional<String> old =
        Optional.ofNullable(change.before()).flatMap(source -> Parser.expression(source).string());
    Optional<String> other =
        old.flatMap(
            any ->
                new PlannedEdits(facts, provider)
                    .choicesFor(change, staged.last()).stream()
                        .filter(choice -> !Hcl.quote(choice).equals(change.after()))
                        .findFirst());
    if (old.isEmpty() || other.isEmpty()) {
      return Optional.empty();
    }
    List<Resource> asking = run(List.of(change.from(Hcl.quote(other.get()))));
    for (Resource resource : asking) {
      resource.chosen.replaceAll(
          (path, sent) ->
              sent.asText().equals(other.get()) && !isSentAnyway(resource, path, sent)
                  ? TextNode.valueOf(old.get())
                  : sent);
    }
    return Optional.of(asking);
  }

  private boolean isSentAnyway(Resource asking, String path, JsonNode value) {
    return sameAs(asking, ours).filter(plain -> value.equals(plain.chosen.get(path))).isPresent();
  }

  private List<Resource> run(List<PlannedChange> changes) {
    return new PlannedEdits(facts, provider)
        .askingFor(changes, staged.last())
        .flatMap(
            asking ->
                provider.rehearse(
                    folder ->
                        NewFiles.write(
                            Map.of(folder.resolve("1.tf"), NewFiles.utf8(Printer.print(asking))))))
        .map(asked -> Traffic.of(asked.traffic()).resources())
        .orElse(List.of());
  }

  /** What is sent only when a value is asked for is that value's place in Azure. */
  Map<String, JsonNode> sentOnlyBy(List<Resource> asking) {
    Map<String, JsonNode> sent = new LinkedHashMap<>();
    subject()
        .ifPresent(
            plain ->
                sameAs(plain, asking)
                    .ifPresent(
                        other -> {
                          sent.putAll(other.chosen);
                          sent.entrySet().removeAll(plain.chosen.entrySet());
                        }));
    return sent;
  }

  /**
   * Whether Azure gives a value back where it was sent, and in no child that the provider may read
   * it from.
   */
  boolean isReturnedOnlyAt(String path, JsonNode value, List<Resource> asking) {
    String name = path.substring(path.lastIndexOf('.') + 1);
    return subject()
        .flatMap(plain -> sameAs(plain, asking))
        .filter(own -> value.equals(own.answered().get(path)))
        .filter(
            own ->
                asking.stream()
                    .filter(other -> other.id.key().startsWith(own.id.key() + "/"))
                    .flatMap(child -> child.answered().entrySet().stream())
                    .noneMatch(
                        leaf ->
                            Strings.CI.endsWith(leaf.getKey(), "." + name)
                                && leaf.getValue().equals(value)))
        .isPresent();
  }

  static Optional<Resource> sameAs(Resource resource, List<Resource> others) {
    return others.stream().filter(other -> other.id.key().equals(resource.id.key())).findFirst();
  }
}
