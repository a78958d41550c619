package dev.azrepro.judge;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.azrepro.arm.Exchange;
import dev.azrepro.arm.Grade;
import dev.azrepro.io.Json;
import dev.azrepro.result.Finding;
import dev.azrepro.terraform.Change;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.ConfigFiles;
import dev.azrepro.terraform.Outcome;
import dev.azrepro.terraform.Plan;
import dev.azrepro.terraform.State;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Each test tells a short story of commands about one resource. JSON is written with single quotes.
 */
class SilentFaultsTest {
  private static final String ADDRESS = "azurerm_x.a";
  private static final String ID = "/subscriptions/s/resourceGroups/rg/providers/X.Y/things/a";
  private static final JsonNode SCHEMA =
      json("{'attributes': {'size': {'computed': true}, 'tier': {}}}");

  private final List<CommandRecord> commands = new ArrayList<>();
  private String configured = "{}";
  private String state = "{}";
  private String lifecycle = "";
  private String dataSource = "{}";

  @Test
  void anEditThatPlansNothingIsIgnored() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    plan("{'tier': 'Premium'}", "no-op", state);

    assertThat(findings()).containsExactly("ignored-edit tier: changing tier plans nothing");
  }

  @Test
  void aChangeOfLetterCaseIsNoEdit() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    plan("{'tier': 'basic'}", "no-op", state);

    assertThat(findings()).isEmpty();
  }

  @Test
  void anEditUnderIgnoreChangesIsIgnoredOnPurpose() {
    lifecycle = "lifecycle { ignore_changes = [tier] }";
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    plan("{'tier': 'Premium'}", "no-op", state);

    assertThat(findings()).isEmpty();
  }

  @Test
  void onlyTheRemovalOfAComputedArgumentCanBeIgnored() {
    created("{'tier': 'Basic', 'size': 3}", "{}");
    plan("{}", "no-op", state);

    assertThat(findings()).containsExactly("ignored-edit size: removing size plans nothing");
  }

  @Test
  void anEditThatNoRequestCarriesIsNeverSent() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    plan("{'tier': 'Premium'}", "update", "{'tier': 'Premium'}");
    apply("{'tier': 'Basic'}", put(ID, "{'tier': 'Basic'}"));
    plan(configured, "update", "{'tier': 'Premium'}");

    assertThat(findings())
        .containsExactly("ignored-edit tier: the change of tier is planned, and never sent");
  }

  @Test
  void whatOnePatchSwitchesOffAndTheNextOnAgainCarriesNoEdit() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic', 'auto': true}");
    plan("{'tier': 'Premium'}", "update", "{'tier': 'Premium'}");
    apply(
        "{'tier': 'Basic'}",
        exchange("PATCH", ID, "{'auto': false}", "{}"),
        exchange("PATCH", ID, "{'auto': true}", "{}"));
    plan(configured, "update", "{'tier': 'Premium'}");

    assertThat(findings())
        .containsExactly("ignored-edit tier: the change of tier is planned, and never sent");
  }

  @Test
  void whatAnEditRemovesIsNotItsNamesakeThatStays() {
    created(
        "{'waf': [{'enabled': true}], 'enabled': true}",
        "{'waf': {'enabled': true}, 'enabled': true}");
    updated("{'waf': [], 'enabled': true}", put(ID, "{'enabled': true}"));

    assertThat(findings()).isEmpty();
  }

  @Test
  void anEditThatIsSentInAnotherFormIsNotIgnored() {
    created("{'tier': 'Basic'}", "{'sku': 'B1'}");
    updated("{'tier': 'Premium'}", put(ID, "{'sku': 'P1'}"));

    assertThat(findings()).isEmpty();
  }

  @Test
  void aConfiguredValueThatAPutLeavesOutIsASideEffect() {
    created(
        "{'tier': 'Basic', 'key': 'open-sesame'}", "{'tier': 'Basic', 'protected': 'open-sesame'}");
    updated("{'tier': 'Premium', 'key': 'open-sesame'}", put(ID, "{'tier': 'Premium'}"));

    assertThat(findings())
        .containsExactly(
            "side-effect key: the update of tier leaves key (protected) out of its request");
  }

  @Test
  void theValuesOfARenamedElementAreNotLeftOut() {
    created("{'part': 'web', 'cpu': 2}", "{'parts': [{'name': 'web', 'cpu': 2}]}");
    updated("{'part': 'api', 'cpu': 2}", put(ID, "{'parts': [{'name': 'api', 'cpu': 2}]}"));

    assertThat(findings()).isEmpty();
  }

  @Test
  void whatAzureKeepsAtAPathOfItsOwnMayBeLeftOut() {
    configured = "{'tier': 'Basic', 'mode': 'live'}";
    apply(configured, put(ID, configured), get("{'tier': 'Basic'}"));
    plan(configured, "no-op", state);
    updated(
        "{'tier': 'Premium', 'mode': 'live'}",
        put(ID, "{'tier': 'Premium'}"),
        exchange("POST", ID + "/settings/list", "", "{'mode': 'live'}"));

    assertThat(findings()).isEmpty();
  }

  @Test
  void theSameTextInAnotherResourceDoesNotKeepWhatIsLeftOut() {
    configured = "{'tier': 'Basic', 'mode': 'live'}";
    apply(configured, put(ID, configured), get("{'tier': 'Basic'}"));
    plan(configured, "no-op", state);
    updated(
        "{'tier': 'Premium', 'mode': 'live'}",
        put(ID, "{'tier': 'Premium'}"),
        exchange("GET", ID + "-other", "", "{'mode': 'live'}"));

    assertThat(findings()).singleElement().asString().startsWith("side-effect mode");
  }

  @Test
  void anotherSwitchThatIsTurnedOnIsNoRenaming() {
    created("{'policy_enabled': true}", "{'policy': {'enabled': true}}");
    updated("{'policy_enabled': true, 'vault': 'main'}", put(ID, "{'vault': {'enabled': true}}"));

    assertThat(findings()).singleElement().asString().startsWith("side-effect policy_enabled");
  }

  @Test
  void aPatchMayLeaveOutWhatItDoesNotChange() {
    created(
        "{'tier': 'Basic', 'key': 'open-sesame'}", "{'tier': 'Basic', 'protected': 'open-sesame'}");
    updated(
        "{'tier': 'Premium', 'key': 'open-sesame'}",
        exchange("PATCH", ID, "{'tier': 'Premium'}", "{}"));

    assertThat(findings()).isEmpty();
  }

  @Test
  void anUpdateThatDeletesIsASideEffect() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    updated("{'tier': 'Premium'}", exchange("DELETE", ID, "", ""), put(ID, "{'tier': 'Premium'}"));

    assertThat(findings())
        .containsExactly("side-effect tier: the update of tier deletes the resource");
  }

  @Test
  void aRotationThroughASecondResourceIsNone() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    updated(
        "{'tier': 'Premium'}",
        put(ID + "-spare", "{}"),
        exchange("DELETE", ID, "", ""),
        put(ID, "{'tier': 'Premium'}"));

    assertThat(findings()).isEmpty();
  }

  @Test
  void aValueThatThePlanShowedAsEmptyIsASideEffect() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    state = "{'tier': 'Basic', 'url': ''}";
    plan("{'tier': 'Premium'}", "update", "{'tier': 'Premium', 'url': ''}");
    apply("{'tier': 'Premium', 'url': 'https://a'}", put(ID, "{'tier': 'Premium'}"));
    plan(configured, "no-op", state);

    assertThat(findings())
        .containsExactly(
            "side-effect url: the update of tier gives url a value, which the plan showed as empty");
    assertThat(observations())
        .extracting(Observation::sideEffect)
        .containsExactly(SideEffect.UNANNOUNCED_VALUE);
  }

  @Test
  void anImportDiffersOnlyIncidentallyInWhatAzureDoesNotReturn() {
    for (String answer : List.of("{'tier': 'Basic'}", "{}")) {
      created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
      state = "{'tier': ''}";
      add("import", "import " + ADDRESS + " into it", null);
      plan(configured, "update", configured, get(answer));
    }

    assertThat(observations())
        .filteredOn(seen -> seen.is(Finding.Kind.IMPORT_DIFF))
        .extracting(Observation::incidental)
        .containsExactly(false, true);
  }

  @Test
  void aDeletionAfterWhichNothingIsPlannedGoesUnnoticed() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    add("drift", "delete " + ID + "-other", null);
    plan(configured, "no-op", state);
    assertThat(findings()).isEmpty();

    add("drift", "delete " + ID, null);
    plan(configured, "no-op", state);
    assertThat(findings())
        .containsExactly(
            "unnoticed-deletion null: plans nothing after the deletion of X.Y/things/a");
  }

  @Test
  void aDiffAfterAChangeInAzureIsOfItsOwnKind() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    add("drift", "drift things/a: tier = BASIC", null);
    state = "{'tier': 'BASIC'}";
    plan(configured, "update", configured);

    assertThat(findings())
        .containsExactly("azure-diff tier: after the change in Azure: update of tier");
  }

  @Test
  void aChangeInAzureAfterWhichNothingIsPlannedGoesUnnoticed() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    add("drift", "drift things/other: tier = Premium", null);
    plan(configured, "no-op", state);
    assertThat(findings()).isEmpty();
    add("drift", "drift things/a: tier = Premium", null);
    plan(configured, "no-op", state);
    assertThat(findings())
        .containsExactly("unnoticed-change tier: plans nothing after the change of tier in Azure");
  }

  @Test
  void anEmptyAttributeIsMisreadOnlyIfAzureAnswersWithIt() {
    configured = "{'host_name': '', 'tier': '', 'size': 2, 'rule': [{'name': ''}]}";
    apply(configured, get("{'name': 'a', 'hostName': 'a.example.com', 'tier': 'None', 'size': 3}"));
    plan(configured, "no-op", state);
    assertThat(MisreadValues.of(commands))
        .singleElement()
        .satisfies(
            seen ->
                assertThat(seen.finding().detail())
                    .isEqualTo("host_name is empty, and Azure answers with hostName"));
  }

  @Test
  void aDataSourceIsSetAgainstTheResourceOfItsName() {
    dataSource = "{'name': 'a', 'tier': 'basic', 'size': 0, 'kind': 'x', 'extra': 'only here'}";
    created("{'name': 'a', 'tier': 'Basic', 'size': 2, 'kind': 'y'}", "{}");
    assertThat(MisreadValues.of(commands))
        .flatExtracting(Observation::paths)
        .containsExactly("size", "kind");
    commands.clear();
    dataSource = "{'name': 'b', 'size': 0}";
    created(configured, "{}");
    assertThat(MisreadValues.of(commands)).isEmpty();
  }

  @Test
  void aFreshCreationIsComparedOnlyInWhatTheProviderWrote() {
    created("{'tier': 'Basic'}", "{'tier': 'Basic'}");
    updated(
        "{'tier': 'Premium'}",
        put(ID, "{'tier': 'Premium', 'zones': 3}"),
        get("{'tier': 'Premium', 'zones': 3, 'etag': 'a'}"));
    add("destroy", "destroy", null, exchange("DELETE", ID, "", ""));
    apply(configured, put(ID, "{'tier': 'Premium'}"), get("{'tier': 'Premium', 'etag': 'b'}"));
    plan(configured, "no-op", state);

    assertThat(observations())
        .singleElement()
        .satisfies(
            seen -> {
              assertThat(seen.finding().kind()).isEqualTo(Finding.Kind.CREATE_DIFF);
              assertThat(seen.paths()).containsExactly("zones");
            });
  }

  private void created(String configuration, String sent) {
    configured = configuration;
    apply(configuration, put(ID, sent), get(sent));
    plan(configuration, "no-op", state);
  }

  private void updated(String configuration, Exchange... traffic) {
    plan(configuration, "update", configuration);
    apply(configuration, traffic);
    plan(configuration, "no-op", state);
  }

  private void apply(String newState, Exchange... traffic) {
    state = newState;
    add("apply", "apply", null, traffic);
  }

  private void plan(String configuration, String action, String after, Exchange... traffic) {
    configured = configuration;
    ObjectNode plan = Json.MAPPER.createObjectNode();
    ObjectNode expressions =
        plan.withArray("/configuration/root_module/resources")
            .addObject()
            .put("address", ADDRESS)
            .putObject("expressions");
    json(configuration)
        .forEachEntry((name, value) -> expressions.putObject(name).set("constant_value", value));
    JsonNode change =
        json(
            "{'actions': ['%s'], 'before': %s, 'after': %s}"
                .formatted(action, withId(state), withId(after)));
    add(
        "plan",
        "plan",
        new Plan(plan, List.of(new Change(ADDRESS, change, List.of())), List.of()),
        traffic);
  }

  private void add(String verb, String title, @Nullable Plan plan, Exchange... traffic) {
    int number = commands.size() + 1;
    commands.add(
        new CommandRecord(
            number,
            number,
            verb,
            title,
            Instant.EPOCH,
            Duration.ZERO,
            ConfigFiles.NONE.with(
                "main.tf",
                "# " + configured + "\nresource \"azurerm_x\" \"a\" {\n" + lifecycle + "\n}\n"),
            new Outcome(true, "", List.of(), null, plan),
            new State(
                Map.of(
                    ADDRESS,
                    json("{'attributes': " + withId(state) + "}"),
                    "data." + ADDRESS,
                    json("{'attributes': " + dataSource + "}")),
                MissingNode.getInstance()),
            List.of(traffic)));
  }

  private List<Observation> observations() {
    return SilentFaults.of(commands, type -> Optional.of(SCHEMA));
  }

  private List<String> findings() {
    return observations().stream()
        .map(Observation::finding)
        .map(found -> found.kind() + " " + found.attribute() + ": " + found.detail())
        .toList();
  }

  private static JsonNode withId(String attributes) {
    return ((ObjectNode) json(attributes)).put("id", ID);
  }

  private static Exchange put(String id, String body) {
    return exchange("PUT", id, body, body);
  }

  private static Exchange get(String answer) {
    return exchange("GET", ID, "", answer);
  }

  private static Exchange exchange(String method, String id, String request, String answer) {
    return new Exchange(
        Instant.EPOCH,
        Duration.ZERO,
        method,
        "https://management.azure.com" + id,
        Map.of(),
        request.replace('\'', '"'),
        200,
        Map.of(),
        answer.replace('\'', '"'),
        null,
        Grade.RECORDED);
  }

  private static JsonNode json(String text) {
    return Json.parse(text.replace('\'', '"'));
  }
}
