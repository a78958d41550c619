package dev.azrepro.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azrepro.failure.InputException;
import dev.azrepro.judge.Observation;
import dev.azrepro.result.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymptomTest {
  @Test
  void aMisreadValueIsNamedItselfAndNotByItsBlock() {
    String path = "network.0.policy";
    var seen =
        new Observation(
            new Finding(1, Finding.Kind.MISREAD_VALUE, "azurerm_x.a", path, "", null),
            1,
            "",
            List.of(path),
            Observation.Origin.SUBJECT,
            false,
            false);
    assertThat(Symptom.parse("misread-value:policy").matches(seen)).isTrue();
    assertThat(Symptom.parse("misread-value:network").matches(seen)).isFalse();
    assertThatThrownBy(() -> Symptom.parse("misread-value"))
        .hasMessageContaining("name the attribute");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "REPLACEMENT | a replacement",
        "Perpetual_Diff: Tags | a diff that never settles at Tags",
        "perpetual diff | a diff that never settles",
        "replacement:time_zone | a replacement at time_zone",
        "replacement:azurerm_subnet.a | a replacement of azurerm_subnet.a",
        "replacement:azurerm_subnet | a replacement of azurerm_subnet",
        "replacement:module.m.azurerm_subnet.a[0].name | a replacement of module.m.azurerm_subnet.a[0] at name",
        "azurerm_subnet.a | a finding in azurerm_subnet.a",
        "perpetual-diff:output.t | a diff that never settles in output.t",
        "Forces Replacement | a replacement",
        "'# azurerm_subnet.a must be replaced | a replacement of azurerm_subnet.a",
        "- location = \"a\" -> \"b\" # forces replacement | a replacement at location",
        "azurerm_subnet.a will be updated in-place | a diff that never settles in azurerm_subnet.a",
        "Error: Plugin did not respond | a provider crash",
        "panic: runtime error | a provider crash with 'runtime error'",
        "Error: the subnet must be replaced | an error with 'the subnet must be replaced'",
        "already exists | a finding with 'already exists'"
      })
  void readsWhatPeopleTypeOrPaste(String typed, String meant) {
    assertThat(Symptom.parse(typed.replaceFirst("^'", ""))).hasToString(meant);
  }

  @ParameterizedTest
  @CsvSource({
    "replacment,replacement",
    "replace:sku,replacement",
    "recreated,replacement",
    "diff,perpetual-diff",
    "perpetual-dif:tags,perpetual-diff",
    "eror:boom,error",
    "crashes,crash",
    "replacement sku,replacement"
  })
  void aNearMissOfAKindIsRefusedWithTheNearest(String typed, String kind) {
    assertThatThrownBy(() -> Symptom.parse(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("did you mean '" + kind + "'");
  }

  @Test
  void anIssueFileTakesShortVersionsAndASymptomAsText(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("issue.json"),
        "\uFEFF{\"versions\": {\"provider\": 3.60, \"cli\": \"tofu@1.9\"}, \"symptom\": \"Replacement:sku\"}");
    IssueFile issue = IssueFile.in(folder).orElseThrow();
    assertThat(issue.versions())
        .isEqualTo(new IssueFile.Versions("3.60.0", "tofu@1.9.0", null, null, null, null));
    assertThat(issue.symptom()).hasToString("a replacement at sku");
  }

  @Test
  void anIssueFileNamesAKeyThatItDoesNotKnow(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("issue.json"), "{\"symptom\": {\"kind\": \"error\", \"text\": [\"boom\"]}}");
    assertThatThrownBy(() -> IssueFile.in(folder))
        .hasMessageContaining("unknown key 'text'; did you mean 'texts'?");
  }

  @Test
  void aMessageIsFoundInABinaryWithoutWhatWasFilledIn(@TempDir Path folder) throws IOException {
    Path binary =
        Files.writeString(
            folder.resolve("provider"), "\0\1%q Cannot be longer than %d characters\0");
    assertThat(new Phrases("\"name\" cannot be longer than 50 characters").anyIsIn(binary))
        .isTrue();
    assertThat(new Phrases("Insufficient regional vcpu quota").anyIsIn(binary)).isFalse();
  }
}
