package dev.azrepro.intake.completing;

import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.Expr.Kind;
import dev.azrepro.hcl.Hcl;
import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.hcl.editing.Printer;
import dev.azrepro.intake.reading.Notes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Settles references to blocks that a step does not declare. A constant stands in where it can,
 * since every resource that is made up can fail in a way of its own.
 */
record References(
    Node step, Provider provider, ReportedParts reportedParts, Required required, Notes notes) {
  private static final String UNDECLARED = "the report refers to it but does not declare it";

  /** Declares first, so that no constant stands in for a block that another reference needs. */
  void settle() {
    Place.eachArgument(step, provider, this::declareWhereNeeded);
    Place.eachArgument(step, provider, this::standIn);
    backDataSources();
    Place.eachArgument(step, provider, required::match);
  }

  private void declareWhereNeeded(Place place, Node holder, Argument argument) {
    if (place.path().equals("provider") || place.path().equals("providers")) {
      declareAliases(argument.value());
    }
    for (Reference reference :
        isOrdering(place) ? List.<Reference>of() : undeclared(place, argument)) {
      if (isDeclared(reference)) {
        continue;
      }

      if (reference.type().matches("azurerm_(client_config|subscription)") && reference.isData()) {
        declareData(reference);
      } else if ((required.canDeclare(reference.type())
              || required.parent(place).equals(Optional.of(reference.type())))
          && needsDeclaration(reference, place)) {
        Node block =
            reference.isData()
                ? declareData(reference)
                : required.declare(reference.type(), reference.label(), UNDECLARED);
        giveInstances(block, reference, argument, place.top());
      }
    }
  }

  private void standIn(Place place, Node holder, Argument argument) {
    List<Reference> references = undeclared(place, argument);
    if (references.isEmpty()) {
      return;
    }
    Set<String> addresses =
        references.stream().map(Reference::address).collect(Collectors.toCollection(TreeSet::new));
    if (isOrdering(place) || place.top().type.equals("output")) {
      dropOrdering(place, holder, argument, addresses);
      return;
    }
    Map<Expr, String> constants = new HashMap<>();
    for (Reference reference : references) {
      Optional<String> other = relabelled(reference);
      String source = argument.source(reference.whole());
      boolean alone = reference.whole().equals(argument.value());
      String value =
          constant(reference, place)
              .map(one -> reference.isSplat() ? "[" + one + "]" : one)
              .orElse(alone ? Dummies.of(place) : Dummies.scalar(place, "string"));
      constants.put(
          reference.whole(),
          other.map(address -> source.replace(reference.address(), address)).orElse(value));
      if (other.isEmpty()) {
        notes.missing.add("the declaration of " + reference.address());
      }
    }
    argument.replace(constants, "stands in for " + String.join(" and ", addresses));
  }

  private boolean needsDeclaration(Reference reference, Place place) {
    boolean isParent =
        required
            .parent(place)
            .filter(type -> type.equals(reference.type()) || Parents.of(place, provider).isEmpty())
            .isPresent();
    // A module may read the resource whose id it is given.
    boolean lookedUp =
        place.top().type.equals("module") && !reference.type().equals("azurerm_resource_group");
    return reportedParts.isAbout(place)
        || (relabelled(reference).isEmpty()
            && (isParent || lookedUp || constant(reference, place).isEmpty()));
  }

  private static boolean isOrdering(Place place) {
    return place.path().equals("depends_on")
        || place.path().equals("lifecycle.replace_triggered_by");
  }

  private void dropOrdering(Place place, Node holder, Argument argument, Set<String> addresses) {
    if (!isOrdering(place)) {
      step.items.remove(place.top());
      return;
    }
    String kept =
        argument.value().parts().stream()
            .filter(part -> Reference.in(part, Set.of()).stream().allMatch(this::isDeclared))
            .map(argument::source)
            .collect(Collectors.joining(", ", "[", "]"));
    if (argument.value().kind() == Kind.TUPLE) {
      argument.set(kept, "without the undeclared " + String.join(" and ", addresses));
    } else {
      holder.items.remove(argument);
    }
  }

  private List<Reference> undeclared(Place place, Argument argument) {
    if (place.path().equals("lifecycle.ignore_changes")
        || place.top().type.matches("moved|removed|variable|terraform")) {
      return List.of();
    }
    return Reference.in(argument.value(), Reference.iterators(place.top())).stream()
        .filter(reference -> !isDeclared(reference))
        .toList();
  }

  private boolean isDeclared(Reference reference) {
    return required.find(reference.address()).isPresent();
  }

  /** Reporters rename a block and miss a reference; one block of the type leaves no doubt. */
  private Optional<String> relabelled(Reference reference) {
    List<Node> sameType =
        step.blocks("resource").stream()
            .filter(block -> block.label(0).equals(reference.type()) && !block.madeUp)
            .toList();
    boolean fits =
        sameType.size() == 1
            && reference.instance() == null
            && !sameType.get(0).has("count")
            && !sameType.get(0).has("for_each");
    return fits && !refersTo(sameType.get(0), reference)
        ? Optional.of(sameType.get(0).address())
        : Optional.empty();
  }

  private static boolean refersTo(Node block, Reference reference) {
    return Printer.print(block).contains(reference.address());
  }

  private static Optional<String> constant(Reference reference, Place place) {
    if (reference.attribute().equals("id")) {
      boolean isObject = reference.type().startsWith("azuread_");
      return (isObject
              ? Optional.of(Dummies.guid(reference.address()))
              : Dummies.id(reference.type(), reference.label()))
          .map(Hcl::quote);
    }
    if (reference.attribute().isEmpty() || reference.type().isEmpty()) {
      return Optional.empty();
    }
    var source = new Node("resource", reference.type(), reference.label());
    boolean isList =
        reference.whole().kind() == Kind.ATTRIBUTE
            && (reference.attribute().matches("address_(space|prefixes)")
                || (place.schema().path("type").isArray()
                    && reference.attribute().matches(".*[^s]s")));
    String one = Dummies.scalar(new Place(source, reference.attribute(), place.schema()), "string");
    if (reference.attribute().matches("(object|principal|client|application)_id")) {
      one = Hcl.quote(Dummies.guid(reference.address()));
    }
    return Optional.of(isList ? "[" + one + "]" : one);
  }

  private Node declareData(Reference reference) {
    var data = new Node("data", reference.type(), reference.label());
    data.guess = UNDECLARED;
    step.items.add(data);
    return data;
  }

  private void declareAliases(Expr value) {
    value.walk(
        part -> {
          if (part.kind() == Kind.ATTRIBUTE
              && part.part(0).is(Kind.NAME, "azurerm")
              && step.blocks("provider").stream()
                  .noneMatch(p -> p.string("alias").equals(Optional.of(part.text())))) {
            var alias = new Node("provider", "azurerm");
            alias.guess = UNDECLARED;
            alias.items.add(new Argument("alias", Hcl.quote(part.text())));
            alias.items.add(new Node("features"));
            step.items.add(alias);
          }
        });
  }

  /** Gives a made-up block the instances that a reference picks from. */
  private void giveInstances(Node block, Reference reference, Argument argument, Node referrer) {
    Expr instance = reference.instance();
    if (instance == null) {
      String loop =
          "(?s).*(for_each|\\bin|values\\()\\s*"
              + Pattern.quote(reference.address())
              + "(?![\\w.]).*";
      if ((argument.name() + " " + argument.source()).matches(loop)) {
        block.items.add(
            0,
            Argument.guessed("for_each", "toset([" + Hcl.quote(Shape.key(0)) + "])", UNDECLARED));
      }
      return;
    }
    Expr key = reference.isSplat() ? instance : instance.part(1);
    if (reference.isSplat() || key.kind() == Kind.LITERAL || key.root().is(Kind.NAME, "count")) {
      String count =
          key.kind() == Kind.LITERAL && key.text().matches("\\d")
              ? "" + (Integer.parseInt(key.text()) + 1)
              : "1";
      block.items.add(0, Argument.guessed("count", count, UNDECLARED));
    } else {
      String keys =
          loopOf(key.root().text(), referrer).orElse("toset([" + argument.source(key) + "])");
      block.items.add(0, Argument.guessed("for_each", keys, UNDECLARED));
    }
    distinguish(block);
  }

  private static void distinguish(Node block) {
    String key = block.has("count") ? "count.index" : "each.key";
    for (String text : block.string("name").stream().toList()) {
      String each = text.contains(".") ? "${" + key + "}." + text : text + "${" + key + "}";
      block.argument("name").ifPresent(name -> name.set('"' + each + '"', Required.REQUIRED));
    }
  }

  private static Optional<String> loopOf(String iterator, Node top) {
    List<Node> loops = new ArrayList<>(iterator.equals("each") ? List.of(top) : List.of());
    Reference.dynamicBlocks(top)
        .filter(block -> Reference.iterator(block).equals(iterator))
        .forEach(loops::add);
    return loops.stream()
        .flatMap(loop -> loop.argument("for_each").stream())
        .map(Argument::source)
        .findFirst();
  }

  /** A data source that had to stay reads a resource that is made up for it, or shown in part. */
  private void backDataSources() {
    for (Node data : step.blocks("data")) {
      String type = data.label(0);
      List<Node> shown =
          step.blocks("resource").stream()
              .filter(r -> r.label(0).equals(type) && !r.madeUp)
              .toList();
      if (shown.size() == 1 && areUntied(data, shown.get(0))) {
        if (shown.get(0).argument("name").filter(name -> name.madeUp).isEmpty()) {
          // Two configurations are pasted as one, of which the second reads what the first made.
          data.items.removeIf(item -> item.name().matches("name|resource_group_name"));
        }
        back(data, shown.get(0));
      } else if (!shown.isEmpty()
          || !provider.resourceTypes().contains(type)
          || type.matches("azurerm_(subscription|resource_group)")
          || (type.equals("azurerm_role_definition") && data.has("name"))) {
        required.fill(data);
      } else {
        back(data, required.declare(type, data.label(1), "read by " + data.address()));
      }
    }
  }

  /** Whether the report ties neither block to the other, and has one instance of the resource. */
  private static boolean areUntied(Node data, Node resource) {
    return !resource.has("count")
        && !resource.has("for_each")
        && !Printer.print(data).contains(resource.address())
        && !Printer.print(resource).contains(data.address());
  }

  private void back(Node data, Node resource) {
    String instance = "";
    for (Argument loop : data.arguments()) {
      if (loop.name().matches("count|for_each") && !resource.has(loop.name()) && data.has("name")) {
        resource.items.add(0, loop.copy());
        instance = loop.name().equals("count") ? "[count.index]" : "[each.key]";
        distinguish(resource);
      }
    }
    data.argument("provider")
        .filter(alias -> !resource.has("provider"))
        .ifPresent(alias -> resource.items.add(0, alias.copy()));
    for (Argument given : data.arguments()) {
      resource
          .argument(given.name())
          .filter(a -> !Node.META.contains(a.name()))
          .ifPresent(a -> a.set(given.source(), "as its data source has it"));
    }
    Place place = Place.of(data, provider);
    required.corrections().neededIn(place).forEach(name -> required.supply(resource, name));
    if (resource.madeUp) {
      // A data source can only misread what the resource has.
      Place.of(resource, provider).absentFrom(resource).stream()
          .filter(reportedParts::isAbout)
          .forEach(named -> required.supply(resource, named.name()));
    }
    // Whether an optional argument is given may be the point of a whole block.
    boolean whole = data.has("name") && !data.partial;
    for (Argument known : resource.arguments()) {
      if (!data.has(known.name())
          && known.name().matches("name|.*_name|.*_id")
          && (place.required().contains(known.name())
              || (place.argument(known.name()).isOptional()
                  && (!whole || required.corrections().needs(place.argument(known.name())))))) {
        data.items.add(
            Argument.guessed(
                known.name(), resource.address() + instance + "." + known.name(), "required"));
      }
    }
    required.fill(data);
    String others =
        data.argument("depends_on")
            .map(given -> given.source().replaceAll("^\\[|]$", ""))
            .orElse("");
    data.items.removeIf(item -> item.name().equals("depends_on"));
    data.items.add(
        Argument.guessed(
            "depends_on",
            "[" + resource.address() + (others.isBlank() ? "" : ", " + others) + "]",
            "it must exist first"));
  }
}
