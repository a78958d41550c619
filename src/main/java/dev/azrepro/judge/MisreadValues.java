package dev.azrepro.judge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.azrepro.hcl.Addresses;
import dev.azrepro.judge.Observation.Origin;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the attributes of a state that do not hold what Azure has. */
public final class MisreadValues {

  private final Conversation conversation = new Conversation();
  private final Provenance provenance = new Provenance();

  private MisreadValues() {}

  /** One for each attribute, in each state that an apply has left and that was planned again. */
  public static List<Observation> of(List<CommandRecord> commands) {
    var values = new MisreadValues();
    List<Observation> seen = new ArrayList<>();
    for (int i = 0; i < commands.size(); i++) {
      CommandRecord command = commands.get(i);
      // What the plan reads may be news to the state, so its answers come after.
      if (i > 0 && command.repeats(commands.get(i - 1))) {
        command
            .state()
            .instances()
            .keySet()
            .forEach(address -> seen.addAll(values.in(address, command)));
      } else if (command.isUpgrade()) {
        seen.clear();
      }
      values.conversation.add(command);
      values.provenance.add(command);
    }
    return seen;
  }

  private List<Observation> in(String address, CommandRecord plan) {
    JsonNode held = plan.state().attributes(address);
    Map<String, JsonNode> answered = conversation.held(held.path("id").asText());
    String source = sourceOf(address, plan.state()).orElse(null);
    Origin origin = provenance.onlyEchoes(address) ? Origin.STORED_TYPE : Origin.SUBJECT;
    List<Observation> seen = new ArrayList<>();
    for (var leaf : Leaves.of(held).entrySet()) {
      String path = leaf.getKey();
      boolean empty = Leaves.isEmpty(leaf.getValue());
      Optional<String> fault = Optional.empty();
      if (source != null
          && differs(leaf.getValue(), Change.at(plan.state().attributes(source), path))) {
        fault =
            Optional.of(
                (empty ? " is empty" : " differs") + ", and " + source + " has another value");
      } else if (empty) {
        fault =
            propertyOf(path, answered)
                .map(property -> " is empty, and Azure answers with " + property);
      }
      fault.ifPresent(
          what ->
              seen.add(
                  Observation.of(
                      plan, Kind.MISREAD_VALUE, address, List.of(path), path + what, origin)));
    }
    return seen;
  }

  /** The resource that a data source reads, if the steps make just one of its type and name. */
  private static Optional<String> sourceOf(String address, State state) {
    JsonNode name = state.attributes(address).path("name");
    if (!isData(address) || !name.isTextual()) {
      return Optional.empty();
    }
    List<String> names = List.of(Addresses.withoutKeys(address).split("\\.", -1));
    String type = "." + names.get(names.size() - 2) + ".";
    List<String> namesakes =
        state.instances().keySet().stream()
            .filter(
                other ->
                    ("." + other).contains(type)
                        && !isData(other)
                        && state.attributes(other).path("name").equals(name))
            .toList();
    return namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty();
  }

  private static boolean isData(String address) {
    return Addresses.isData(Addresses.withoutKeys(address));
  }

  /** The two may order a list otherwise, or give it another shape. */
  private static boolean differs(JsonNode read, JsonNode made) {
    return !Leaves.isZero(made)
        && (Leaves.isZero(read) || (made.isValueNode() && !Leaves.alike(read, made)));
  }

  /** A single word within a block, such as its name, could be any property. */
  private static Optional<String> propertyOf(String path, Map<String, JsonNode> answered) {
    return answered.keySet().stream()
        .filter(
            property ->
                !path.matches(".*\\.[a-z]+")
                    && Leaves.namedAlike(path, property)
                    && !Leaves.isZero(answered.get(property)))
        // A provider reads this word as nothing on purpose.
        .filter(property -> !Leaves.alike(answered.get(property), TextNode.valueOf("none")))
        .findFirst();
  }
}
