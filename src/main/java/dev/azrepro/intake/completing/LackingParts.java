package dev.azrepro.intake.completing;

import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Item;
import dev.azrepro.hcl.editing.Item.When;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.steps.Symptom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A release may have the bug, and lack something that has nothing to do with it. */
record LackingParts(ReportedParts reportedParts, Provider provider) {

  List<Node> leftOutOf(List<Node> steps) {
    List<Node> copies = steps.stream().map(Node::copy).toList();
    copies.stream()
        .flatMap(step -> step.blocks().stream())
        .filter(top -> top.isResource() || top.isData())
        .forEach(top -> Place.of(top, provider).eachBlock(top, this::dropWhatIsLacking));
    return copies;
  }

  /** Whether the report complains of a lack, and does not say of what. */
  private boolean mayBeAny() {
    Symptom symptom = reportedParts.symptom();
    return symptom != null && symptom.tellsOfALack() && symptom.texts().size() == 1;
  }

  private void dropWhatIsLacking(Place block, Node body) {
    List<String> dropped = new ArrayList<>();
    for (Item item : block.schema().isMissingNode() ? List.<Item>of() : List.copyOf(body.items)) {
      if (block.knows(item.name())
          || Node.META.contains(item.name())
          || Pruning.COMMANDS.contains(item.name())) {
        continue;
      }
      Place place = block.argument(item.name());
      Optional<Item> successor =
          item instanceof Argument argument
              ? Renames.successorName(place, block)
                  .flatMap(name -> Renames.successor(argument, body, name))
              : Optional.empty();
      boolean matters =
          reportedParts.isAbout(place)
              || mayBeAny()
              || item.when != When.ALWAYS
              || (item instanceof Node inner
                  && inner.parts().stream()
                      .anyMatch(part -> reportedParts.isAbout(place.argument(part.name()))));
      if (successor.isPresent() || !matters) {
        successor.ifPresent(other -> body.items.add(body.items.indexOf(item), other));
        body.items.remove(item);
        dropped.add(item.name());
      }
    }
    if (!dropped.isEmpty()) {
      body.guess = "without " + String.join(", ", dropped) + ", which this release lacks";
    }
  }
}
