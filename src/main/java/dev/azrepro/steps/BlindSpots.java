package dev.azrepro.steps;

import dev.azrepro.failure.InputException;
import dev.azrepro.judge.Doubt;
import dev.azrepro.judge.Leaves;
import dev.azrepro.judge.Observation;
import dev.azrepro.judge.Provenance;
import dev.azrepro.judge.Refusals;
import dev.azrepro.judge.Wording;
import dev.azrepro.result.Cause;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.StepAction.Verb;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.Diagnostic;
import dev.azrepro.terraform.OpenCell;
import dev.azrepro.terraform.ProviderSchema;
import dev.azrepro.terraform.SchemaNode;
import dev.azrepro.terraform.State;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks whether a symptom that did not show could have shown.
 *
 * @param speakers the binaries whose own messages the symptom's words may be
 */
record BlindSpots(
    Symptom symptom,
    OpenCell cell,
    Refusals refusals,
    Supplier<Stream<Path>> speakers,
    List<StepAction> actions) {
  private static final Map<Kind, List<Verb>> TRIGGERS =
      Map.of(
          Kind.IMPORT_DIFF,
          List.of(Verb.IMPORT),
          Kind.UNNOTICED_DELETION,
          List.of(Verb.DELETE),
          Kind.CREATE_DIFF,
          List.of(Verb.RECREATE, Verb.DESTROY),
          Kind.AZURE_DIFF,
          List.of(Verb.SET, Verb.UNSET),
          Kind.UNNOTICED_CHANGE,
          List.of(Verb.SET, Verb.UNSET));

  /** These show in the provider's requests, or in its reading of an answer that the steps give. */
  private static final Set<Kind> NEED_NO_RULES =
      Set.of(Kind.IGNORED_EDIT, Kind.AZURE_DIFF, Kind.UNNOTICED_CHANGE, Kind.MISREAD_VALUE);

  Optional<Doubt> first() {
    return absentResource()
        .or(this::noUpgrade)
        .or(this::unknownAttribute)
        .or(this::missingTrigger)
        .or(this::nothingToRead)
        .or(this::onlyEchoes)
        .or(this::inOutputAlone)
        .or(this::unsayable);
  }

  private Optional<Doubt> absentResource() {
    return symptom.resource() == null || !candidates().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Doubt(
                Cause.NOTHING_TESTED,
                "the symptom is about " + symptom.resource() + ", which no step creates or reads",
                "add it to the steps, or mend the symptom"
                    + InputException.nearest(symptom.resource(), addresses())
                        .map(near -> " (nearest: " + near + ")")
                        .orElse("")));
  }

  private Optional<Doubt> noUpgrade() {
    return symptom.kind() != Kind.UPGRADE_DIFF
            || cell.steps().stream()
                .anyMatch(
                    command ->
                        command.isUpgrade()
                            && cell.steps().get(command.number()).plansTheUpgrade(command))
        ? Optional.empty()
        : Optional.of(
            new Doubt(
                Cause.NOTHING_TESTED,
                "the symptom is about an upgrade, and no step was planned on two releases",
                "name the old release with --from, and give it a first step that both releases accept"));
  }

  private Optional<Doubt> unknownAttribute() {
    // These kinds name Azure's properties.
    return symptom.attributes().isEmpty()
            || symptom.kind() == Kind.CREATE_DIFF
            || symptom.kind() == Kind.UNNOTICED_CHANGE
            || !withTheAttribute().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Doubt(
                Cause.MISTAKE,
                "no resource of the steps has " + String.join(" or ", symptom.attributes()),
                "mend the attribute in the symptom"));
  }

  private Optional<Doubt> missingTrigger() {
    Kind kind = symptom.kind();
    if (kind == Kind.IGNORED_EDIT || kind == Kind.SIDE_EFFECT) {
      return edits()
              .anyMatch(
                  edit ->
                      kind == Kind.SIDE_EFFECT
                          || symptom.attributes().isEmpty()
                          || touchesTheAttribute(edit))
          ? Optional.empty()
          : Optional.of(
              new Doubt(
                  Cause.MISSING_EDIT,
                  "no step plans the edit, and none has one that could be read as ignored",
                  "make the edit in a later step, with plain values in place of locals and dynamic blocks"));
    }
    return Optional.ofNullable(kind)
        .map(TRIGGERS::get)
        .filter(trigger -> actions.stream().noneMatch(action -> trigger.contains(action.verb())))
        .map(
            trigger ->
                new Doubt(
                    Cause.MISSING_EDIT,
                    "no step has the action '" + trigger.get(0) + "', which " + kind + " needs",
                    "add it in a file such as 2.actions"));
  }

  private Optional<Doubt> nothingToRead() {
    if (symptom.kind() != Kind.MISREAD_VALUE) {
      return Optional.empty();
    }
    State last = cell.steps().get(cell.steps().size() - 1).state();
    return withTheAttribute().stream()
        .filter(
            address ->
                Leaves.of(last.attributes(address)).entrySet().stream()
                    .noneMatch(
                        leaf ->
                            symptom.namesPath(leaf.getKey()) && !Leaves.isEmpty(leaf.getValue())))
        .findFirst()
        .map(
            address ->
                new Doubt(
                    Cause.NOTHING_TESTED,
                    "the attribute is empty in "
                        + address
                        + ", and no value for it was found in Azure's answer or in the steps",
                    "set it in the resource that is read, or give Azure's value in azure.yaml"));
  }

  /** The updates and replacements that were applied. */
  private Stream<Change> edits() {
    List<CommandRecord> commands = cell.steps();
    return IntStream.range(1, commands.size())
        .filter(
            i -> commands.get(i).verb().equals("apply") && commands.get(i).outcome().succeeded())
        .mapToObj(i -> commands.get(i - 1).outcome().plan())
        .filter(Objects::nonNull)
        .flatMap(plan -> plan.pending().stream())
        .filter(change -> change.before().isObject() && change.after().isObject())
        .filter(change -> symptom.isAbout(change.address()));
  }

  private boolean touchesTheAttribute(Change edit) {
    return edit.changedPaths().stream()
        .flatMap(
            path ->
                Stream.of(edit.before(), edit.after())
                    .flatMap(side -> Leaves.of(Change.at(side, path)).keySet().stream())
                    .map(inner -> path + "." + inner))
        .anyMatch(symptom::namesPath);
  }

  private Optional<Doubt> onlyEchoes() {
    if (symptom.kind() != null && NEED_NO_RULES.contains(symptom.kind())) {
      return Optional.empty();
    }
    boolean aboutADiff =
        symptom.kind() == Kind.PERPETUAL_DIFF
            || symptom.kind() == Kind.UPGRADE_DIFF
            || symptom.kind() == Kind.REPLACEMENT
            || !symptom.attributes().isEmpty();
    if (!aboutADiff || (symptom.kind() == Kind.REPLACEMENT && isEditedInPlace())) {
      return Optional.empty();
    }
    return Provenance.of(cell.steps())
        .cannotShowADiff(symptom.attributes().isEmpty() ? candidates() : withTheAttribute());
  }

  /** That an edit is planned in place is the provider's word alone, whatever Azure answers. */
  private boolean isEditedInPlace() {
    return cell.steps().stream()
        .flatMap(command -> Stream.ofNullable(command.outcome().plan()))
        .flatMap(plan -> plan.pending().stream())
        .filter(
            change -> change.action() == Change.Action.UPDATE && symptom.isAbout(change.address()))
        .anyMatch(change -> change.changedPaths().stream().anyMatch(symptom::namesPath));
  }

  private Optional<Doubt> inOutputAlone() {
    return cell.steps().stream()
        .filter(
            command ->
                !symptom.texts().isEmpty()
                    && symptom.isIn(
                        symptom.kind() == null ? command.outcome().output() : warnings(command)))
        .findFirst()
        .map(
            command ->
                new Doubt(
                    Cause.MISTAKE,
                    "the symptom's words are in the output of '"
                        + command.title()
                        + "', but in no finding",
                    "state the symptom as error:TEXT, crash:TEXT, replacement:WHAT or perpetual-diff:WHAT"));
  }

  /** A message that neither a rule nor a binary has is Azure's own, or is misquoted. */
  private Optional<Doubt> unsayable() {
    if (symptom.kind() == Kind.CRASH) {
      return Optional.empty();
    }
    return refusals
        .missingRule(symptom.texts())
        .or(
            () ->
                symptom.texts().stream()
                    .filter(text -> !Refusals.hasCode(text) && !isSayable(new Phrases(text)))
                    .findFirst()
                    .map(
                        text ->
                            new Doubt(
                                Cause.NO_RULE,
                                "neither the emulator, Terraform nor the provider has the words '"
                                    + text
                                    + "', so their absence says nothing",
                                "run an affected version beside this one or, if the words are Azure's, give its refusal in azure.yaml")));
  }

  private boolean isSayable(Phrases phrases) {
    Collection<String> configuration = cell.terraform().configuration().texts().values();
    return phrases.anyIs(
            phrase ->
                refusals.canSay(phrase)
                    || configuration.stream().anyMatch(text -> Wording.contains(text, phrase)))
        || speakers.get().anyMatch(phrases::anyIsIn);
  }

  private List<String> withTheAttribute() {
    ProviderSchema schema = ProviderSchema.of(cell.setup());
    return candidates().stream()
        .filter(
            address -> symptom.attributes().stream().anyMatch(path -> has(address, path, schema)))
        .toList();
  }

  /** Each name is an attribute of the type, or a key of a map that some step gave it. */
  private boolean has(String address, String path, ProviderSchema schema) {
    SchemaNode type = schema.at(address);
    return Stream.of(Observation.unindexed(path).split("\\.", -1))
        .filter(name -> !name.isEmpty())
        .allMatch(
            name ->
                type.mentions(name.toLowerCase(Locale.ROOT))
                    || cell.steps().stream()
                        .flatMap(
                            command -> Stream.ofNullable(command.state().instances().get(address)))
                        .anyMatch(
                            instance ->
                                Wording.contains(
                                        instance.path("attributes").toString(), "," + name + ":")
                                    || Wording.contains(
                                        instance.path("attributes").toString(), "{" + name + ":")));
  }

  private List<String> candidates() {
    return addresses().stream().filter(symptom::isAbout).toList();
  }

  private List<String> addresses() {
    return cell.steps().stream()
        .map(CommandRecord::state)
        .flatMap(
            state ->
                Stream.concat(
                    state.instances().keySet().stream(),
                    state.outputs().propertyStream().map(output -> "output." + output.getKey())))
        .distinct()
        .toList();
  }

  private static String warnings(CommandRecord command) {
    return command.outcome().warnings().stream()
        .map(Diagnostic::message)
        .collect(Collectors.joining("\n"));
  }
}
