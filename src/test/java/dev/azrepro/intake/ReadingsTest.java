package dev.azrepro.intake;

import static dev.azrepro.intake.Reports.failingWith;
import static dev.azrepro.intake.Reports.showing;
import static dev.azrepro.intake.Reports.step;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azrepro.arm.Exchange;
import dev.azrepro.judge.Refusals;
import dev.azrepro.result.Finding;
import dev.azrepro.steps.Rehearsal;
import dev.azrepro.steps.Symptom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is tried where a report leaves something open. A ¶ is a line's end. */
class ReadingsTest {
  private static final String FAILS = "Error: the pool is out of room";

  private static String report(String title, String body, String rest) {
    return Reports.ofACluster(title, body + "¶}¶### Actual Behaviour¶" + rest);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          sku_tier = var.plan_tier § so¶### Steps to Reproduce¶bump plan_tier (we went Free -> Paid) § default = "Free" § default = "Paid"
          sku_tier = var.is_paid ? "Paid" : "Free" § I flipped is_paid to false. § default = true § default = false
          sku_tier = "Free" § so¶### Steps to Reproduce¶1. Change sku_tier from Free to Paid¶2. Apply § sku_tier = "Free" § sku_tier = "Paid"
          sku_tier = var.t § so¶### Steps to Reproduce¶1. apply -var t=Free¶2. apply -var t=Paid § default = "Free" § default = "Paid"
          sku_tier = local.t § so¶### Steps to Reproduce¶1. Apply with `sku_tier = "Free"`¶2. Make it "Paid" § sku_tier = "Free" § sku_tier = "Paid"
          ip_ranges = [¶"a",¶"b", # <- new¶] § so § "a", § "b",
          sku_tier = "Free" -> "Paid" § so § sku_tier = "Free" § sku_tier = "Paid"
          sku_tier = var.t # "Free" -> "Paid" § so § sku_tier = "Free" § sku_tier = "Paid"
          sku_tier = var.t § ~ sku_tier = "Free" -> "Paid"¶Error: the pool is out of room § sku_tier = "Free" § sku_tier = "Paid"
          sku_tier = var.t § ~ sku_tier = "Free" -> "Paid"¶Apply complete!¶~ dns_prefix = "" -> "p" § sku_tier = "Free" § sku_tier = "Paid"
          """)
  void findsAnEditThatNoSecondConfigurationShows(
      String body, String rest, String before, String after) {
    Imported imported = Reports.read(report("It breaks", body, rest));

    assertThat(step(imported, 1)).contains(before).doesNotContain(after);
    assertThat(step(imported, 2)).contains(after);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '^',
      textBlock =
          """
          It breaks § ~ sku_tier = "a" -> "b"¶Apply complete!¶~ dns_prefix = "" -> "p" § a diff that never settles in T at dns_prefix
          It breaks § ~ sku_tier = "a" -> "b"¶Apply complete!¶# azurerm_subnet.b will be created § a diff that never settles in azurerm_subnet
          It is odd § -/+ resource "azurerm_kubernetes_cluster" "a" {¶~ sku_tier = "a" -> "b" § a replacement of T
          It is odd § ~ rules = [¶~ {¶- hop = "a" -> null¶name = "b"¶},¶] § a diff that never settles in T at rules or hop
          It wants to update sku_tier § so § a diff that never settles in T at sku_tier
          Changing sku_tier does not recreate it § so § an ignored edit in T at sku_tier, or a diff that never settles in T at sku_tier
          It breaks § [09:12:58] │ Error:¶[09:12:58] │ the pool is out of room § an error with 'the pool is out of room'
          It breaks § Error: the pool wants the size "lar § an error with 'the pool wants the size'
          Status 400 with response: BadRequest: That size is sold out § so § an error with 'BadRequest' and 'That size is sold out'
          It breaks § Error: reading Pool "a": Failure responding to request: StatusCode=404 -- Original Error: [cut] § an error with 'reading Pool' and '404'
          It breaks § Error: Unsupported block type¶sku § an error with 'Unsupported block type'
          It breaks § Error: empty non-final answer received. Tell those who look after this provider, since it is their fault. § an error with 'empty non-final answer received'
          It is odd § ~ sku_tier = "a" -> "b"¶Changes to Outputs:¶+ tier = "" § a diff that never settles in T at sku_tier
          It is odd § sku_tier = "B" -> "b" # forces replacement § a replacement of T at sku_tier
          It breaks § Error: Plugin did not respond § a provider crash
          It breaks § Error: creating Pool: (Name "a"): Message="Entry with that key exists already." § an error with 'Entry with that key exists already'
          It says error message: the pool is out of room § so § an error with 'the pool is out of room'
          It is odd § ```+ sku_tier = "b" # forces replacement``` § a replacement of T at sku_tier
          It breaks § Code="PoolIsFull"¶Error: updati § an error with 'PoolIsFull'
          It stays § "No changes." And yet sku_tier is old. § an ignored edit in T at sku_tier, or a diff that never settles in T at sku_tier
          It breaks § panic: nil map¶x/internal/services/web/helpers.expandRules(0x1) § a provider crash with 'nil map' and 'expandRules'
          """)
  void readsTheSymptom(String title, String rest, String symptoms) {
    assertThat(
            Symptom.anyOf(Reports.read(report(title, "sku_tier = \"b\"", rest)).issue().symptoms()))
        .isEqualTo(symptoms.replace(" T", " azurerm_kubernetes_cluster"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          sku_tier = upper(each.value.tier)¶for_each = var.all § Error: expected sku_tier to be one of [A], got Gold § sku_tier = "Gold"
          sku_tier = local.tier¶}¶locals {¶tier = var.t § Error: sku_tier must be short. Got "Gold". § sku_tier = "Gold"
          sku_tier = var.t § Error: expected sku_tier to be a range, got 1/8,2/8: bad range § sku_tier = "1/8,2/8"
          sku_tier = local.tier § ~ resource "azurerm_kubernetes_cluster" "a" {¶sku_tier = "Gold"¶~ dns_prefix = "a" -> "b" § sku_tier = "Gold"
          sku_tier = local.tier¶}¶locals {¶tier = "Own" § ~ sku_tier = "a" -> "Gold" § sku_tier = local.tier
          """)
  void theOutputGivesTheValuesThatTheConfigurationLeavesOpen(
      String body, String rest, String value) {
    assertThat(step(Reports.read(report("It drifts", body, rest)), 1)).contains(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          It breaks § sku_tier = "Free" § Error: the SKU tier cannot be moved now § (?s).*"other".*2.tf.*"Free".*
          It breaks § dynamic "access_profile" {¶for_each = var.on¶content {¶}¶} § Error: the pool is out of room § (?s)(?!.*dynamic).*
          It breaks § sku_tier = var.t § With t = "Gold" only.¶Error: the pool is out of room § (?s).*default = "Gold".*
          It breaks § sku_tier = var.on ? "a" : "b" § So on = true now.¶Error: the pool is out of room § (?s).*default = false.*2.tf.*default = true.*
          It breaks § # sku_tier = "Old" § Error: the pool is out of room § (?s).*sku_tier = "Old".*2.tf.*
          Import fails § name = "a" § terraform import a.b /subscriptions/<id>/odd/segment¶Error: the id has an odd segment § (?s).*import azurerm_kubernetes_cluster.a /subscriptions/1.*/odd/segment.*
          It drifts when sku_tier is not set § sku_tier = "Free" § so § (?s)(?!.*sku_tier = ).*
          It drifts § sku_tier = "Free" § ~ sku_tier = "Paid" -> "Free" § (?s).*"Paid".*2.tf.*
          sku_tier is ignored § sku_tier = var.t § We want it removed. § (?s).*sku_tier = ".*2.tf(?!.*sku_tier = ).*
          It is replaced § sku_tier = var.t § ~ sku_tier = "a" -> "b" # forces replacement¶I turned on the feature. § (?s).*sku_tier = "a".*2.tf.*
          """)
  void anotherReadingIsKeptOnceItShowsTheSymptom(
      String title, String body, String rest, String shows) {
    String text = report(title, body, rest);

    assertThat(Reports.read(text, steps -> showing(steps.matches(shows))).issue().doubts())
        .isEmpty();
    assertThat(Reports.read(text, steps -> showing(false)).issue().doubts()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          It is replaced § ~ sku_tier = "b1" -> "b" # forces replacement
          It is replaced § - dns_prefix = "a" -> null # forces replacement
          It is replaced § + sku_tier = "b" # forces replacement¶We raised the size.¶### Expected Behaviour¶Empty plan
          Setting sku_tier forces replacement § ~ sku_tier = "B" -> "b" # forces replacement
          It is replaced on each run § ~ sku_tier = "a" -> "b" # forces replacement¶I set it once.
          """)
  void noEditIsTakenFromAReplacementThatNobodyCaused(String title, String rest) {
    assertThat(
            Reports.read(
                    report(title, "sku_tier = \"b\"", rest),
                    steps -> showing(steps.contains("2.tf")))
                .steps())
        .hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          Widening dns_prefix from /18 to /16 forces a new one § dns_prefix = "10.0/16" § "10.0/18" § "10.0/16"
          Rotating access_profile recreates it § access_profile {¶subnet_id = "own"¶} § subnets/other § "own"
          """)
  void aTitleMayTellTheEditByAnyVerb(String title, String body, String before, String after) {
    Imported imported = Reports.read(report(title, body, "so"));

    assertThat(step(imported, 1)).contains(before);
    assertThat(step(imported, 2)).contains(after);
  }

  @Test
  void whatACommentCallsNewIsPartOfTheEdit() {
    String text =
        report(
            "azurerm_kubernetes_cluster breaks",
            "sku_tier = \"b\"¶}¶# added¶resource \"azurerm_subnet\" \"later\" {",
            "~ sku_tier = \"a\" -> \"b\"¶" + FAILS);
    Imported imported = Reports.read(text);
    assertThat(step(imported, 1)).contains("sku_tier = \"a\"").doesNotContain("later");
    assertThat(step(imported, 2)).contains("later");
  }

  @Test
  void anErrorInPassingDoesNotDisplaceTheTitlesComplaint() {
    Imported imported =
        Reports.read(
            report(
                "sku_tier forces replacement", "sku_tier = \"b\"", "Another spelling fails too."),
            steps -> failingWith("expected sku_tier to be one of [B], got b"));
    assertThat(imported.issue().symptom().kind()).isEqualTo(Finding.Kind.REPLACEMENT);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aStandInIsRefusedOnlyIfTheReleaseOnTheOtherSideIsToo(boolean refusedThere) {
    String id = "/subscriptions/s/resourceGroups/g/providers/X.Y/pools/a";
    var put =
        new Exchange(
            Instant.EPOCH,
            Duration.ZERO,
            "PUT",
            "https://management.azure.com" + id,
            Map.of(),
            "{\"tier\": \"Gold\"}",
            200,
            Map.of(),
            "{}",
            null);
    String text =
        report(
            "It breaks¶### AzureRM Provider Version¶3.5.0",
            "sku_tier = \"Gold\"",
            "Error: Code=\"OddTier\" Message=\"The tier Gold is unknown.\"");
    Imported imported =
        Reports.read(
            text,
            steps ->
                new Rehearsal(
                    steps.contains("refuses"),
                    List.of(),
                    List.of(put),
                    Map.of("azurerm_kubernetes_cluster.a", id),
                    List.of(),
                    new Refusals(List.of())),
            steps -> showing(refusedThere));
    assertThat(imported.beside().containsKey("azure.yaml")).isEqualTo(refusedThere);
    assertThat(imported.issue().doubts()).hasSize(refusedThere ? 0 : 1);
  }

  @Test
  void theReportersIdIsNotImportedToShowThatItNamesNothing() {
    String text =
        report(
            "Import fails",
            "",
            "terraform import a.b /subscriptions/s/pools/theirs¶Error: Cannot import non-existent remote object");
    assertThat(Reports.read(text, steps -> showing(steps.contains("theirs\n"))).issue().doubts())
        .hasSize(1);
  }

  @Test
  void theWordsOfAzuresClientAreNoSymptom() {
    assertThat(
            Reports.read(
                    report(
                        "It breaks",
                        "",
                        "Error: autorest/azure: Service returned an error. Status="))
                .issue()
                .symptoms())
        .isEmpty();
  }

  @Test
  void anUndeclaredResourceThatIsLoopedOverHasInstances() {
    assertThat(
            step(
                Reports.read(
                    report(
                        "It is odd", "ip_ranges = [for s in azurerm_subnet.all : s.name]", "so")),
                1))
        .contains("for_each = toset");
  }

  @Test
  void aListingOfTheStateIsNoSecondStep() {
    String text =
        report("It is replaced", "sku_tier = \"b\"", "so")
            + "\n### Steps to Reproduce\nresource \"azurerm_kubernetes_cluster\" \"a\" {\nid = \"/a\"\n}";
    assertThat(Reports.read(text).steps()).singleElement().asString().contains("sku_tier");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          sku_tier is empty § true § true
          sku_tier is empty § false § false
          It gives the wrong fqdn § true § true
          It is slow when sku_tier is empty § true § false
          """)
  void anEmptyValueIsTheSymptomOnceARunShowsIt(String title, boolean shows, boolean taken) {
    String text =
        report(
            title,
            "sku_tier = \"b\"¶}¶output \"o\" {¶value = azurerm_kubernetes_cluster.a.fqdn",
            "so");
    Imported imported =
        Reports.read(text, steps -> showing(shows && steps.contains("misread-value")));
    assertThat(imported.issue().symptoms()).hasSize(taken ? 1 : 0);
  }

  @Test
  void anElementThatAnOptionalListTakesIsAList() {
    assertThat(
            step(
                Reports.read(
                    report("It is odd", "for_each = var.all¶ip_ranges = each.value", "so")),
                1))
        .contains("one = [\"");
  }

  @Test
  void aWholeDataSourceGetsNoOptionalArgument() {
    String text =
        "It is odd\ndata \"azurerm_kubernetes_cluster\" \"a\" {\nname = azurerm_kubernetes_cluster.a.name\n}\nresource \"azurerm_kubernetes_cluster\" \"a\" {\nname = \"a\"\nsubnet_id = \"s\"\n}";
    assertThat(step(Reports.read(text), 1)).containsOnlyOnce("subnet_id");
  }

  @Test
  void theTextMaySayWhatChangesInTheBlockThatTheTitleNames() {
    String text =
        report(
            "default_node_pool drifts", "default_node_pool {¶os_sku = \"a\"¶}", "It is `os_sku`.");

    assertThat(Reports.read(text).issue().symptom().attributes())
        .containsExactly("default_node_pool", "os_sku");
  }

  @Test
  void aDataSourceReadsTheResourceThatIsPastedBesideIt() {
    String text =
        report(
            "It drifts",
            "name = \"made\"¶}¶data \"azurerm_kubernetes_cluster\" \"b\" {¶name = var.read",
            "so");

    assertThat(step(Reports.read(text), 1))
        .contains("name = azurerm_kubernetes_cluster.a.name", "name = \"made\"");
  }

  @Test
  void aLocalThatDecodesAFileHasWhatItsUsesRead() {
    String text =
        report(
            "It drifts",
            "location = local.all.region¶}¶locals {¶all = yamldecode(file(\"a.yaml\"))",
            "so");

    assertThat(step(Reports.read(text), 1)).contains("region = \"westeurope\"");
  }

  @Test
  void twoConfigurationsAreNoEditWhereTheReplacementComesBack() {
    String both =
        "sku_tier = \"a\"¶}¶resource \"azurerm_kubernetes_cluster\" \"a\" {¶sku_tier = \"b\"";

    assertThat(Reports.read(report("It is recreated on each run", both, "so")).steps())
        .singleElement()
        .asString()
        .contains("\"b\"");
  }

  @Test
  void madeUpSubnetsDoNotOverlap() {
    String text =
        report(
            "subnet_id drifts",
            "subnet_id = coalesce(azurerm_subnet.b.id, azurerm_subnet.c.id, azurerm_subnet.d.id)",
            "so");

    assertThat(step(Reports.read(text), 1))
        .containsOnlyOnce("10.0.101.0/24")
        .containsOnlyOnce("10.0.102.0/24");
  }

  @Test
  void anAbridgedCallUnderTheModulesFormIsOfThatModule() {
    String text =
        "It drifts\n### Module Version\n9.1.0\n### Affected Resource(s)\nazurerm_kubernetes_cluster\n### Terraform Configuration Files\nmodule \"a\" {\n...\n}";

    assertThat(step(Reports.read(text), 1)).contains("\"Azure/aks/azurerm\"", "9.1.0");
  }

  @Test
  void aBlockThatThePlanAsksForIsNotLeftOut() {
    String text =
        report(
            "It drifts",
            "dynamic \"access_profile\" {¶for_each = var.on¶content {¶}¶}",
            "~ access_profile {¶~ subnet_id = \"a\" -> \"b\"");

    assertThat(Reports.read(text, steps -> showing(!steps.contains("dynamic"))).issue().doubts())
        .hasSize(1);
  }

  @Test
  void aDiffIsLookedForOnlyInTheUpgradeThatIsNamed() {
    String text =
        report(
            "sku_tier drifts¶### AzureRM Provider Version¶3.5.0",
            "sku_tier = \"a\"",
            "We upgraded from 3.4.0.");

    assertThat(
            Reports.read(text, steps -> showing(steps.contains("2.9.0")))
                .issue()
                .versions()
                .fromProvider())
        .isEqualTo("3.4.0");
  }

  @Test
  void aSecretInTheProseReachesNoStep() {
    String text =
        report(
            "It breaks",
            "admin_password = var.word",
            FAILS + "¶¶I use word = \"Zq7-hunter!22\" there.");

    Imported imported =
        Reports.read(
            text,
            steps -> showing(!steps.contains("default = null") && !steps.contains("Example-Pass")));

    assertThat(step(imported, 1)).contains("stands in for a secret");
    assertThat(imported.steps() + " " + imported.issue().guesses()).doesNotContain("Zq7");
  }

  @Test
  void aRemovalIsTriedOnlyWhereOneIsSpokenOf() {
    String text = report("sku_tier is ignored", "sku_tier = \"b\"", "so");

    assertThat(
            Reports.read(text, steps -> showing(steps.matches("(?s).*2.tf(?!.*sku_tier = ).*")))
                .issue()
                .doubts())
        .hasSize(1);
  }

  @Test
  void aStateMayComeFromTheMajorVersionBefore() {
    Imported imported =
        Reports.read(report("It breaks", "", FAILS), steps -> showing(steps.contains("2.9.0")));

    assertThat(imported.issue().versions().fromProvider()).isEqualTo("2.9.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          It is odd § It told me that the pool is out of room. § the pool is out of room § true
          It is odd § It told me that the pool is gone. § the pool is out of room § false
          It is odd § Invalid value for input variable § Invalid value for input variable: Too few. § false
          Changing subnet_id does not move the subnet § so § the subnet of subnet_id was not found § false
          Moving sku_tier from v3 to v4 § so § Incorrect attribute value type: Inappropriate value for attribute "sku_tier" § false
          """)
  void aRunsErrorIsTheSymptomOnlyIfTheReportHasItsWords(
      String title, String rest, String error, boolean taken) {
    Imported imported =
        Reports.read(
            report(title, "sku_tier = \"b\"¶subnet_id = \"s\"", rest), steps -> failingWith(error));

    assertThat(imported.issue().symptoms().stream().anyMatch(symptom -> !symptom.texts().isEmpty()))
        .isEqualTo(taken);
  }

  @Test
  void theSourceThatAnErrorQuotesIsNoConfiguration() {
    String text = "It breaks\n" + FAILS + "\n\n│   10: resource \"azurerm_subnet\" \"quoted\" {\n";

    assertThat(Reports.read(text).steps()).isEmpty();
  }

  @Test
  void aDynamicBlockThatBreaksOffBeforeItsContentGoes() {
    String text =
        "It drifts\nresource \"azurerm_kubernetes_cluster\" \"a\" {\ndynamic \"access_profile\" {\nfor_each";

    assertThat(step(Reports.read(text), 1)).doesNotContain("dynamic");
  }
}
