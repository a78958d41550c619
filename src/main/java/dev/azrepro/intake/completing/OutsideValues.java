package dev.azrepro.intake.completing;

import dev.azrepro.hcl.Hcl;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.intake.reading.IssueFacts;
import dev.azrepro.intake.reading.PlannedChange;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a value that an argument could have in Azure, in place of the one in a step. */
public record OutsideValues(IssueFacts facts, Provider provider) {

  /**
   * For the first of some names that is an argument of the affected resource, as a plan would show
   * it.
   */
  public Optional<PlannedChange> in(Node step, List<String> names) {
    return step.blocks("resource").stream()
        .filter(top -> top.label(0).equals(facts.draft().resource()))
        .flatMap(
            top -> names.stream().flatMap(name -> of(step, Place.of(top, provider), name).stream()))
        .findFirst();
  }

  private Optional<PlannedChange> of(Node step, Place top, String name) {
    Optional<Place.Given> given =
        top.given().stream().filter(it -> it.place().name().equals(name)).findFirst();
    if (given.isEmpty()) {
      return Optional.of(top.argument(name))
          .filter(Place::isOptional)
          .map(
              place -> change(place, facts.valueOf(name).orElseGet(() -> Dummies.of(place)), null));
    }
    Place.Given own = given.get();
    return own.argument()
        .nextValue()
        .or(() -> choiceInTheText(step, own))
        .map(value -> change(own.place(), value, own.source()));
  }

  private Optional<String> choiceInTheText(Node step, Place.Given given) {
    return new PlannedEdits(facts, provider)
        .choicesFor(change(given.place(), Hcl.quote("?"), given.source()), step).stream()
            .filter(facts.firstPost()::contains)
            .map(Hcl::quote)
            .filter(choice -> !choice.equalsIgnoreCase(given.source()))
            .findFirst();
  }

  private static PlannedChange change(Place place, String inAzure, @Nullable String wanted) {
    return new PlannedChange(
        place.type(),
        place.top().label(1),
        List.of(place.path().split("\\.", -1)),
        inAzure,
        wanted,
        false,
        false);
  }
}
