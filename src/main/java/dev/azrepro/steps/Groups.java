package dev.azrepro.steps;

import dev.azrepro.arm.Emulator;
import dev.azrepro.arm.Exchange;
import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.SourceTree;
import dev.azrepro.io.Json;
import dev.azrepro.terraform.OpenCell;
import dev.azrepro.terraform.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Creates the resource groups that steps name and do not declare. */
public final class Groups {
  public static final String API_VERSION = "2021-04-01";
  public static final String BODY = "{\"location\": \"westeurope\"}";

  private static final int MAX_ATTEMPTS = 5;
  private static final Pattern GROUP =
      Pattern.compile("(?i)/subscriptions/[^/]+/resourceGroups/[^/]+");

  private final OpenCell cell;
  private final Emulator azure;
  private final List<String> seeded = new ArrayList<>();

  public Groups(OpenCell cell) {
    this.cell = cell;
    azure = cell.azure();
    azure.createGroupsOnDemand();
  }

  /**
   * Runs a command, and again after creating any group that a data source missed. Only a run tells
   * the group's name, which may be computed.
   */
  public Outcome run(Supplier<Outcome> command, Supplier<Outcome> again) {
    int earlier = azure.journal().size();
    Outcome outcome = command.get();
    for (int i = 1; i < MAX_ATTEMPTS && seedMissed(outcome, earlier); i++) {
      outcome = again.get();
    }
    return outcome;
  }

  /** The groups that were created for data sources. */
  List<String> seeded() {
    return List.copyOf(seeded);
  }

  /** Reading a group before it is created fails in Azure too. */
  private boolean isDeclared(String name) {
    return SourceTree.of(cell.terraform().configuration().texts()).blocks("resource").stream()
        .filter(
            block ->
                block.label(0).equals("azurerm_resource_group") && block.value("count").isEmpty())
        .anyMatch(block -> block.value("name").flatMap(Expr::string).equals(Optional.of(name)));
  }

  private boolean seedMissed(Outcome outcome, int earlier) {
    List<String> complaints =
        outcome.errors().stream()
            .filter(
                error -> String.valueOf(error.address()).contains("data.azurerm_resource_group."))
            .map(error -> error.message().replace("\\", ""))
            .toList();
    int before = seeded.size();
    List<Exchange> journal = complaints.isEmpty() ? List.of() : azure.journal();
    for (Exchange exchange : journal.subList(Math.min(earlier, journal.size()), journal.size())) {
      String id = exchange.path();
      String name = id.substring(id.lastIndexOf('/') + 1);
      if (exchange.status() == 404
          && GROUP.matcher(id).matches()
          && complaints.stream().anyMatch(message -> message.contains('"' + name + '"'))
          && !isDeclared(name)
          && azure.resource(id).isEmpty()) {
        azure.seed(id, API_VERSION, Json.parse(BODY));
        seeded.add(id);
      }
    }
    return seeded.size() > before;
  }
}
