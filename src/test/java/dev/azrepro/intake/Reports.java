package dev.azrepro.intake;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azrepro.intake.completing.Provider;
import dev.azrepro.intake.reading.DebugLog;
import dev.azrepro.intake.reading.IssueText;
import dev.azrepro.io.Disk;
import dev.azrepro.io.Folders;
import dev.azrepro.io.Json;
import dev.azrepro.judge.Refusals;
import dev.azrepro.result.Finding;
import dev.azrepro.steps.Rehearsal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Imports texts against a small made-up schema, so that no binary is needed. */
final class Reports {
  private static final JsonNode SCHEMAS =
      Json.parse(
          """
          {"azurerm_kubernetes_cluster": {
             "attributes": {"name": R, "location": R, "sku_tier": O, "dns_prefix": O, "subnet_id": O,
               "admin_password": O, "enable_rbac": O, "disable_logs": O, "fqdn": {"type": "string", "computed": true},
               "tags": {"type": ["map", "string"], "optional": true},
               "ip_ranges": {"type": ["list", "string"], "optional": true}},
             "block_types": {
               "default_node_pool": {"min_items": 1, "block": {"attributes": {"name": R, "os_sku": O}}},
               "access_profile": {"block": {"attributes": {"subnet_id": R}}}}},
           "azurerm_kubernetes_cluster_node_pool": {"attributes": {"name": R, "kubernetes_cluster_id": R}},
           "azurerm_role_assignment": {"attributes": {"role_definition_name": O}},
           "azurerm_route_table": {"block_types": {"route": {"min_items": 1, "block": {"attributes": {"hop": O}}}}},
           "azurerm_subnet": {"attributes": {"name": R}}}
          """
              .replace(": R", ": {\"type\": \"string\", \"required\": true}")
              .replace(": O", ": {\"type\": \"string\", \"optional\": true}"));

  private static class MadeUpProvider implements Provider {
    @Override
    public Set<String> resourceTypes() {
      return Set.of(
          "azurerm_kubernetes_cluster",
          "azurerm_kubernetes_cluster_node_pool",
          "azurerm_subnet",
          "azurerm_role_definition");
    }

    @Override
    public JsonNode schema(String type, boolean dataSource) {
      return SCHEMAS.path(type);
    }

    @Override
    public JsonNode newestSchema(String type) {
      return Json.parse(
              SCHEMAS
                  .toString()
                  .replace("enable_rbac", "rbac_enabled")
                  .replace("disable_logs", "logs_enabled")
                  .replace("ip_ranges", "cost_report"))
          .path(type);
    }
  }

  static final String FAILS = "Error: the pool is out of room";

  private Reports() {}

  /** What a run does with a folder, given the text of all its files. */
  interface Runs extends Function<String, Rehearsal> {}

  static Rehearsal showing(boolean symptom, Finding... findings) {
    return new Rehearsal(
        symptom, List.of(findings), List.of(), Map.of(), List.of(), new Refusals(List.of()));
  }

  static Rehearsal failingWith(String error) {
    return showing(
        false,
        new Finding(1, Finding.Kind.ERROR, "azurerm_kubernetes_cluster.a", null, error, null));
  }

  /** On the reported release. */
  static Imported read(String text, Runs runs) {
    return read(text, runs, null);
  }

  /**
   * @param opposite the runs on the other side of the reported release, if one stands in for it
   */
  static Imported read(String text, Runs runs, Runs opposite) {
    return read(
        text,
        new MadeUpProvider() {
          @Override
          public boolean standsIn() {
            return opposite != null;
          }

          @Override
          public boolean standsInForALaterOne() {
            return standsIn();
          }

          @Override
          public List<String> predecessors() {
            return List.of("3.1.0", "2.9.0");
          }

          @Override
          public Optional<Rehearsal> rehearse(Consumer<Path> steps) {
            return Optional.of(runs.apply(textOf(steps)));
          }

          @Override
          public Optional<Rehearsal> rehearseOpposite(Consumer<Path> steps) {
            return Optional.ofNullable(opposite).map(other -> other.apply(textOf(steps)));
          }
        });
  }

  static Imported read(String text) {
    return read(text, new MadeUpProvider());
  }

  static Imported read(String text, Provider provider) {
    return new Importer((versions, notes) -> provider)
        .read(new IssueText(text, null), DebugLog.none());
  }

  static String textOf(Consumer<Path> steps) {
    try {
      Path folder = Files.createTempDirectory("steps");
      steps.accept(folder);
      var text = new StringBuilder();
      for (Path file : Folders.files(folder)) {
        text.append(file.getFileName()).append('\n').append(Files.readString(file));
      }
      Disk.delete(folder);
      return text.toString().replaceAll(" +", " ");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A report whose configuration opens a cluster, with a pilcrow for each line break. */
  static String ofACluster(String title, String rest) {
    return (title
            + "¶### Terraform Configuration Files¶resource \"azurerm_kubernetes_cluster\" \"a\" {¶"
            + rest)
        .replace('¶', '\n');
  }

  /** The same with the cluster closed, and an account of what happened. */
  static String report(String title, String body, String rest) {
    return ofACluster(title, body + "¶}¶### Actual Behaviour¶" + rest);
  }

  static Imported withConfiguration(String configuration, String... moreLines) {
    return read(
        "It breaks\n### Affected Resource(s)\nazurerm_kubernetes_cluster\n### Terraform Configuration Files\n"
            + configuration
            + "\n"
            + String.join("\n", moreLines));
  }

  /** A step without its alignment. */
  static String step(Imported imported, int number) {
    return imported.steps().get(number - 1).replaceAll(" +", " ");
  }
}
