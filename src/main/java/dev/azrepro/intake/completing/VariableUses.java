package dev.azrepro.intake.completing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azrepro.arm.Emulator;
import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.Expr.Kind;
import dev.azrepro.hcl.Hcl;
import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.intake.completing.Shape.Claim;
import dev.azrepro.intake.reading.Notes;
import dev.azrepro.steps.IssueFile.Guess;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Infers values for the variables and locals that steps use and do not declare. One whose use would
 * accept null gets null, and one that decides whether a resource or block exists gets what makes it
 * exist.
 */
final class VariableUses {
  private static final String KEEP_THE_TYPE =
      "try|coalesce(list)?|merge|concat|distinct|compact|sort|(non)?sensitive|lower|upper|trimspace"
          + "|to(map|string|number|bool)";

  /** What a use takes: how badly, a fitting value, one element of it, and what leaves it unset. */
  private record Want(Claim claim, String value, String element, String unset) {
    Want(Claim claim, String value, String element) {
      this(claim, value, element, "null");
    }

    static final Want ANYTHING = new Want(Claim.NONE, "null", "");
    static final Want VAGUE = new Want(Claim.VAGUE, "", "");

    static Want exactly(String value) {
      return new Want(Claim.DECISIVE, value, "");
    }
  }

  private final Provider provider;
  private final ReportedParts reportedParts;
  private final Corrections corrections;
  private final Map<String, String> given;
  private final Notes notes;
  private final Map<String, Shape> shapes = new LinkedHashMap<>();
  private final Map<String, Expr> locals = new HashMap<>();
  private final Set<String> valued = new HashSet<>();
  private final Set<String> followed = new HashSet<>();
  private final Set<Shape> guessedIterators = new HashSet<>();
  private boolean usedGuess;

  VariableUses(
      Provider provider,
      ReportedParts reportedParts,
      Corrections corrections,
      Map<String, String> given,
      Notes notes) {
    this.provider = provider;
    this.reportedParts = reportedParts;
    this.corrections = corrections;
    this.given = given;
    this.notes = notes;
  }

  /** Learns from every use in a step. */
  void study(Node step) {
    locals.clear();
    valued.clear();
    step.blocks("locals").forEach(b -> b.arguments().forEach(a -> locals.put(a.name(), a.value())));
    step.blocks("variable").stream()
        .filter(v -> v.has("default"))
        .forEach(v -> valued.add(v.label(0)));
    step.blocks("variable").stream()
        .filter(v -> !v.has("default"))
        .forEach(v -> shape("var." + v.label(0)));
    for (Node top : step.blocks()) {
      if (!top.type.matches("variable|terraform|moved|removed")) {
        study(Place.of(top, provider), top, Map.of());
      }
    }
  }

  /** The guess that is listed for an argument whose value rests on a guessed variable. */
  static Guess dependence(Place argument) {
    return new Guess(argument.top().address(), argument.path(), "depends on a guessed value", true);
  }

  /** What is known of each missing value, by its address. */
  Map<String, Shape> shapes() {
    return shapes;
  }

  private void study(Place place, Node block, Map<String, Shape> outer) {
    Map<String, Shape> scope = new HashMap<>(outer);
    boolean dynamic = block.type.equals("dynamic");
    Optional<Argument> loop =
        block.argument("for_each").filter(a -> dynamic || place.path().isEmpty());
    var iterator = new Shape("");
    if (loop.isPresent()) {
      usedGuess = false;
      Shape element =
          iterate(loop.get().value(), reportedParts.elementsFor(block.name()), false, outer);
      scope.put(dynamic ? Reference.iterator(block) : "each", iterator.withField("value", element));
      if (usedGuess) {
        guessedIterators.add(iterator);
      }
    }
    // The reporter would not write a block of nothing but nulls, and the provider misreads one.
    boolean hollow =
        !place.path().isEmpty()
            && block.body().items.stream()
                .allMatch(
                    item ->
                        item instanceof Argument it
                            && place.argument(it.name()).isOptional()
                            && resolve(it.value(), scope).isPresent());
    for (Argument argument : block.body().arguments()) {
      Place at = place.argument(argument.name());
      if (argument != loop.orElse(null) && !at.path().equals("lifecycle.ignore_changes")) {
        followed.clear();
        usedGuess = false;
        infer(argument.value(), want(at, hollow), scope);
        if (usedGuess && argument.guess == null && place.top().isResource()) {
          notes.guesses.add(dependence(at));
        }
      }
    }
    for (Node inner : block.body().blocks()) {
      study(place.block(inner.name()), inner, scope);
    }
    // Only the keys of a list are numbers.
    if (dynamic && loop.isPresent() && iterator.field("key").source(null).equals("1")) {
      iterate(loop.get().value(), 1, true, outer);
    }
  }

  private Want want(Place place, boolean needed) {
    if (place.path().equals("count")) {
      return Want.exactly("1");
    } else if (place.top().type.matches("locals|output")) {
      return Want.ANYTHING;
    } else if (place.top().type.equals("provider")) {
      boolean subscription = place.path().equals("subscription_id");
      return new Want(
          subscription ? Claim.NEEDED : Claim.OPTIONAL,
          subscription ? Hcl.quote(Emulator.SUBSCRIPTION) : "null",
          "");
    }
    JsonNode type = place.schema().path("type");
    String element = Dummies.scalar(place, type.isArray() ? type.path(1).asText() : type.asText());
    Optional<String> known = corrections.value(place).or(() -> reportedParts.reportedValue(place));
    if (known.isPresent()) {
      return new Want(Claim.DECISIVE, known.get(), element);
    }
    boolean optional =
        place.isOptional()
            && !needed
            && !reportedParts.mentions(place)
            && !corrections.needs(place)
            && !Dummies.isAlsoNeeded(place)
            // Modules leave their names optional, and then demand one of them.
            && !(place.top().type.equals("module") && place.name().matches(".*(name|prefix)"));
    String unset = place.schema().path("default").asText("null");
    return new Want(optional ? Claim.OPTIONAL : Claim.NEEDED, Dummies.of(place), element, unset);
  }

  private void infer(Expr use, Want want, Map<String, Shape> scope) {
    Optional<Shape> shape = resolve(use, scope);
    if (shape.isPresent()) {
      if (want.claim() == Claim.OPTIONAL && want.value().startsWith("[")) {
        shape.get().fits(want.value());
      }
      shape
          .get()
          .suggest(want.claim(), want.claim() == Claim.OPTIONAL ? want.unset() : want.value());
      return;
    }
    Optional<Expr> local = declaredLocal(use);
    if (local.isPresent()) {
      infer(local.get(), want, Map.of());
      return;
    }
    switch (use.kind()) {
      case TEMPLATE ->
          use.parts().forEach(p -> infer(p, use.parts().size() == 1 ? want : Want.VAGUE, scope));
      case TUPLE -> {
        Want each =
            want.element().isEmpty() ? Want.VAGUE : new Want(Claim.NEEDED, want.element(), "");
        use.parts().forEach(part -> infer(part, each, scope));
      }
      case OPERATION -> inferOperation(use, want, scope);
      case CALL -> inferCall(use, want, scope);
      case FOR -> inferLoop(use, 1, scope);
      default -> use.parts().forEach(part -> infer(part, Want.VAGUE, scope));
    }
  }

  private void inferOperation(Expr use, Want want, Map<String, Shape> scope) {
    boolean truth = !want.value().equals("false");
    switch (use.text()) {
      case "(" -> infer(use.part(0), want, scope);
      case "?" -> {
        infer(use.part(0), Want.exactly(String.valueOf(!isEmpty(use.part(1)))), scope);
        use.parts().stream().skip(1).forEach(branch -> infer(branch, want, scope));
      }
      case "!" -> infer(use.part(0), Want.exactly(String.valueOf(!truth)), scope);
      case "&&", "||" ->
          use.parts().forEach(p -> infer(p, Want.exactly(String.valueOf(truth)), scope));
      case "==", "!=" -> {
        Expr other = use.part(1);
        boolean constant = other.kind() == Kind.TEXT || other.kind() == Kind.LITERAL;
        boolean equal = truth == use.text().equals("==");
        String value = other.kind() == Kind.TEXT ? Hcl.quote(other.text()) : other.text();
        infer(use.part(0), constant && equal ? Want.exactly(value) : Want.VAGUE, scope);
        infer(other, Want.VAGUE, scope);
      }
      default -> use.parts().forEach(part -> infer(part, new Want(Claim.NEEDED, "1", ""), scope));
    }
  }

  private void inferCall(Expr call, Want want, Map<String, Shape> scope) {
    Want needed =
        want.claim() == Claim.NONE || want.claim() == Claim.VAGUE
            ? Want.VAGUE
            : new Want(ObjectUtils.max(Claim.NEEDED, want.claim()), want.value(), want.element());
    for (int i = 0; i < call.parts().size(); i++) {
      Expr argument = call.part(i);
      if (call.text().matches(KEEP_THE_TYPE)) {
        infer(argument, call.text().equals("try") ? want : needed, scope);
      } else if ((call.text().matches("toset|tolist|flatten|element|length|contains|slice|one")
              && i == 0)
          || (call.text().equals("join") && i == 1)) {
        Shape element = iterate(argument, 1, !call.text().equals("length"), scope);
        if (!want.element().isEmpty()) {
          element.suggest(Claim.NEEDED, want.element());
        }
      } else if (call.text().equals("lookup") && i == 0 && call.parts().size() > 1) {
        Optional<Shape> map = resolve(argument, scope);
        Optional<String> key = call.part(1).string();
        if (map.isPresent() && call.parts().size() > 2) {
          map.get().suggest(Claim.NEEDED, "{}");
        }
        if (map.isPresent()
            && key.isPresent()
            && (call.parts().size() == 2 || want.claim().compareTo(Claim.NEEDED) >= 0)) {
          map.get().field(key.get()).suggest(needed.claim(), needed.value());
        } else if (map.isEmpty()) {
          infer(argument, Want.VAGUE, scope);
        }
      } else if (call.text().matches("keys|values")) {
        iterate(argument, 1, false, scope);
      } else if (call.text().startsWith("cidr")) {
        infer(argument, new Want(Claim.NEEDED, i == 0 ? "\"10.0.0.0/16\"" : "1", ""), scope);
      } else {
        infer(argument, Want.VAGUE, scope);
      }
    }
  }

  /** Makes an expression a collection that is not empty, and gives the shape of its elements. */
  private Shape iterate(Expr collection, int size, boolean list, Map<String, Shape> scope) {
    Optional<Shape> shape = resolve(collection, scope);
    if (shape.isPresent()) {
      shape.get().holds(size, list);
      return shape.get().element();
    }
    Optional<Expr> local = declaredLocal(collection);
    List<Expr> parts = collection.parts();
    if (local.isPresent()) {
      return iterate(local.get(), size, list, Map.of());
    } else if (collection.is(Kind.OPERATION, "?") && parts.size() == 3) {
      boolean first = !isEmpty(parts.get(1));
      infer(parts.get(0), Want.exactly(String.valueOf(first)), scope);
      infer(parts.get(first ? 2 : 1), Want.ANYTHING, scope);
      return iterate(parts.get(first ? 1 : 2), size, true, scope);
    } else if (!parts.isEmpty()
        && (collection.is(Kind.OPERATION, "(")
            || (collection.kind() == Kind.CALL
                && collection.text().matches("toset|tolist|tomap|try|coalesce|distinct")))) {
      parts.stream().skip(1).forEach(part -> infer(part, Want.ANYTHING, scope));
      return iterate(
          parts.get(0), size, list || collection.text().matches("toset|tolist|distinct"), scope);
    } else if (collection.kind() == Kind.FOR) {
      return inferLoop(collection, size, scope);
    }
    infer(collection, Want.VAGUE, scope);
    boolean wrapsOne =
        (collection.kind() == Kind.TUPLE || collection.kind() == Kind.SPLAT) && parts.size() == 1;
    return (wrapsOne ? resolve(parts.get(0), scope) : Optional.<Shape>empty())
        .orElseGet(() -> new Shape(""));
  }

  private Shape inferLoop(Expr loop, int size, Map<String, Shape> outer) {
    List<String> names = loop.bound();
    Map<String, Shape> scope = new HashMap<>(outer);
    scope.put(names.get(0), new Shape(""));
    Shape element = iterate(loop.part(0), size, names.size() == 1, outer);
    scope.put(names.get(names.size() - 1), element);
    loop.parts().stream().skip(1).forEach(part -> infer(part, Want.VAGUE, scope));
    boolean passesOn =
        loop.parts().stream()
            .skip(1)
            .anyMatch(part -> part.is(Kind.NAME, names.get(names.size() - 1)));
    return passesOn ? element : new Shape("");
  }

  /** The made-up value, or the part of it, that an expression reads. */
  private Optional<Shape> resolve(Expr use, Map<String, Shape> scope) {
    if (use.kind() == Kind.NAME) {
      usedGuess |= guessedIterators.contains(scope.get(use.text()));
      return Optional.ofNullable(scope.get(use.text()));
    }
    if (use.kind() == Kind.ATTRIBUTE
        && use.part(0).kind() == Kind.NAME
        && !scope.containsKey(use.part(0).text())) {
      String space = use.part(0).text();
      boolean lacks =
          space.equals("var")
              ? !valued.contains(use.text())
              : space.equals("local") && !locals.containsKey(use.text());
      usedGuess |= lacks && !(space.equals("var") && given.containsKey(use.text()));
      return lacks ? Optional.of(shape(space + "." + use.text())) : Optional.empty();
    }
    if (use.is(Kind.CALL, "element") && !use.parts().isEmpty()) {
      return resolve(use.part(0), scope).map(list -> iterate(use.part(0), 1, true, scope));
    }
    if (use.kind() != Kind.ATTRIBUTE && use.kind() != Kind.INDEX) {
      return Optional.empty();
    }
    Optional<Shape> whole = resolve(use.part(0), scope);
    if (whole.isEmpty() || use.kind() == Kind.ATTRIBUTE) {
      return whole.map(shape -> shape.field(use.text()));
    }
    Expr key = use.part(1);
    if (key.kind() == Kind.TEXT) {
      return Optional.of(whole.get().field(key.text()));
    }
    boolean numbered = key.kind() == Kind.LITERAL || key.root().is(Kind.NAME, "count");
    infer(key, Want.exactly(Hcl.quote(Shape.key(0))), scope);
    whole.get().holds(key.text().matches("\\d") ? Integer.parseInt(key.text()) + 1 : 1, numbered);
    return Optional.of(whole.get().element());
  }

  /** A declared local passes its uses on to its own value, once for each argument. */
  private Optional<Expr> declaredLocal(Expr use) {
    boolean isLocal = use.kind() == Kind.ATTRIBUTE && use.part(0).is(Kind.NAME, "local");
    return isLocal && followed.size() < 10 && followed.add(use.text())
        ? Optional.ofNullable(locals.get(use.text()))
        : Optional.empty();
  }

  private Shape shape(String address) {
    return shapes.computeIfAbsent(address, Shape::new);
  }

  private static boolean isEmpty(Expr value) {
    return switch (value.kind()) {
      case LITERAL -> value.text().equals("0") || value.text().equals("null");
      case TUPLE, OBJECT -> value.parts().isEmpty();
      case CALL -> value.parts().size() == 1 && isEmpty(value.part(0));
      default -> false;
    };
  }
}
