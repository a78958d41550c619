package dev.azrepro.explore.probe;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.azrepro.arm.Emulator;
import dev.azrepro.explore.probe.Lead.Stage;
import dev.azrepro.hcl.Addresses;
import dev.azrepro.io.Json;
import dev.azrepro.judge.Leaves;
import dev.azrepro.judge.Observation;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.StepAction;
import dev.azrepro.steps.StepAction.Verb;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The trials that edit nothing: import, destroy, and changes made in Azure. */
final class OutsideTrials {
  private static final double FIRST = 0.5;
  private static final double LATER = 2.5;

  private static final Set<Kind> OF_RESPELLING = Set.of(Kind.CRASH, Kind.ERROR, Kind.AZURE_DIFF);
  private static final Set<Kind> OF_DELETION =
      Set.of(Kind.CRASH, Kind.ERROR, Kind.UNNOTICED_DELETION);

  private final Exploration exploration;

  OutsideTrials(Exploration exploration) {
    this.exploration = exploration;
  }

  /** Schedules all trials of a resource as the user has configured it. */
  void start(Branch root) {
    String address = root.instance();
    String id = root.held("id").asText();
    Map<String, Consumer<Bench>> trials = new LinkedHashMap<>();
    trials.put("import", bench -> reimport(root, bench));
    trials.put("delete", bench -> delete(root, id, bench));
    trials.put("other answers", bench -> otherAnswers(root, null, bench));
    trials.put("destroy", bench -> destroy(root, bench));
    trials.forEach(
        (name, trial) -> {
          if (exploration.isOurs(address + name)) {
            exploration
                .agenda()
                .add(name.equals("destroy") ? LATER : FIRST, address + ", " + name, trial);
          }
        });
  }

  /** Values that have been set can be imported, respelt and left out like the user's own. */
  void afterSetting(Branch root, Branch result, double rank) {
    exploration
        .agenda()
        .add(
            rank,
            result.instance() + ", other answers for new arguments",
            bench -> otherAnswers(result, root, bench));
    exploration
        .agenda()
        .add(
            rank,
            result.instance() + ", import of new arguments",
            bench -> reimport(result, bench));
  }

  void enumInOtherCase(Branch from, Slot slot) {
    JsonNode value = from.held(slot.path());
    exploration
        .agenda()
        .add(
            FIRST,
            from.instance() + ", the case of " + slot.path(),
            bench -> {
              List<StepAction> all =
                  answers(from, MissingNode.getInstance(), bench)
                      .inOtherCase((value.isArray() ? value.path(0) : value).asText());
              List<StepAction> named =
                  all.stream()
                      .filter(action -> Leaves.namedAlike(slot.path(), action.word(1)))
                      .toList();
              search(from, named.isEmpty() ? all : named, OF_RESPELLING, bench);
            });
  }

  private void reimport(Branch from, Bench bench) {
    var action = StepAction.of(Verb.IMPORT, from.instance());
    Trial trial = Trial.from(from, bench).focusOn(from.instance());
    if (trial.take(action)) {
      trial.planExpectingNothing(from.plan());
    }
    count(trial, action);
    for (Observation seen : findings(trial, Set.of(Kind.CRASH, Kind.ERROR, Kind.IMPORT_DIFF))) {
      // Some resources say that they cannot be imported, and Azure gives no secret back.
      Slot slot = from.target().schema().towards(String.valueOf(seen.finding().attribute()));
      if (!seen.text().matches("(?is).*(support import|import not|not be imported).*")
          && !slot.is("sensitive")
          && !isSharedText(from, slot)) {
        follow(seen, trial, from, action);
      }
    }
  }

  /** Such a text is in Azure's answer for another argument's sake. */
  private static boolean isSharedText(Branch from, Slot slot) {
    JsonNode value = from.held(slot.path());
    return value.isTextual()
        && !value.asText().isEmpty()
        && Collections.frequency(Leaves.of(from.held("")).values(), value) > 1;
  }

  private void delete(Branch from, String id, Bench bench) {
    bench.restore(from.checkpoint());
    Set<String> names =
        Leaves.of(from.held("")).entrySet().stream()
            .filter(leaf -> leaf.getKey().endsWith(".name"))
            .map(leaf -> leaf.getValue().asText())
            .collect(Collectors.toSet());
    // Other children come with the resource, and mostly cannot be deleted.
    Stream<String> children =
        bench.cell().azure().resourceIds().stream()
            .filter(
                child ->
                    child.toLowerCase(Locale.ROOT).startsWith(id.toLowerCase(Locale.ROOT) + "/")
                        && names.contains(child.substring(child.lastIndexOf('/') + 1)))
            .map(child -> child.substring(id.lastIndexOf('/') + 1))
            .limit(3);
    Stream.concat(Stream.of(from.instance()), children)
        .toList()
        .forEach(
            resource ->
                search(from, List.of(StepAction.of(Verb.DELETE, resource)), OF_DELETION, bench));
  }

  private void destroy(Branch from, Bench bench) {
    Trial trial = Trial.from(from, bench).focusOn(from.instance());
    trial.destroy();
    count(trial, StepAction.of(Verb.DESTROY));
    findings(trial, Set.of(Kind.CRASH, Kind.ERROR))
        .forEach(seen -> follow(seen, trial, from, StepAction.of(Verb.DESTROY)));
  }

  private void otherAnswers(Branch from, @Nullable Branch earlier, Bench bench) {
    AzureAnswers answers =
        answers(
            from, earlier == null ? MissingNode.getInstance() : resource(earlier, bench), bench);
    // Most ids are stored as Azure spells them, which is worth telling only of the user's own.
    search(
        from,
        answers.idsInOtherCase(),
        earlier == null ? OF_RESPELLING : Set.of(Kind.CRASH, Kind.ERROR),
        bench);
    String id = from.held("id").asText();
    JsonNode sent =
        from.history().stream()
            .flatMap(command -> command.traffic().stream())
            .filter(
                exchange ->
                    exchange.method().equals("PUT")
                        && exchange.path().equalsIgnoreCase(id)
                        && exchange.requestBody().startsWith("{"))
            .reduce((first, last) -> last)
            .map(exchange -> Json.parse(exchange.requestBody()))
            .orElse(MissingNode.getInstance());
    Set<String> asked =
        from.target()
            .schema()
            .descendants()
            .filter(slot -> !slot.isBlock() && from.body().has(slot.path()))
            .flatMap(slot -> Leaves.of(from.held(slot.path())).values().stream())
            .filter(value -> !value.isBoolean() && !Leaves.isZero(value))
            .map(JsonNode::asText)
            .collect(Collectors.toSet());
    // That a plan puts back what is missing is right, so only a crash counts.
    answers
        .withoutOptionalParts(sent, asked)
        .forEach(group -> search(from, group, Set.of(Kind.CRASH), bench));
  }

  /** Takes many actions at once, and halves them only where that shows something. */
  private void search(Branch from, List<StepAction> actions, Set<Kind> sought, Bench bench) {
    if (actions.isEmpty() || exploration.agenda().isOverdue()) {
      return;
    }
    Trial trial = Trial.from(from, bench);
    List<StepAction> taken = actions.stream().filter(trial::take).toList();
    if (taken.isEmpty()) {
      return;
    }
    boolean planned =
        sought.contains(Kind.UNNOTICED_DELETION)
            ? trial.plan()
            : sought.contains(Kind.AZURE_DIFF)
                ? trial.planExpectingNothing(from.plan())
                : trial.planUnread();
    List<Observation> found = findings(trial, sought);
    if (taken.size() > 1 && (!planned || !found.isEmpty())) {
      search(from, taken.subList(0, taken.size() / 2), sought, bench);
      search(from, taken.subList(taken.size() / 2, taken.size()), sought, bench);
    } else {
      count(trial, taken.get(0));
      found.stream().limit(1).forEach(seen -> follow(seen, trial, from, taken.get(0)));
    }
  }

  private void count(Trial trial, StepAction action) {
    if (exploration.isServed(trial, action.toString())) {
      exploration.countChange();
    }
  }

  private List<Observation> findings(Trial trial, Set<Kind> sought) {
    List<Observation> all = trial.observations(exploration.schema());
    return all.stream().anyMatch(Suspicions::isGap)
        ? List.of()
        : all.stream()
            .filter(seen -> sought.contains(seen.finding().kind()) && Suspicions.isTelling(seen))
            .filter(seen -> !Addresses.isData(String.valueOf(seen.finding().address())))
            .toList();
  }

  private void follow(Observation seen, Trial trial, Branch from, StepAction action) {
    boolean answers = action.verb() == Verb.SET || action.verb() == Verb.UNSET;
    String change =
        !answers
            ? action.toString()
            : "Azure answers "
                + (action.verb() == Verb.SET
                    ? "with " + action.word(1) + " in another case"
                    : "without " + action.word(1));
    Lead lead =
        Suspicions.lead(
            seen,
            trial,
            from.target().address(),
            answers ? attributeFor(from, action.word(1)) : null,
            change,
            Stage.of(from.files()),
            Stage.of(from.files(), action));
    exploration.follow(answers ? lead.restingOn("that answer, " + Lead.ASSUMED) : lead);
  }

  /** The argument that is named like a property of Azure's, if there is one. */
  private static @Nullable String attributeFor(Branch from, String property) {
    return from.target()
        .schema()
        .descendants()
        .map(slot -> slot.path().replaceFirst("\\.0$", ""))
        .filter(path -> path.matches("[^.]*|.*_[^.]*") && Leaves.namedAlike(path, property))
        .findFirst()
        .orElse(null);
  }

  private static AzureAnswers answers(Branch from, JsonNode earlier, Bench bench) {
    return new AzureAnswers(from.instance(), resource(from, bench), earlier);
  }

  private static JsonNode resource(Branch from, Bench bench) {
    bench.restore(from.checkpoint());
    String id = from.held("id").asText();
    Emulator azure = bench.cell().azure();
    return azure.resourceIds().stream()
        .filter(id::equalsIgnoreCase)
        .findFirst()
        .flatMap(azure::resource)
        .orElse(MissingNode.getInstance());
  }
}
