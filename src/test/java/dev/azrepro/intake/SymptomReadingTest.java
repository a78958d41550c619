package dev.azrepro.intake;

import static dev.azrepro.intake.Reports.failingWith;
import static dev.azrepro.intake.Reports.report;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azrepro.result.Finding;
import dev.azrepro.steps.Symptom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which symptom is taken from a report. A ¶ is a line's end. */
class SymptomReadingTest {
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

  @Test
  void anErrorInPassingDoesNotDisplaceTheTitlesComplaint() {
    Imported imported =
        Reports.read(
            report(
                "sku_tier forces replacement", "sku_tier = \"b\"", "Another spelling fails too."),
            steps -> failingWith("expected sku_tier to be one of [B], got b"));
    assertThat(imported.issue().symptom().kind()).isEqualTo(Finding.Kind.REPLACEMENT);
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
  void theTextMaySayWhatChangesInTheBlockThatTheTitleNames() {
    String text =
        report(
            "default_node_pool drifts", "default_node_pool {¶os_sku = \"a\"¶}", "It is `os_sku`.");

    assertThat(Reports.read(text).issue().symptom().attributes())
        .containsExactly("default_node_pool", "os_sku");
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
}
