package dev.azrepro.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azrepro.judge.Observation.Origin;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.Change.Action;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.Plan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one cell's plans in turn, and says what lies behind each change that is a finding. */
final class PlanObserver {
  private final BiPredicate<String, String> guessed;
  private final Predicate<String> onlyEchoes;

  /** What each applied configuration has asked each resource to become. */
  private final Map<String, List<JsonNode>> requested = new HashMap<>();

  /** The origin of each address and attribute that has failed to settle. */
  private final Map<String, Origin> unsettled = new HashMap<>();

  private Set<String> lastPlanned = Set.of();

  PlanObserver(BiPredicate<String, String> guessed, Predicate<String> onlyEchoes) {
    this.guessed = guessed;
    this.onlyEchoes = onlyEchoes;
  }

  /** In the plan of an edit only replacements count. In any other, every change does. */
  List<Observation> read(CommandRecord command, Plan plan, Occasion occasion) {
    boolean unedited = occasion != Occasion.EDIT;
    // What the old release also planned is not the upgrade's doing.
    Set<String> earlier = occasion == Occasion.AFTER_UPGRADE ? lastPlanned : Set.of();
    lastPlanned = plan.pending().stream().map(PlanObserver::key).collect(Collectors.toSet());
    if (occasion == Occasion.AFTER_APPLY) {
      for (Change change : plan.changes()) {
        requested
            .computeIfAbsent(change.address(), address -> new ArrayList<>())
            .add(change.after());
      }
    }
    var own = new IdentityHashMap<Change, Origin>();
    plan.pending().stream()
        .filter(change -> !followsFromAnother(change))
        .forEach(change -> own.put(change, originOf(change, unedited)));
    // A change that only follows from others is as telling as the most telling of those.
    Origin inherited = own.values().stream().min(Comparator.naturalOrder()).orElse(Origin.SUBJECT);
    boolean others =
        !own.isEmpty() || plan.changes().stream().anyMatch(c -> c.action() == Action.READ);

    List<Observation> seen = new ArrayList<>();
    for (Change change : plan.pending()) {
      if ((unedited || change.action() == Action.REPLACE) && !earlier.contains(key(change))) {
        boolean follows = others && !own.containsKey(change);
        Origin origin = follows ? inherited : originOf(change, unedited);
        seen.add(
            observe(command, change, origin, occasion, remark(change, origin, occasion, follows)));
      }
    }
    for (Change output : unedited ? plan.pendingOutputs() : List.<Change>of()) {
      if (output.changedPaths().stream().anyMatch(path -> differs(output, path))) {
        var named = new Change("output." + output.address(), output.json(), List.of());
        Origin origin =
            own.isEmpty() && onlyEchoes.test(named.address()) ? Origin.STORED_TYPE : inherited;
        seen.add(observe(command, named, origin, occasion, "an output"));
      }
    }
    return seen;
  }

  private Origin originOf(Change change, boolean unedited) {
    List<String> paths = causes(change);
    String key = change.address() + paths;
    boolean madeUp =
        !paths.isEmpty() && paths.stream().allMatch(path -> guessed.test(change.address(), path));
    Origin origin = madeUp ? Origin.GUESS : Origin.SUBJECT;
    if (!unedited) {
      return unsettled.getOrDefault(key, origin);
    }
    if (!madeUp && onlyEchoes.test(change.address())) {
      origin = Origin.STORED_TYPE;
    }
    unsettled.put(key, origin);
    return origin;
  }

  /** Why many sound configurations show such a change, or the empty string if they do not. */
  private String remark(Change change, Origin origin, Occasion occasion, boolean follows) {
    if (follows) {
      return "follows from another change";
    } else if (occasion == Occasion.EDIT) {
      return "in the plan of an edit";
    } else if (origin == Origin.GUESS) {
      return "guessed by import";
    }
    List<String> paths = causes(change);
    return occasion == Occasion.AFTER_APPLY
            && !paths.isEmpty()
            && paths.stream().noneMatch(path -> isAskedFor(change, path))
        ? "a default that Azure filled in"
        : "";
  }

  private Observation observe(
      CommandRecord command, Change change, Origin origin, Occasion occasion, String remark) {
    Kind diff = occasion == Occasion.AFTER_UPGRADE ? Kind.UPGRADE_DIFF : Kind.PERPETUAL_DIFF;
    List<String> paths = causes(change);
    Optional<String> attribute =
        Stream.concat(paths.stream().filter(path -> isAskedFor(change, path)), paths.stream())
            .findFirst()
            .filter(path -> !path.isEmpty());
    String detail = change.describe() + attribute.map(path -> values(change, path)).orElse("");
    return new Observation(
        command.finding(
            change.action() == Action.REPLACE ? Kind.REPLACEMENT : diff,
            change.address(),
            attribute.orElse(null),
            remark.isEmpty() ? detail : detail + " (" + remark + ")"),
        command.number(),
        change.address() + " " + detail,
        withNames(change, paths),
        origin,
        occasion == Occasion.AFTER_APPLY,
        !remark.isEmpty());
  }

  private boolean isAskedFor(Change change, String path) {
    return !guessed.test(change.address(), path)
        && requested.getOrDefault(change.address(), List.of()).stream()
            .anyMatch(after -> !Leaves.isEmpty(Change.at(after, path)));
  }

  private static String key(Change change) {
    return change.address() + " " + change.action() + causes(change);
  }

  private static List<String> paths(Change change) {
    return switch (change.action()) {
      case REPLACE -> change.replacedBy();
      case UPDATE -> change.changedPaths().stream().filter(path -> !path.isEmpty()).toList();
      default -> List.of();
    };
  }

  /** Values that become unknown are effects of the change, unless there is nothing else. */
  private static List<String> causes(Change change) {
    List<String> known = paths(change).stream().filter(path -> !change.isUnknown(path)).toList();
    return known.isEmpty() ? paths(change) : known;
  }

  private static boolean followsFromAnother(Change change) {
    List<String> paths = paths(change);
    return !paths.isEmpty() && paths.stream().allMatch(change::isUnknown);
  }

  /** The first refresh turns many a null into an empty list, which then stays. */
  private static boolean differs(Change change, String path) {
    return change.isUnknown(path)
        || !Leaves.isEmpty(Change.at(change.before(), path))
        || !Leaves.isEmpty(Change.at(change.after(), path));
  }

  /** A block that is added or removed whole is also a change of everything in it. */
  private static List<String> withNames(Change change, List<String> paths) {
    Set<String> all = new LinkedHashSet<>(paths);
    // Terraform names only the block that forces a replacement, and not what changes within it.
    change.changedPaths().stream()
        .filter(changed -> !change.isUnknown(changed))
        .filter(changed -> paths.stream().anyMatch(path -> Change.within(changed, path)))
        .forEach(all::add);
    for (String path : List.copyOf(all)) {
      for (JsonNode side :
          List.of(Change.at(change.before(), path), Change.at(change.after(), path))) {
        side.propertyStream()
            .filter(entry -> !Leaves.isEmpty(entry.getValue()))
            .forEach(entry -> all.add(path + "." + entry.getKey()));
      }
    }
    return List.copyOf(all);
  }

  private static String values(Change change, String path) {
    JsonNode before = Change.at(change.before(), path);
    JsonNode after = Change.at(change.after(), path);
    return change.isSensitive(path)
            || change.isUnknown(path)
            || before.isContainerNode()
            || after.isContainerNode()
        ? ""
        : ": " + shown(before) + " -> " + shown(after);
  }

  private static String shown(JsonNode value) {
    return value.isMissingNode() ? "null" : value.toString();
  }
}
