package dev.azrepro.intake;

import static dev.azrepro.intake.Reports.FAILS;
import static dev.azrepro.intake.Reports.report;
import static dev.azrepro.intake.Reports.showing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azrepro.arm.Exchange;
import dev.azrepro.judge.Refusals;
import dev.azrepro.steps.Rehearsal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is tried on steps that have not shown the symptom. A ¶ is a line's end. */
class LastResortsTest {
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
  void aStateMayComeFromTheMajorVersionBefore() {
    Imported imported =
        Reports.read(report("It breaks", "", FAILS), steps -> showing(steps.contains("2.9.0")));

    assertThat(imported.issue().versions().fromProvider()).isEqualTo("2.9.0");
  }
}
