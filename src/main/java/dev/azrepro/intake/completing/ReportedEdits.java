package dev.azrepro.intake.completing;

import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Item;
import dev.azrepro.hcl.editing.Item.When;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.intake.reading.IssueFacts;
import java.util.List;

/** Marks in a configuration the edit that a report shows or tells. The surest account counts. */
record ReportedEdits(IssueFacts facts, ReportedParts reportedParts, Provider provider) {
  void mark(Node whole) {
    var planned = new PlannedEdits(facts, provider);
    facts.draft().edits().forEach(item -> editSubject(whole, item));
    if (!whole.hasEdits()) {
      planned.markApplied(whole);
    }
    if (!whole.hasEdits() && facts.plansAnEdit() && !planned.followsAnotherEdit(whole)) {
      planned.markAsEdit(whole);
    }
    if (!whole.hasEdits()) {
      planned.fillIn(whole);
      facts.markToldEdits(whole);
    }
    if (!whole.hasEdits() && facts.plansAnEdit()) {
      facts.editsInComments().forEach(item -> editSubject(whole, item));
    }
    if (facts.plansAnEdit()) {
      facts.markAdditions(whole);
    }
  }

  /** With two blocks that could be meant, a guess might miss the bug and call it absent. */
  private void editSubject(Node configuration, Item item) {
    List<Place> meant =
        configuration.blocks().stream()
            .filter(block -> !block.isData() && reportedParts.isSubject(block))
            .map(block -> Place.of(block, provider))
            .filter(top -> Fragments.home(top, item.name(), 0).isPresent())
            .toList();
    if (meant.size() == 1) {
      Place top = meant.get(0);
      edit(
          Fragments.within(
              top.top(), Fragments.home(top, item.name(), 0).orElseThrow(), When.AFTER),
          item);
    }
  }

  /** A fragment is abridged, so what it does not show stays as it was. */
  private static void edit(Node holder, Item item) {
    List<Item> earlier = holder.items.stream().filter(i -> i.name().equals(item.name())).toList();
    if (earlier.isEmpty()) {
      Item added = item.copy();
      added.when = When.AFTER;
      holder.items.add(added);
    } else if (earlier.size() == 1) {
      if (earlier.get(0) instanceof Node block && item instanceof Node shown) {
        shown.body().items.forEach(inner -> edit(block.body(), inner));
      } else if (earlier.get(0) instanceof Argument before
          && item instanceof Argument after
          && !after.elided
          && !before.source().equals(after.source())) {
        holder.change(before, before.source(), after.source());
      }
    }
  }
}
