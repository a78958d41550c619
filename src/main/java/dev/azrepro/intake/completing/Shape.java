package dev.azrepro.intake.completing;

import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.Expr.Kind;
import dev.azrepro.hcl.Hcl;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the uses of an undeclared value say about it, from which a value is made up. */
final class Shape {
  private static final List<String> KEYS = List.of("one", "two", "three", "four", "five", "six");
  private static final int MAX_VALUES = 2000;

  /** How much a use's suggestion counts. The first of the strongest wins. */
  enum Claim {
    NONE,
    /** The use would accept null. */
    OPTIONAL,
    /** The use needs a value, but only the value's own name says what kind. */
    VAGUE,
    NEEDED,
    /** Only this value keeps a resource or block in the plan. */
    DECISIVE
  }

  private final String name;
  private final Map<String, Shape> fields = new LinkedHashMap<>();
  private @Nullable Shape element;
  private boolean isList;
  private int size = 1;
  private Claim claim = Claim.NONE;
  private String value = "null";
  private @Nullable String fitting;

  Shape(String name) {
    this.name = name;
  }

  Shape field(String field) {
    return fields.computeIfAbsent(field, unused -> new Shape(name + "." + field));
  }

  Shape withField(String field, Shape shape) {
    fields.put(field, shape);
    return this;
  }

  Shape element() {
    if (element == null) {
      element = new Shape(name);
    }
    return element;
  }

  /** Says that this is a collection with at least so many elements. */
  void holds(int elements, boolean list) {
    element();
    size = Math.max(size, elements);
    isList |= list;
  }

  void suggest(Claim strength, String source) {
    if (strength.compareTo(claim) > 0) {
      claim = strength;
      value = strength == Claim.VAGUE ? Objects.requireNonNullElse(fitting, byName("")) : source;
    }
  }

  /** Says what would fit a use that accepts null, should the value turn out to be needed. */
  void fits(String source) {
    fitting = source;
  }

  /** A value of this shape, and of the variable's declared type if it has one. */
  String source(@Nullable Expr type) {
    return source(type, 0, new int[1]);
  }

  private String source(@Nullable Expr type, int index, int[] written) {
    String kind = type == null ? "" : type.text();
    Expr inner = type == null || type.parts().isEmpty() ? null : type.part(0);
    if (++written[0] > MAX_VALUES) {
      return "null";
    } else if (kind.equals("optional")) {
      return source(inner, index, written);
    } else if (!fields.isEmpty() || kind.equals("object")) {
      return object(kind, inner, index, written);
    } else if (element != null) {
      List<String> items = new ArrayList<>();
      boolean list = kind.matches("list|set") || (isList && !kind.equals("map"));
      for (int i = 0; i < size; i++) {
        element.suggest(Claim.VAGUE, "");
        items.add((list ? "" : key(i) + " = ") + element.source(inner, i, written));
      }
      return list ? "[" + String.join(", ", items) + "]" : "{ " + String.join(", ", items) + " }";
    } else if (claim == Claim.VAGUE && !kind.isEmpty()) {
      return byName(kind);
    }
    // The elements of a set must differ.
    return index > 0 && value.matches("\"[\\w.]+\"")
        ? "\"" + key(index) + value.substring(1)
        : value;
  }

  private String object(String kind, @Nullable Expr inner, int index, int[] written) {
    for (int i = 0;
        kind.equals("object") && inner != null && i + 1 < inner.parts().size();
        i += 2) {
      Expr type = inner.part(i + 1);
      Shape field = field(inner.part(i).text());
      // The default in the type is the reporter's own value.
      if (type.is(Kind.CALL, "optional")
          && field.fields.isEmpty()
          && field.element == null
          && field.claim.compareTo(type.parts().size() > 1 ? Claim.DECISIVE : Claim.VAGUE) < 0) {
        fields.remove(inner.part(i).text());
      }
    }
    return fields.entrySet().stream()
        .map(
            field -> {
              Expr type =
                  kind.equals("object") && inner != null
                      ? inner.get(field.getKey()).orElse(null)
                      : inner;
              String key =
                  field.getKey().matches("[a-zA-Z_]\\w*") && !field.getKey().equals("for")
                      ? field.getKey()
                      : Hcl.quote(field.getKey());
              return key + " = " + field.getValue().source(type, index, written);
            })
        .collect(Collectors.joining("\n", "{\n", "\n}"));
  }

  private String byName(String kind) {
    Optional<String> text = Dummies.byPath(name);
    return switch (kind) {
      case "bool" -> "true";
      case "number" -> text.filter(number -> number.matches("\\d+")).orElse("1");
      case "list", "set", "tuple" -> "[]";
      case "map" -> "{}";
      default -> Hcl.quote(text.orElse("example"));
    };
  }

  static String key(int index) {
    return index < KEYS.size() ? KEYS.get(index) : "item" + (index + 1);
  }
}
