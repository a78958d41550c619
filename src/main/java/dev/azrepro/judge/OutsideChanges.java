package dev.azrepro.judge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.azrepro.judge.Observation.Origin;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Reads the first plan after an import, or after a change that was made outside Terraform. */
final class OutsideChanges {
  private static final Pattern DRIFT = Pattern.compile("^drift (.+?): (\\S+) ");

  private final List<CommandRecord> sinceLastPlan = new ArrayList<>();
  private final Function<String, Origin> ofDiffs;
  private @Nullable Plan last;

  /**
   * @param ofDiffs the origin of whatever rests on Azure's answers for an address
   */
  OutsideChanges(Function<String, Origin> ofDiffs) {
    this.ofDiffs = ofDiffs;
  }

  List<Observation> read(CommandRecord command) {
    Plan plan = command.outcome().plan();
    if (!command.verb().equals("plan")) {
      sinceLastPlan.add(command);
      return List.of();
    }
    List<Observation> seen = new ArrayList<>();
    for (Change change : plan == null ? List.<Change>of() : plan.changes()) {
      String id = change.before().path("id").asText();
      if (any("import", title -> title.startsWith("import " + change.address() + " into"))) {
        diff(command, change, Kind.IMPORT_DIFF, "after its import: ").ifPresent(seen::add);
      } else if (any("drift", title -> title.startsWith("drift "))) {
        diff(command, change, Kind.AZURE_DIFF, "after the change in Azure: ")
            .or(() -> unnoticedChange(command, change))
            .ifPresent(seen::add);
      }
      if (change.action() == Change.Action.NO_OP && !id.isEmpty()) {
        sinceLastPlan.stream()
            .filter(
                earlier -> earlier.verb().equals("drift") && earlier.title().startsWith("delete /"))
            .map(earlier -> earlier.title().substring("delete ".length()))
            .filter(deleted -> isPartOf(change, deleted))
            .findFirst()
            .map(
                deleted ->
                    Observation.of(
                        command,
                        Kind.UNNOTICED_DELETION,
                        change.address(),
                        List.of(),
                        "plans nothing after the deletion of "
                            + deleted.replaceFirst("(?i)^.*/providers/", ""),
                        ofDiffs.apply(change.address())))
            .ifPresent(seen::add);
      }
    }
    last = plan;
    sinceLastPlan.clear();
    return seen;
  }

  /** The steps give that answer themselves, so it is Azure's for any type. */
  private Optional<Observation> unnoticedChange(CommandRecord plan, Change change) {
    String id = change.before().path("id").asText();
    boolean plansNews = !plannedBefore(change).containsAll(change.changedPaths());
    return sinceLastPlan.stream()
        .filter(earlier -> earlier.verb().equals("drift") && !plansNews)
        .flatMap(earlier -> DRIFT.matcher(earlier.title()).results())
        .filter(
            drift ->
                drift.group(1).equals(change.address())
                    || Strings.CI.endsWith(id, "/" + drift.group(1).replaceFirst("^/", "")))
        .findFirst()
        .map(
            drift ->
                Observation.of(
                    plan,
                    Kind.UNNOTICED_CHANGE,
                    change.address(),
                    List.of(drift.group(2)),
                    "plans nothing after the change of " + drift.group(2) + " in Azure",
                    Origin.SUBJECT));
  }

  /** The resource itself, what it lies in, or a child that the refreshed state still names. */
  private static boolean isPartOf(Change change, String deleted) {
    String id = change.before().path("id").asText().toLowerCase(Locale.ROOT) + "/";
    String gone = deleted.toLowerCase(Locale.ROOT) + "/";
    JsonNode name = TextNode.valueOf(deleted.substring(deleted.lastIndexOf('/') + 1));
    return id.startsWith(gone)
        || (gone.startsWith(id)
            && !gone.substring(id.length()).startsWith("providers/")
            && Leaves.of(change.before()).entrySet().stream()
                .anyMatch(leaf -> leaf.getKey().endsWith(".name") && leaf.getValue().equals(name)));
  }

  private Optional<Observation> diff(CommandRecord command, Change change, Kind kind, String when) {
    List<String> unsettled = plannedBefore(change);
    List<String> paths =
        change.before().isObject() && change.after().isObject()
            ? AppliedUpdate.knownPaths(change).stream()
                .filter(path -> !unsettled.contains(path) && !Change.within(path, "timeouts"))
                .filter(
                    path ->
                        change.action() != Change.Action.REPLACE
                            || change.replacedBy().stream()
                                .anyMatch(by -> Leaves.overlap(by, path)))
                .toList()
            : List.of();
    if (paths.isEmpty()) {
      return Optional.empty();
    }
    List<String> readable =
        paths.stream()
            .filter(path -> kind == Kind.AZURE_DIFF || isInAnswers(change, path, command))
            .toList();
    Observation seen =
        Observation.of(
            command,
            kind,
            change.address(),
            Stream.concat(readable.stream(), paths.stream()).distinct().toList(),
            when + change.describe() + (readable.isEmpty() ? " (which Azure does not return)" : ""),
            ofDiffs.apply(change.address()));
    return Optional.of(readable.isEmpty() ? seen.asIncidental() : seen);
  }

  /** No import can bring back a secret, or a setting that only the provider knows. */
  private static boolean isInAnswers(Change change, String path, CommandRecord plan) {
    JsonNode wanted = Change.at(change.after(), path);
    String id = change.before().path("id").asText();
    return !Leaves.isZero(Change.at(change.before(), path))
        || plan.traffic().stream()
            .filter(read -> read.method().equals("GET") && read.path().equalsIgnoreCase(id))
            .flatMap(read -> Leaves.ofBody(read.responseBody()).entrySet().stream())
            .anyMatch(
                answered ->
                    Leaves.of(wanted).values().stream()
                        .anyMatch(
                            value ->
                                !Leaves.isZero(value)
                                    && value.equals(answered.getValue())
                                    && (value.isTextual()
                                        || Leaves.namedAlike(path, answered.getKey()))));
  }

  private List<String> plannedBefore(Change change) {
    return Optional.ofNullable(last)
        .flatMap(plan -> plan.change(change.address()))
        .map(Change::changedPaths)
        .orElse(List.of());
  }

  private boolean any(String verb, Predicate<String> title) {
    return sinceLastPlan.stream()
        .anyMatch(command -> command.verb().equals(verb) && title.test(command.title()));
  }
}
