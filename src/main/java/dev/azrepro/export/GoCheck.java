package dev.azrepro.export;

import dev.azrepro.judge.SideEffect;
import dev.azrepro.result.Finding;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.Plan;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One thing that a test's step can ask of a fixed build. Each can also be asked of a cell that has
 * run, which is how the checks are chosen that tell the bad build from the good.
 */
record GoCheck(Place place, String source, Predicate<PlayedCell> holds) {

  /** Where in a step the check stands. */
  enum Place {
    BEFORE_APPLY,
    STATE,
    AFTER_APPLY,
    /** The testing library makes it of every step. */
    IMPLIED
  }

  /**
   * What the right behaviour may look like for a kind of fault.
   *
   * @param value that the attribute should have after the step, if that is known
   * @param possible the side effects whose usual mending may be asked for
   */
  static List<GoCheck> candidates(
      TestedFault fault, int step, Optional<String> value, Predicate<SideEffect> possible) {
    String address = fault.address();
    String name = address.endsWith("]") ? Go.string(address) : "data.ResourceName";
    Function<PlayedCell, Optional<Change>> before =
        cell -> cell.planBefore(step).flatMap(plan -> plan.change(address));
    Function<PlayedCell, Optional<Change>> after =
        cell -> cell.planAfter(step).flatMap(plan -> plan.change(address));
    GoCheck emptyPlan =
        new GoCheck(
            Place.IMPLIED, "", cell -> cell.planAfter(step).filter(Plan::isEmpty).isPresent());
    GoCheck settles = action(Place.AFTER_APPLY, name, after, Change.Action.NO_OP, true);
    GoCheck unchanged = action(Place.BEFORE_APPLY, name, before, Change.Action.NO_OP, true);
    GoCheck changed = action(Place.BEFORE_APPLY, name, before, Change.Action.NO_OP, false);
    GoCheck kept = action(Place.BEFORE_APPLY, name, before, Change.Action.REPLACE, false);
    GoCheck replaced = action(Place.BEFORE_APPLY, name, before, Change.Action.REPLACE, true);
    GoCheck unknown =
        new GoCheck(
            Place.BEFORE_APPLY,
            "plancheck.ExpectUnknownValue(%s, tfjsonpath.New(%s))"
                .formatted(name, Go.string(fault.attribute())),
            cell ->
                before
                    .apply(cell)
                    .filter(change -> change.isUnknown(fault.attribute()))
                    .isPresent());
    Stream<GoCheck> arrives =
        value.stream()
            .map(
                wanted ->
                    new GoCheck(
                        Place.STATE,
                        "check.That(data.ResourceName).Key(%s).HasValue(%s)"
                            .formatted(Go.string(fault.attribute()), Go.string(wanted)),
                        cell ->
                            Change.at(cell.stateAfter(step).attributes(address), fault.attribute())
                                .asText()
                                .equals(wanted)));
    Finding.Kind kind = fault.kind();
    if (kind == null || fault.output()) {
      return List.of(emptyPlan);
    }
    return switch (kind) {
      case ERROR, CRASH ->
          List.of(
              new GoCheck(
                  Place.IMPLIED,
                  "",
                  cell ->
                      cell.commands(step).stream()
                          .allMatch(command -> command.outcome().succeeded())));
      case PERPETUAL_DIFF -> Stream.concat(arrives, Stream.of(settles)).toList();
      case IGNORED_EDIT -> Stream.concat(arrives, Stream.of(changed, settles)).toList();
      case REPLACEMENT ->
          List.of(kept, action(Place.AFTER_APPLY, name, after, Change.Action.REPLACE, false));
      case UPGRADE_DIFF, AZURE_DIFF -> List.of(unchanged);
      case UNNOTICED_DELETION, UNNOTICED_CHANGE -> List.of(changed);
      case SIDE_EFFECT ->
          Stream.of(
                  Stream.of(settles),
                  Stream.of(unknown).filter(check -> possible.test(SideEffect.UNANNOUNCED_VALUE)),
                  Stream.of(replaced).filter(check -> possible.test(SideEffect.SECOND_RESOURCE)))
              .flatMap(checks -> checks)
              .toList();

      case IMPORT_DIFF, CREATE_DIFF, MISREAD_VALUE, EMULATOR_GAP -> List.of();
    };
  }

  private static GoCheck action(
      Place place,
      String name,
      Function<PlayedCell, Optional<Change>> change,
      Change.Action action,
      boolean wanted) {
    return new GoCheck(
        place,
        "%s(%s, plancheck.ResourceAction%s)"
            .formatted(
                wanted ? "plancheck.ExpectResourceAction" : "helpers.IsNotResourceAction",
                name,
                action == Change.Action.NO_OP ? "Noop" : "Replace"),
        cell ->
            change
                .apply(cell)
                .map(planned -> (planned.action() == action) == wanted)
                .orElse(!wanted));
  }
}
