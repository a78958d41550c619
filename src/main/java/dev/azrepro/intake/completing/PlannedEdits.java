package dev.azrepro.intake.completing;

import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Item;
import dev.azrepro.hcl.editing.Item.When;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.hcl.editing.Printer;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.intake.reading.PlannedChange;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Carries the values of a quoted plan over into the configuration that it is the plan of. */
public record PlannedEdits(IssueFacts facts, Provider provider) {

  /** Where a change belongs: the resource, and the path from there. */
  private record Target(Place top, List<String> blocks, Place place) {}

  /** Marks the plan's changes as an edit, of which the configuration may show either side. */
  void markAsEdit(Node configuration) {
    List<PlannedChange> telling = facts.tellingChanges();
    for (PlannedChange change : facts.draft().plan()) {
      target(configuration, change)
          .filter(found -> change.isExact() && !change.isOfCaseAlone())
          // The rest of a plan also holds defaults, and what Azure filled in.
          .filter(
              found ->
                  telling.contains(change) || (change.after() != null && !shown(found).isEmpty()))
          .ifPresent(found -> mark(found, change));
    }
  }

  /**
   * Marks as the edit what an earlier plan changed, before the one that the report complains of.
   */
  void markApplied(Node configuration) {
    markAll(
        facts.draft().plans().applied().stream().filter(PlannedChange::isExact).toList(),
        configuration);
  }

  /** Two plans may stand in one paste, of which the first is the edit. */
  void markFirstAsEdit(Node configuration) {
    markAll(
        facts.tellingChanges().stream().filter(PlannedChange::isExact).limit(1).toList(),
        configuration);
    fillIn(configuration);
  }

  private void markAll(List<PlannedChange> changes, Node configuration) {
    changes.forEach(
        change -> target(configuration, change).ifPresent(found -> mark(found, change)));
  }

  /** Whether the report tells of another edit than the change that it complains of. */
  boolean followsAnotherEdit(Node configuration) {
    Node told = configuration.copy();
    facts.markToldEdits(told);
    List<String> edited =
        told.parts().stream().filter(item -> item.when != When.ALWAYS).map(Item::name).toList();
    // A failure follows from the plan, and never the plan from it.
    return !facts.isAboutAFailure()
        && !edited.isEmpty()
        && facts.tellingChanges().stream()
            .allMatch(change -> Collections.disjoint(change.path(), edited));
  }

  /** Puts the output's values where the configuration leaves them out or to a variable. */
  void fillIn(Node configuration) {
    fillIn(facts.shownValues().stream().filter(PlannedChange::isExact).toList(), configuration);
  }

  /** The same for the values that a plan shows around its changes. */
  void fillInWhatStays(Node configuration) {
    fillIn(facts.draft().plans().unchanged(), configuration);
  }

  private void fillIn(List<PlannedChange> shown, Node configuration) {
    for (PlannedChange change : shown) {
      String wanted = change.after();
      for (Item item : target(configuration, change).map(PlannedEdits::shown).orElse(List.of())) {
        if (item instanceof Argument argument
            && item.when == When.ALWAYS
            && wanted != null
            && !wanted.contains("/subscriptions/")
            && (argument.elided || isOpen(argument.value(), configuration))) {
          argument.set(wanted, Argument.REPORTED);
        }
      }
    }
  }

  /** Whether a value rests on something that the report does not give. */
  boolean isOpen(Expr value, Node configuration) {
    return value.contains(
        part -> {
          String space =
              part.kind() == Expr.Kind.ATTRIBUTE && part.part(0).kind() == Expr.Kind.NAME
                  ? part.part(0).text()
                  : "";
          return switch (space) {
            case "var" ->
                !facts.draft().values().containsKey(part.text())
                    && configuration.blocks("variable").stream()
                        .noneMatch(v -> v.label(0).equals(part.text()) && v.has("default"));
            case "local" ->
                configuration.blocks("locals").stream()
                    .flatMap(locals -> locals.argument(part.text()).stream())
                    .allMatch(
                        local ->
                            !local.source().contains("local.")
                                && local.source().contains("var.")
                                && isOpen(local.value(), configuration));
            case "each" ->
                configuration.blocks("resource").stream()
                    .flatMap(resource -> resource.argument("for_each").stream())
                    .anyMatch(
                        loop ->
                            !loop.source().contains("each.")
                                && isOpen(loop.value(), configuration));
            default -> false;
          };
        });
  }

  /** A copy of a step that asks for what Azure held; empty where that changes nothing. */
  public Optional<Node> askingFor(List<PlannedChange> changes, Node step) {
    Node copy = step.copy();
    markAll(changes, copy);
    return Optional.of(copy.phases()).filter(both -> both.size() > 1).map(both -> both.get(0));
  }

  /** The values that the provider lists for an argument, where it refuses a change's old one. */
  public List<String> choicesFor(PlannedChange change, Node step) {
    return askingFor(List.of(change), step).stream()
        .flatMap(asking -> provider.check(Printer.print(asking)).stream())
        .filter(error -> error.message().contains(change.name()))
        .flatMap(error -> new Complaint(error.message()).choices().stream())
        .toList();
  }

  private static void mark(Target target, PlannedChange change) {
    String before = change.before();
    String after = change.after();
    When only = after == null ? When.BEFORE : When.AFTER;
    List<Item> shown = shown(target);
    if (shown.size() > 1 || shown.stream().anyMatch(item -> item.when != When.ALWAYS)) {
      return;
    }
    Node holder =
        Fragments.within(
            target.top().top(),
            target.blocks(),
            before == null || after == null ? only : When.ALWAYS);
    Item item =
        !shown.isEmpty()
            ? shown.get(0)
            : change.isBlock()
                ? new Node(change.name())
                : Argument.guessed(
                    change.name(),
                    String.valueOf(after == null ? before : after),
                    Argument.REPORTED);
    if (shown.isEmpty()) {
      holder.items.add(item);
    }
    if (before == null || after == null) {
      item.when = only;
    } else if (item instanceof Argument argument) {
      holder.change(argument, before, after);
    }
  }

  /** Several, where a block on the way is repeated and any could be meant. */
  private static List<Item> shown(Target target) {
    List<Item> found = List.of(target.top().top());
    for (String name : target.place().path().split("\\.", -1)) {
      if (found.size() > 1) {
        return found;
      }
      found =
          found.stream()
              .flatMap(
                  item -> item instanceof Node block ? block.body().items.stream() : Stream.empty())
              .filter(item -> item.name().equals(name))
              .toList();
    }
    return found;
  }

  private Optional<Target> target(Node configuration, PlannedChange change) {
    String type = change.type() == null ? facts.draft().resource() : change.type();
    List<Node> ofType =
        configuration.blocks("resource").stream().filter(r -> r.label(0).equals(type)).toList();
    List<Node> meant =
        ofType.size() == 1
            ? ofType
            : ofType.stream().filter(r -> r.label(1).equals(change.label())).toList();
    if (meant.size() != 1) {
      return Optional.empty();
    }
    Place top = Place.of(meant.get(0), provider);
    return Fragments.home(top, change.path().get(0), 0)
        .map(
            blocks -> {
              blocks.addAll(change.path().subList(0, change.path().size() - 1));
              Place holder = top;
              for (String name : blocks) {
                holder = holder.block(name);
              }
              return new Target(
                  top,
                  blocks,
                  change.isBlock() ? holder.block(change.name()) : holder.argument(change.name()));
            })
        .filter(
            found ->
                change.isBlock()
                    ? !found.place().schema().isMissingNode()
                    : found.place().canBeSet() && !change.name().equals("id"));
  }
}
