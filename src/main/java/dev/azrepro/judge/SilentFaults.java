package dev.azrepro.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azrepro.judge.Conversation.Write;
import dev.azrepro.judge.Observation.Origin;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.ConfigFiles;
import dev.azrepro.terraform.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the findings that show only where commands are set against each other. */
public final class SilentFaults {
  /**
   * The kinds that it and {@link MisreadValues} find. Sound steps may have them, so each is looked
   * for only on request.
   */
  public static final Set<Kind> KINDS =
      Set.of(
          Kind.IGNORED_EDIT,
          Kind.SIDE_EFFECT,
          Kind.IMPORT_DIFF,
          Kind.UNNOTICED_DELETION,
          Kind.CREATE_DIFF,
          Kind.AZURE_DIFF,
          Kind.UNNOTICED_CHANGE,
          Kind.MISREAD_VALUE);

  private final Provenance provenance = new Provenance();
  private final Conversation conversation = new Conversation();
  private final OutsideChanges outside = new OutsideChanges(this::originOfDiffs);
  private final IgnoredEdits edits;
  private final List<Observation> seen = new ArrayList<>();
  private final Map<String, Destroyed> destroyed = new HashMap<>();
  private List<AppliedUpdate> updates = List.of();

  /** A resource as it was before a destroy. */
  private record Destroyed(
      ConfigFiles configuration, Map<String, JsonNode> held, Set<String> written) {}

  private SilentFaults(Function<String, Optional<JsonNode>> schemas) {
    edits = new IgnoredEdits(schemas);
  }

  /**
   * A plan that succeeded and whose outcome has no {@link Plan} counts as empty.
   *
   * @param schemas gives the schema of a resource type
   */
  public static List<Observation> of(
      List<CommandRecord> commands, Function<String, Optional<JsonNode>> schemas) {
    var faults = new SilentFaults(schemas);
    for (int i = 0; i < commands.size(); i++) {
      faults.read(commands.get(i), commands.get(Math.max(0, i - 1)));
    }
    return List.copyOf(faults.seen);
  }

  private void read(CommandRecord command, CommandRecord previous) {
    provenance.add(command);
    if (command.verb().equals("destroy")) {
      previous
          .state()
          .instances()
          .forEach((address, instance) -> noteDestroyed(address, instance, command));
    }
    List<Write> writes = conversation.add(command);
    Optional<Plan> plan = Optional.ofNullable(command.outcome().plan());
    plan.ifPresent(made -> seen.addAll(edits.read(command, made)));
    seen.addAll(outside.read(command));
    if (command.repeats(previous) && command.outcome().succeeded()) {
      for (AppliedUpdate update : updates) {
        String address = update.change().address();
        seen.addAll(
            update.findings(plan.flatMap(next -> next.change(address)), originOfDiffs(address)));
      }
      command
          .state()
          .instances()
          .forEach((address, instance) -> compareCreated(address, instance, command));
      destroyed.clear();
    }
    Plan applied = command.verb().equals("apply") ? previous.outcome().plan() : null;
    updates =
        applied == null || !previous.configuration().sameAs(command.configuration())
            ? List.of()
            : applied.pending().stream()
                .filter(change -> change.action() == Change.Action.UPDATE)
                .map(
                    change ->
                        new AppliedUpdate(
                            change,
                            new ConfiguredValues(applied, change.address()),
                            command,
                            writes))
                .toList();
  }

  private void noteDestroyed(String address, JsonNode instance, CommandRecord destroy) {
    String id = instance.at("/attributes/id").asText();
    destroyed.put(
        address,
        new Destroyed(destroy.configuration(), conversation.held(id), conversation.chosen(id)));
  }

  /** Only what the provider chose is compared, since Azure makes up the rest anew. */
  private void compareCreated(String address, JsonNode instance, CommandRecord plan) {
    Destroyed old = destroyed.get(address);
    String id = instance.at("/attributes/id").asText();
    if (old == null || old.held().isEmpty() || !old.configuration().sameAs(plan.configuration())) {
      return;
    }
    Map<String, JsonNode> now = conversation.held(id);
    List<String> differing =
        Stream.concat(old.written().stream(), conversation.chosen(id).stream())
            .distinct()
            .filter(path -> !Leaves.alike(old.held().get(path), now.get(path)))
            .filter(
                path ->
                    !String.valueOf(now.get(path)).matches(".*\\p{XDigit}{8}-\\p{XDigit}{4}-[^/]*"))
            .toList();
    if (!differing.isEmpty()) {
      String first = differing.get(0);
      seen.add(
          Observation.of(
              plan,
              Kind.CREATE_DIFF,
              address,
              differing,
              "Azure held %s at %s after the updates, and %s after a fresh creation"
                  .formatted(old.held().get(first), first, now.get(first)),
              originOfDiffs(address)));
    }
  }

  private Origin originOfDiffs(String address) {
    return provenance.onlyEchoes(address) ? Origin.STORED_TYPE : Origin.SUBJECT;
  }
}
