package dev.azrepro.intake;

import static dev.azrepro.intake.Reports.FAILS;
import static dev.azrepro.intake.Reports.report;
import static dev.azrepro.intake.Reports.showing;
import static dev.azrepro.intake.Reports.step;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is tried where a report leaves something open. A ¶ is a line's end. */
class ReadingsTest {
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
  void aListingOfTheStateIsNoSecondStep() {
    String text =
        report("It is replaced", "sku_tier = \"b\"", "so")
            + "\n### Steps to Reproduce\nresource \"azurerm_kubernetes_cluster\" \"a\" {\nid = \"/a\"\n}";
    assertThat(Reports.read(text).steps()).singleElement().asString().contains("sku_tier");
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
  void theSourceThatAnErrorQuotesIsNoConfiguration() {
    String text = "It breaks\n" + FAILS + "\n\n│   10: resource \"azurerm_subnet\" \"quoted\" {\n";

    assertThat(Reports.read(text).steps()).isEmpty();
  }
}
