package dev.azrepro.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azrepro.arm.rules.Rule;
import dev.azrepro.arm.rules.RuleFile;
import dev.azrepro.intake.reading.DebugLog;
import dev.azrepro.intake.reading.Traffic.Resource;
import dev.azrepro.io.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebugLogTest {
  private static final String ID =
      "/subscriptions/s/resourceGroups/g/providers/Microsoft.Fleet/boats/a";
  private static final String ENTRY =
      "2024-05-06T07:08:09.123+0200 [DEBUG] provider.terraform-provider-azurerm_v3.1.0_x5: ";
  private static final String SENT =
      "{'properties': {'hull': 'oak', 'crew': 3, 'flag': 'x', 'adminPassword': 'Zq7-hunter!22'}}";

  @TempDir Path temp;

  private static String exchange(String method, String sent, int status, String answer) {
    return (ENTRY
            + "AzureRM Request: \n%1$s %2$s?api-version=2024 HTTP/1.1\nHost: management.azure.com\n"
            + "Authorization: Bearer Zq7-token\n\n%3$s: timestamp=2024\n"
            + "2024-05-06T07:08:09.124+0200 [TRACE] vertex \"a\": visit\n"
            + ENTRY
            + "AzureRM Response for https://management.azure.com%2$s?api-version=2024: \n"
            + "HTTP/2.0 %4$d OK\nServer: x\n\n%5$s: timestamp=2024\n")
        .formatted(method, ID, sent.replace('\'', '"'), status, answer.replace('\'', '"'));
  }

  private static String created(String answer) {
    return exchange("PUT", SENT, 201, "{}") + exchange("GET", "", 200, answer);
  }

  private Resource read(byte[] log) throws IOException {
    return DebugLog.read(Files.write(temp.resolve("log"), log)).traffic().resources().get(0);
  }

  private Resource read(String log) throws IOException {
    return read(log.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "each line", "json", "windows", "after a long line"})
  void readsEachFormOfLog(String form) throws IOException {
    String log = created("{\n  'properties': {'hull': 'Oak'}\n}");
    Resource resource =
        switch (form) {
          case "each line" -> read(log.replaceAll("(?m)^(?!2024)", ENTRY));
          case "json" ->
              read(
                  Stream.of(log.split("(?m)^2024\\S+ \\S+ \\S+ "))
                      .map(entry -> Json.MAPPER.createObjectNode().put("@message", entry) + "\n")
                      .collect(Collectors.joining()));
          case "windows" ->
              read(("\ufeff" + log.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE));
          case "after a long line" -> read("x".repeat(3_000_000) + "\n" + log);
          default -> read(log);
        };
    assertThat(resource.answer().at("/properties/hull").asText()).isEqualTo("Oak");
    assertThat(resource.chosen).containsKey("properties.crew");
  }

  @Test
  void whatAzureAddedChangedOrLeftOutBecomesRulesWithoutSecrets() throws IOException {
    Resource logged =
        read(
            created(
                "{'properties': {'hull': 'OAK', 'crew': 4, 'sails': [{'area': '${a}'}], 'primaryKey': 'Zq7-key',"
                    + " 'note': 'for Zq7-hunter!22', 'blob': 'Zq7aB3dE5fG7hI9jK1lM3nO5pQ', 'dock': '"
                    + ID
                    + "/docks/b'}}"));
    var rules = new AssumedRules(text -> text);
    rules.answers(read(created(SENT)), logged, true, false);
    assertThat(rules.yaml())
        .contains(
            "- \"OAK\"", "properties.crew: 4", "$${a}", "${id}/docks/b", "- \"properties.flag\"")
        .doesNotContain("Zq7", "***");
    assertThat(RuleFile.assumed("azure.yaml", rules.yaml())).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"The hull is too heavy., true", "Something went wrong., false"})
  void aRefusalHasAConditionOnlyWhereItNamesItsCause(String message, boolean named)
      throws IOException {
    Resource logged =
        read(
            created(SENT)
                + exchange(
                    "PUT",
                    SENT.replace("oak", "tin"),
                    409,
                    "{'error': {'code': 'Sinks', 'message': '"
                        + message
                        + " Not with Zq7-hunter!22.'}}")
                + exchange("GET", "", 200, SENT));
    var rules = new AssumedRules(text -> text);
    Resource ours = read(created(SENT.replace("oak", "tin")));
    rules.answers(ours, logged, true, false);
    rules.refuses(ours, new RefusalCause(logged.refusal().orElseThrow(), "", "", false), logged);
    assertThat(rules.yaml())
        .contains("during: \"update\"", "status: 409")
        .doesNotContain("Zq7", "computed");
    assertThat(rules.yaml().contains("when:\n    properties.hull: \"tin\"")).isEqualTo(named);
    assertThat(RuleFile.assumed("azure.yaml", rules.yaml()).stream().anyMatch(Rule::refusesBlindly))
        .isNotEqualTo(named);
  }

  @Test
  void whatIsKeptDoesNotGrowWithTheLog() throws IOException {
    String many =
        IntStream.range(0, 300)
            .mapToObj(i -> exchange("GET", "", 200, "{}").replace("boats/a", "boats/a" + i))
            .collect(Collectors.joining());
    var traffic = DebugLog.read(Files.writeString(temp.resolve("log"), many)).traffic();
    assertThat(traffic.resources()).hasSize(50);
    assertThat(traffic.isCut()).isTrue();
  }

  @Test
  void aFileWithNoAnswerIsRefused() {
    assertThatThrownBy(() -> read("Error: it broke")).hasMessageContaining("TF_LOG=DEBUG");
  }
}
