package dev.azrepro.hcl.editing;

import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.Parser;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code name = value}, where the value always parses. */
public final class Argument extends Item {
  /** The guess on a value that is there only so that the step has an edit. */
  public static final String INVENTED_EDIT = "the report names the edit, but not its values";

  /** The guess on a value that the report has elsewhere than in its configuration. */
  public static final String REPORTED = "taken from the report's output or words";

  private final String name;
  private String source;
  private Expr value;

  /** Whether the report's value was unreadable or elided, so that this one only holds its place. */
  public boolean elided;

  /** What releases that lack this argument get in its place. */
  public @Nullable Successor successor;

  /**
   * The other branch of an {@code #if}.
   *
   * @param condition for an {@code #if}: that a release has the argument
   * @param item null where the argument has gone
   */
  public record Successor(String condition, @Nullable Item item) {}

  public Argument(String name, String source) {
    this.name = name;
    this.source = source;
    value = Parser.expression(source);
  }

  public static Argument guessed(String name, String source, String guess) {
    var argument = new Argument(name, source);
    argument.guess = guess;
    return argument;
  }

  @Override
  public String name() {
    return name;
  }

  public String source() {
    return source;
  }

  public String source(Expr part) {
    return source.substring(part.start(), part.end());
  }

  public Expr value() {
    return value;
  }

  /** The opposite of a switch, or the number after this one, as source text. */
  public Optional<String> nextValue() {
    if (source.matches("true|false")) {
      return Optional.of(String.valueOf(source.equals("false")));
    }
    return source.matches("\\d{1,9}")
        ? Optional.of(String.valueOf(Integer.parseInt(source) + 1))
        : Optional.empty();
  }

  public void set(String newSource, String why) {
    value = Parser.expression(newSource);
    source = newSource;
    guess = why;
    elided = false;
  }

  /** Replaces parts of the value, none of which lies within another. */
  public void replace(Map<Expr, String> replacements, String why) {
    if (replacements.isEmpty()) {
      return;
    }
    var text = new StringBuilder(source);
    replacements.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getKey().start()))
        .forEach(
            entry -> text.replace(entry.getKey().start(), entry.getKey().end(), entry.getValue()));
    set(text.toString().replaceAll("(?<!\\$)\\$\\{\"([\\w./-]+)\"}", "$1"), why);
  }

  @Override
  public Argument copy() {
    Argument copy = like(new Argument(name, source));
    copy.elided = elided;
    return copy;
  }
}
