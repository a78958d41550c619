package dev.azrepro.difference;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azrepro.difference.Difference.Kind;
import dev.azrepro.hcl.Addresses;
import dev.azrepro.judge.Leaves;
import java.util.ArrayList;
import java.util.List;

/** Differences in the values that Terraform holds after a command. */
final class StateDifferences {
  private StateDifferences() {}

  static List<Difference> between(StoredCommand old, StoredCommand now, ValueDiff values) {
    List<Difference> found = new ArrayList<>();
    for (String section : List.of("resources", "outputs")) {
      boolean output = section.equals("outputs");
      JsonNode olds = old.state().path(section);
      JsonNode news = now.state().path(section);
      for (String name : ValueDiff.keys(olds, news)) {
        String address = output ? "output." + name : name;
        String field = output ? "value" : "attributes";
        if (output || (olds.has(name) && news.has(name))) {
          found.addAll(
              ofValues(
                  now.step(),
                  Kind.STATE,
                  address,
                  olds.path(name).path(field),
                  news.path(name).path(field),
                  values));
        } else {
          found.add(
              new Difference(
                  now.step(),
                  Kind.STATE,
                  address,
                  "",
                  Difference.NOTHING,
                  Difference.NOTHING,
                  news.has(name) ? "is new in the state" : "is no longer in the state",
                  olds.has(name) && !Addresses.isData(name)));
        }
      }
    }
    return found;
  }

  /** Differences in one resource's values, whether they are held or planned. */
  static List<Difference> ofValues(
      int step, Kind kind, String address, JsonNode old, JsonNode now, ValueDiff values) {
    if (GeneratedValues.isHelper(address)) {
      return List.of();
    }
    return values.between(old, now).stream()
        .filter(
            changed ->
                matters(changed.from(), changed.to()) && matters(changed.to(), changed.from()))
        .map(
            changed -> {
              boolean unknown =
                  Difference.UNKNOWN.equals(changed.from())
                      || Difference.UNKNOWN.equals(changed.to());
              boolean had = !Leaves.isEmpty(changed.from());
              return new Difference(
                  step,
                  kind,
                  address,
                  changed.path(),
                  changed.from(),
                  changed.to(),
                  !had
                      ? "is now set"
                      : Leaves.isEmpty(changed.to()) ? "is no longer set" : "has another value",
                  had && !unknown);
            })
        .toList();
  }

  /** An attribute that one version lacks and the other leaves unset is the schema's news. */
  private static boolean matters(JsonNode one, JsonNode other) {
    return one.isMissingNode()
        ? !Leaves.isZero(other) && !Difference.UNKNOWN.equals(other)
        : !(Leaves.isEmpty(one) && Leaves.isEmpty(other));
  }
}
