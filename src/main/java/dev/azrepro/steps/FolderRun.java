package dev.azrepro.steps;

import dev.azrepro.arm.rules.Rule;
import dev.azrepro.arm.rules.RuleFile;
import dev.azrepro.arm.rules.RuleKey;
import dev.azrepro.failure.InputException;
import dev.azrepro.hcl.SourceTree;
import dev.azrepro.judge.Claim;
import dev.azrepro.judge.Doubt;
import dev.azrepro.judge.Judgement;
import dev.azrepro.judge.Observation;
import dev.azrepro.result.Cause;
import dev.azrepro.result.Finding;
import dev.azrepro.result.Verdict;
import dev.azrepro.scenario.Lab;
import dev.azrepro.scenario.LabSession;
import dev.azrepro.scenario.Step;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.ConfigFiles;
import dev.azrepro.terraform.Diagnostic;
import dev.azrepro.terraform.OpenCell;
import dev.azrepro.terraform.Setup;
import dev.azrepro.terraform.StatedAzure;
import dev.azrepro.toolchain.Binary;
import dev.azrepro.toolchain.Product;
import dev.azrepro.toolchain.UnavailableException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one cell through a folder's steps in a lab, with the symptom as its check. */
final class FolderRun {
  /** The silent kinds that only an action can show, and that therefore need no asking for. */
  private static final Set<Finding.Kind> OF_ACTIONS =
      Set.of(Finding.Kind.IMPORT_DIFF, Finding.Kind.UNNOTICED_DELETION, Finding.Kind.CREATE_DIFF);

  private final StepFolder folder;
  private final OpenCell cell;
  private final Groups groups;
  private final @Nullable IssueFile issue;
  private final List<Symptom> symptoms;
  private final ReportDoubts report;

  FolderRun(StepFolder folder, OpenCell cell) {
    this.folder = folder;
    this.cell = cell;
    groups = new Groups(cell);
    issue = folder.issue().orElse(null);
    symptoms = folder.symptoms();
    report = new ReportDoubts(folder, issue, symptoms, cell.setup().provider().version());
  }

  Judgement judge(Consumer<PlayedSteps> listener) {
    return judge(listener, this::speakers);
  }

  /** Says only whether the symptom shows, and so saves the search of the binaries for its words. */
  Judgement rehearse() {
    return judge(played -> {}, Stream::empty);
  }

  private Judgement judge(Consumer<PlayedSteps> listener, Supplier<Stream<Path>> speakers) {
    Map<String, ConfigFiles> steps = new LinkedHashMap<>();
    folder
        .steps()
        .forEach(
            step ->
                steps.put(
                    "step " + (steps.size() + 1),
                    GuardedConfiguration.forCell(step, cell, cell.setup())));
    List<String> names = List.copyOf(steps.keySet());
    SourceTree first = folder.steps().get(0);
    Optional<Setup> old = folder.oldRelease().map(release -> release.in(cell.setup(), first));
    old.ifPresent(
        versions -> steps.put(oldStep(), GuardedConfiguration.forCell(first, cell, versions)));
    try (var session =
        new LabSession(
            cell,
            (name, setup) -> Objects.requireNonNull(steps.get(name)),
            report::isGuessed,
            groups::run)) {
      if (old.isEmpty()) {
        take(session, names, 1);
      } else if (startOn(old.get(), session)) {
        take(
            session,
            names,
            names.size() == 1 || accepts(Objects.requireNonNull(steps.get(names.get(0)))) ? 1 : 2);
      }
      Set<Finding.Kind> kinds =
          symptoms.stream().map(Symptom::kind).filter(Objects::nonNull).collect(Collectors.toSet());
      // Every state has attributes that the provider does not read.
      session.lookFor(
          kinds.isEmpty() ? OF_ACTIONS : kinds,
          found ->
              !found.is(Finding.Kind.MISREAD_VALUE)
                  || symptoms.stream().anyMatch(symptom -> symptom.matches(found)));
      omissions().forEach(session::omits);
      List<Observation> seen = session.observations();
      // With no symptom to go by, whatever goes wrong in a report's steps may come from a guess.
      var check =
          new SymptomCheck(symptoms, issue != null && symptoms.isEmpty() ? List.of() : seen);
      blindRefusal(seen)
          .or(() -> check.decisive().flatMap(found -> report.coincidence(check, found)))
          .or(() -> check.decisive().flatMap(report::provoked))
          .or(() -> check.decisive().flatMap(found -> report.generalRefusal(check, found)))
          .or(() -> report.lackThatMayBeTheBug(check, seen))
          .ifPresent(session::obstructs);
      Claim claim =
          check.claim(
              () ->
                  symptoms.stream()
                      .flatMap(
                          symptom ->
                              new BlindSpots(
                                      symptom, cell, session.refusals(), speakers, folder.actions())
                                  .first().stream())
                      .findFirst()
                      .or(report::incompleteReport));
      session.lab().actual(session.check(claim));
      Judgement judgement = session.judge(true);
      listener.accept(
          new PlayedSteps(
              cell.setup().provider().version(),
              cell.steps(),
              judgement.verdict() == Verdict.REPRODUCED ? check.decisive().orElseThrow() : null,
              groups.seeded(),
              !claim.met(),
              cell));
      return judgement;
    }
  }

  /** Makes the state that an upgrade starts from, and says whether that went well. */
  private boolean startOn(Setup old, LabSession session) {
    cell.beginStep(1);
    session.runOn(old.provider());
    if (!ran(session.lab().apply(oldStep())) || !ran(session.lab().plan())) {
      CommandRecord failed = cell.steps().get(cell.steps().size() - 1);
      session.obstructs(
          new Doubt(
              Cause.OLD_RELEASE,
              "nothing was upgraded, since '"
                  + failed.title()
                  + "' failed: "
                  + failed.outcome().failure()));
      return false;
    }
    cell.note(
        CommandRecord.UPGRADE,
        "upgrade from " + folder.oldRelease().orElseThrow(),
        () -> session.runOn(cell.setup().provider()));
    return true;
  }

  private String oldStep() {
    return "step 1 on " + folder.oldRelease().orElseThrow();
  }

  /** An upgrade may need an edit, such as that of a renamed argument, which the next step makes. */
  private boolean accepts(ConfigFiles step) {
    cell.terraform().configure(step);
    return cell.terraform().validate().errors().stream()
        .allMatch(error -> error.kind() == Diagnostic.Kind.BEHAVIOUR);
  }

  /** Each step is applied and then planned again, until one fails. */
  private void take(LabSession session, List<String> steps, int first) {
    Lab lab = session.lab();
    boolean going = true;
    for (int step = first; going && step <= steps.size(); step++) {
      cell.beginStep(step);
      lab.use(steps.get(step - 1));
      List<StepAction> actions = folder.actions(step);
      going =
          actions.stream().allMatch(action -> take(action, session))
              && (StepAction.endsInDestroy(actions) || apply(lab));
    }
  }

  private boolean apply(Lab lab) {
    // With no state yet nothing can be replaced, so the first step needs no plan of its own.
    return (cell.steps().isEmpty() ? ran(lab.apply()) : ran(lab.plan()) && ran(lab.applyPlan()))
        && ran(lab.plan());
  }

  private static boolean take(StepAction action, LabSession session) {
    try {
      return action.takeIn(session.lab()).map(FolderRun::ran).orElse(true);
    } catch (InputException | IllegalArgumentException refusal) {
      session.obstructs(
          new Doubt(
              Cause.MISTAKE,
              "'" + action + "' cannot be done: " + refusal.getMessage(),
              "mend the action"));
      return false;
    }
  }

  /** A rule that refuses whatever is sent would reproduce its error on every version. */
  private Optional<Doubt> blindRefusal(List<Observation> seen) {
    StatedAzure azure = cell.setup().azure();
    return RuleFile.assumed(azure.fileName(), azure.rules()).stream()
        .filter(Rule::refusesBlindly)
        .filter(
            rule ->
                seen.stream()
                    .anyMatch(
                        found ->
                            found.isFailure()
                                && found
                                    .text()
                                    .contains(
                                        rule.get(RuleKey.REFUSES)
                                            .orElseThrow()
                                            .error()
                                            .json()
                                            .path("code")
                                            .asText())))
        .findFirst()
        .map(
            rule ->
                new Doubt(
                    Cause.UNCONDITIONAL_REFUSAL,
                    "the error comes from a rule that refuses whatever is sent, which proves nothing: "
                        + rule));
  }

  private List<Doubt> omissions() {
    List<Doubt> omissions = new ArrayList<>();
    // A data source alone can show an error that somebody names, but no fault of a resource.
    String tested =
        symptoms.isEmpty() ? "(.*(?<!\\bdata)\\.)?az\\w+_\\w+\\..*" : "(.*\\.)?az\\w+_\\w+\\..*";
    if (addresses().noneMatch(address -> address.matches(tested))) {
      omissions.add(
          new Doubt(
              Cause.NOTHING_TESTED,
              "the steps create no resource in Azure",
              "add the resource that the bug is about"));
    }

    omissions.addAll(report.omissions());
    return omissions;
  }

  private Stream<String> addresses() {
    return cell.steps().stream().flatMap(command -> command.state().instances().keySet().stream());
  }

  /** A fix often takes the message with it, so the reported release may speak for this one. */
  private Stream<Path> speakers() {
    Setup setup = cell.setup();
    Stream<Path> reported =
        Stream.ofNullable(issue == null ? null : issue.versions().provider())
            .flatMap(
                version -> {
                  try {
                    return Stream.of(
                        setup
                            .toolchain()
                            .get(
                                Product.AZURERM,
                                NearestVersion.provider(version, setup.toolchain()))
                            .path());
                  } catch (UnavailableException e) {
                    return Stream.empty();
                  }
                });
    return Stream.concat(cell.terraform().binaries().stream().map(Binary::path), reported);
  }

  private static boolean ran(Step step) {
    return step.succeeded().isMet();
  }
}
