package dev.azrepro.intake.reading;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * An argument or a block that a quoted plan changes. An absent side is null, and a block's is "{}".
 *
 * @param type null, as is the label, where the piece has no heading
 * @param path from the outermost block that the piece shows
 * @param before what Azure holds, as source text
 * @param after what the configuration asks for
 * @param forces whether it, or a block around it, forces a replacement
 */
public record PlannedChange(
    @Nullable String type,
    @Nullable String label,
    List<String> path,
    @Nullable String before,
    @Nullable String after,
    boolean isBlock,
    boolean forces) {
  static final String UNKNOWN = "(known after apply)";

  public String name() {
    return path.get(path.size() - 1);
  }

  /** Its name and, in a list of objects, those of the fields that change. */
  Stream<String> names() {
    List<String> was = String.valueOf(before).lines().toList();
    List<String> is = String.valueOf(after).lines().toList();
    return Stream.concat(
        Stream.of(name()),
        Stream.concat(was.stream(), is.stream())
            .filter(
                line ->
                    was.contains("{")
                        && !(was.contains(line) && is.contains(line))
                        && line.matches("[a-z_]++ *+=.*"))
            .map(line -> line.split("[ =]", 2)[0]));
  }

  /** Whether both sides can be written as configuration, and differ. */
  public boolean isExact() {
    return !Objects.equals(before, after)
        && Stream.of(before, after).filter(Objects::nonNull).allMatch(Repairs::parses);
  }

  /** Whether its sides have too little in common for one to be Azure's form of the other. */
  boolean isToAnotherValue() {
    String was = String.valueOf(before).replaceAll("\\W", "");
    String is = String.valueOf(after).replaceAll("\\W", "");
    return before != null
        && after != null
        && !Strings.CI.contains(was, is)
        && !Strings.CI.contains(is, was);
  }

  /** Such a difference is Azure's or the provider's doing, and no edit. */
  public boolean isOfCaseAlone() {
    return isExact() && before != null && before.equalsIgnoreCase(after);
  }

  /** The same change with another value before it. */
  public PlannedChange from(@Nullable String other) {
    return new PlannedChange(type, label, path, other, after, isBlock, forces);
  }

  boolean isUnknown() {
    return UNKNOWN.equals(after);
  }

  /** Whether one of the two is the other, or lies within it. */
  boolean overlaps(PlannedChange other) {
    int common = Math.min(path.size(), other.path.size());
    return Objects.equals(label, other.label)
        && Objects.equals(type, other.type)
        && path.subList(0, common).equals(other.path.subList(0, common));
  }
}
