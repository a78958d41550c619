package dev.azrepro.intake;

import dev.azrepro.hcl.editing.Node;
import dev.azrepro.hcl.editing.Printer;
import dev.azrepro.intake.completing.Renames;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.IssueFile;
import dev.azrepro.steps.StepAction;
import dev.azrepro.steps.Symptom;
import dev.azrepro.terraform.StatedAzure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Completed steps, with what happens around them.
 *
 * @param from the release that applies the first step, if they are an upgrade
 */
record Staged(
    List<Node> steps,
    Renames renames,
    IssueFile issue,
    List<Symptom> symptoms,
    List<StepAction> actions,
    AssumedRules rules,
    @Nullable String from) {

  Staged lookingFor(List<Symptom> candidates) {
    return new Staged(steps, renames, issue, candidates, actions, rules, from);
  }

  /** A lasting diff at a named attribute may show as another kind too. */
  Staged alsoAs(Kind kind) {
    Stream<Symptom> other =
        symptoms.stream()
            .filter(
                symptom -> symptom.kind() == Kind.PERPETUAL_DIFF && !symptom.attributes().isEmpty())
            .limit(1)
            .map(diff -> new Symptom(kind, diff.resource(), diff.attributes(), List.of()));
    return lookingFor(Stream.concat(symptoms.stream(), other).toList());
  }

  Staged taking(List<StepAction> others) {
    return new Staged(steps, renames, issue, symptoms, others, rules, from);
  }

  /** The same with more of Azure's answers. */
  Staged assuming(Consumer<AssumedRules> answers) {
    AssumedRules more = rules.copy();
    answers.accept(more);
    return new Staged(steps, renames, issue, symptoms, actions, more, from);
  }

  Staged upgradedFrom(String release) {
    return new Staged(steps, renames, issue, symptoms, actions, rules, release)
        .alsoAs(Kind.UPGRADE_DIFF);
  }

  /** The same once something that the report leaves out has been found. */
  Staged supplied(String found, String note) {
    return new Staged(steps, renames, issue.supplied(found, note), symptoms, actions, rules, from);
  }

  Node last() {
    return steps.get(steps.size() - 1);
  }

  /** The address of the one resource that the report is about. */
  Optional<String> subject() {
    List<Node> blocks =
        last().blocks("resource").stream()
            .filter(r -> r.label(0).equals(issue.resource()))
            .toList();
    return blocks.stream()
        .filter(block -> blocks.size() == 1 && !block.has("for_each"))
        .map(block -> block.address() + (block.has("count") ? "[0]" : ""))
        .findFirst();
  }

  String actionsFile() {
    return (steps.size() + 1) + ".actions";
  }

  void writeTo(Path folder) {
    imported(List.of()).writeTo(folder);
  }

  Imported imported(List<String> doubts) {
    Map<String, String> beside = new TreeMap<>();
    if (!actions.isEmpty()) {
      beside.put(
          actionsFile(),
          actions.stream()
              .map(action -> action + "\n")
              .collect(
                  Collectors.joining(
                      "", "# guess: from the report's account of what was done\n", "")));
    }
    if (!rules.isEmpty()) {
      beside.put(StatedAzure.FILE, rules.yaml());
    }
    return new Imported(
        issue.staged(from, symptoms.stream().map(renames::widened).toList(), doubts),
        steps.stream().map(Printer::print).toList(),
        beside);
  }

  boolean isSameAs(Staged other) {
    return imported(List.of()).equals(other.imported(List.of()));
  }
}
