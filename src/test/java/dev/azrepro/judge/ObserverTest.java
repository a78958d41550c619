package dev.azrepro.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.azrepro.arm.Exchange;
import dev.azrepro.arm.Grade;
import dev.azrepro.io.Json;
import dev.azrepro.judge.Observation.Origin;
import dev.azrepro.result.Finding;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.ConfigFiles;
import dev.azrepro.terraform.Diagnostic;
import dev.azrepro.terraform.Outcome;
import dev.azrepro.terraform.Plan;
import dev.azrepro.terraform.State;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObserverTest {
  private static final String GROUP = "/subscriptions/s/resourceGroups/rg";
  private static final String HUB = GROUP + "/providers/X.Y/hubs/hub";
  private static final String NET = GROUP + "/providers/X.Y/nets/net";
  private static final ConfigFiles CONFIGURATION =
      ConfigFiles.NONE.with(
          "main.tf",
          """
          resource "azurerm_x" "hub" {}
          resource "azurerm_x" "net" {}
          resource "azurerm_x" "on_hub" { id = azurerm_x.hub.id }
          resource "azurerm_x" "on_net" { id = azurerm_x.net.id }
          """);
  private static final State STATE =
      new State(
          Map.of(
              "azurerm_x.hub",
              instance(HUB),
              "azurerm_x.net",
              instance(NET),
              "azurerm_x.group",
              instance(GROUP),
              "azurerm_x.part",
              instance(HUB + "/parts/a")),
          MissingNode.getInstance());

  private final List<CommandRecord> commands = new ArrayList<>();
  private Grade netGrade = Grade.RECORDED;

  @ParameterizedTest
  @CsvSource({"hub,STORED_TYPE", "part,STORED_TYPE", "net,SUBJECT", "group,SUBJECT"})
  void aDiffRestsOnTheTypeThatItsOwnResourceWasReadFrom(String name, Origin origin) {
    applyAndPlan(change(name, "'update'", "{'sku': 1}", "{'sku': 2}"));
    assertThat(observe()).singleElement().extracting(Observation::origin).isEqualTo(origin);
  }

  @ParameterizedTest
  @CsvSource({"hub,STORED_TYPE", "on_hub,STORED_TYPE", "net,SUBJECT", "on_net,SUBJECT"})
  void anErrorRestsAlsoOnWhatItsResourceRefersToWhateverItsWording(String name, Origin origin) {
    var error =
        new Diagnostic(
            true, Diagnostic.Kind.BEHAVIOUR, "anything", "", "azurerm_x." + name, null, 0);
    add("apply", new Outcome(false, "", List.of(error), null, null));
    assertThat(observe()).singleElement().extracting(Observation::origin).isEqualTo(origin);
  }

  @ParameterizedTest
  @CsvSource({"Put: HTTP response was nil", "dial tcp 127.0.0.1:8443: connect: permission denied"})
  void aRequestThatGotNoAnswerIsNotTheProvidersFault(String summary) {
    var error =
        new Diagnostic(true, Diagnostic.Kind.BEHAVIOUR, summary, "", "azurerm_x.net", null, 0);
    add("apply", new Outcome(false, "", List.of(error), null, null));
    assertThat(observe())
        .singleElement()
        .extracting(Observation::origin)
        .isEqualTo(Origin.EMULATOR);
  }

  @ParameterizedTest
  @CsvSource({"RECORDED", "ASSUMED"})
  void aProviderThatRanOutOfTimeMayHaveWaitedOnTheEmulatorWhoeverWroteTheRule(Grade grade) {
    netGrade = grade;
    var error =
        new Diagnostic(
            true,
            Diagnostic.Kind.BEHAVIOUR,
            "polling: context deadline exceeded",
            "",
            "azurerm_x.net",
            null,
            0);
    add("apply", new Outcome(false, "", List.of(error), null, null));

    assertThat(observe()).singleElement().extracting(Observation::origin).isEqualTo(Origin.TIMEOUT);
  }

  @Test
  void aCrashIsNamedOnlyByAWordOfItsStack() {
    add(
        "apply",
        new Outcome(
            false, "", List.of(), "panic: nil pointer dereference\nx.flattenPorts()", null));
    Observation crash = observe().get(0);
    assertThat(crash.origin()).isEqualTo(Origin.STORED_TYPE);
    assertThat(crash.isNamedBy(List.of("nil pointer"))).isFalse();
    assertThat(crash.isNamedBy(List.of("flattenPorts"))).isTrue();
  }

  @Test
  void aDefaultOfAzureIsIncidentalAndARemovalThatDidNotTakeIsNot() {
    applyAndPlan(
        change(
            "net",
            "'update'",
            "{'surge': [{'max': '10%'}], 'label': 'x'}",
            "{'surge': [], 'label': 'x'}"));
    applyAndPlan(change("net", "'update'", "{'label': 'x'}", "{'label': null}"));
    assertThat(observe()).extracting(Observation::incidental).containsExactly(true, false);
    assertThat(observe().get(0).paths()).contains("surge.0.max");
  }

  @Test
  void aReplacementThatOnlyGuessesForceIsTheirs() {
    plan(
        change("net", "'delete', 'create'", "{'size': 1}", "{'size': 2}", "size"),
        change("hub", "'delete', 'create'", "{'sku': 1}", "{'sku': 2}", "sku"));
    assertThat(observe())
        .extracting(Observation::origin)
        .containsExactly(Origin.GUESS, Origin.SUBJECT);
  }

  @Test
  void aGuessHidesNoOtherAttribute() {
    applyAndPlan(change("net", "'update'", "{'size': 1}", "{'size': 2}"));
    applyAndPlan(change("net", "'update'", "{'size': 1, 'sku': 1}", "{'size': 2, 'sku': 2}"));
    assertThat(observe())
        .extracting(Observation::origin)
        .containsExactly(Origin.GUESS, Origin.SUBJECT);
    assertThat(observe().get(1).finding().attribute()).isEqualTo("sku");
  }

  @Test
  void aChangeThatFollowsFromAnotherHasItsOrigin() {
    applyAndPlan(
        change("hub", "'delete', 'create'", "{'sku': 1}", "{'sku': 2}", "sku"),
        change(
            "net",
            "'delete', 'create'",
            "{'hub': 'x'}",
            "{}, 'after_unknown': {'hub': true}",
            "hub"));
    assertThat(observe()).extracting(Observation::origin).containsOnly(Origin.STORED_TYPE);
  }

  @Test
  void anActionThatIsNotKnownIsNoDiff() {
    applyAndPlan(
        change("net", "'open'", "null", "null"), change("hub", "'open', 'close'", "null", "null"));
    assertThat(observe()).isEmpty();
  }

  @Test
  void aFindingNamesTheFolderOfThePlanThatShowedIt() {
    applyAndPlan(change("net", "'update'", "{'sku': 1}", "{'sku': 2}"));
    assertThat(observe().get(0).finding())
        .extracting(Finding::step, Finding::evidence)
        .containsExactly(1, "02-plan");
  }

  @Test
  void anUpgradeShowsOnlyWhatTheOldReleaseDidNotPlan() {
    Change old = change("group", "'update'", "{'sku': 1}", "{'sku': 2}");
    applyAndPlan(old);
    add(CommandRecord.UPGRADE, new Outcome(true, "", List.of(), null, null));
    plan(old, change("net", "'update'", "{'label': 'x'}", "{'label': null}"));
    assertThat(observe())
        .extracting(
            found -> found.finding().kind(),
            found -> found.finding().address(),
            Observation::incidental)
        .containsExactly(tuple(Finding.Kind.UPGRADE_DIFF, "azurerm_x.net", false));
  }

  private List<Observation> observe() {
    return Observer.of(commands, (address, path) -> path.equals("size"));
  }

  private void applyAndPlan(Change... changes) {
    add("apply", new Outcome(true, "", List.of(), null, null));
    plan(changes);
  }

  private void plan(Change... changes) {
    add(
        "plan",
        new Outcome(
            true,
            "",
            List.of(),
            null,
            new Plan(MissingNode.getInstance(), List.of(changes), List.of())));
  }

  private void add(String verb, Outcome outcome) {
    List<Exchange> traffic =
        List.of(read(GROUP, Grade.RECORDED), read(NET, netGrade), read(HUB, Grade.STORED));
    commands.add(
        new CommandRecord(
            commands.size() + 1,
            1,
            verb,
            verb,
            Instant.EPOCH,
            Duration.ZERO,
            CONFIGURATION,
            outcome,
            STATE,
            traffic));
  }

  private static Exchange read(String id, Grade grade) {
    return new Exchange(
        Instant.EPOCH,
        Duration.ZERO,
        "GET",
        "https://management.azure.com" + id,
        Map.of(),
        "",
        200,
        Map.of(),
        "{}",
        null,
        grade);
  }

  private static JsonNode instance(String id) {
    return Json.parse("{\"attributes\": {\"id\": \"" + id + "\"}}");
  }

  private static Change change(
      String label, String actions, String before, String after, String... replacedBy) {
    String json = "{'actions': [%s], 'before': %s, 'after': %s}".formatted(actions, before, after);
    return new Change(
        "azurerm_x." + label, Json.parse(json.replace('\'', '"')), List.of(replacedBy));
  }
}
