package dev.azrepro.intake;

import static dev.azrepro.result.Verdict.INCONCLUSIVE;
import static dev.azrepro.result.Verdict.REPRODUCED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azrepro.GitRepository;
import dev.azrepro.engine.Cells;
import dev.azrepro.engine.Options;
import dev.azrepro.intake.reading.DebugLog;
import dev.azrepro.intake.reading.IssueText;
import dev.azrepro.result.CellResult;
import dev.azrepro.steps.StepFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What import takes from a report on Azure's answers, and on the releases to run. */
class ReportedAnswersIT {
  private static final String ADDRESS =
      """
      ### AzureRM Provider Version
      4.74.0
      ### Terraform Configuration Files
      resource "azurerm_public_ip" "a" {
        name                    = "a"
        resource_group_name     = "g"
        location                = "westeurope"
        allocation_method       = "Static"
        idle_timeout_in_minutes = 20
        tags                    = { team = "a" }
      }
      ### Actual Behaviour
      """;

  @TempDir Path temp;

  @Test
  void theOldValueOfAPlanThatComesBackIsAzuresAnswer() {
    CellResult cell =
        tried("It changes on every run\n" + ADDRESS + "~ idle_timeout_in_minutes = 10 -> 20");

    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
    assertThat(cell.reason()).contains("given that Azure answers as reported", "10 -> 20");
  }

  @Test
  void thatOfAnyOtherPlanIsNot() {
    CellResult cell =
        tried("The address is slow\n" + ADDRESS + "~ idle_timeout_in_minutes = 10 -> 20");

    assertThat(cell.verdict()).isEqualTo(INCONCLUSIVE);
    assertThat(temp.resolve("steps/azure.yaml")).doesNotExist();
  }

  @Test
  void aKeyThatAzureAddsToAMapIsTheMapsDiff() {
    CellResult cell =
        tried(
            "It changes on every run\n"
                + ADDRESS.replace("\"g\"", "var.group")
                + "~ tags = {\n- \"made.by\" = \"policy\" -> null\n# (1 unchanged element hidden)\n}");

    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
    assertThat(temp.resolve("steps/azure.yaml"))
        .content()
        .contains("policy")
        .doesNotContain("team");
  }

  @Test
  void aRefusalOfAPropertysValueHasThatValueAsItsCondition() {
    CellResult cell =
        tried(
            "It fails\n"
                + ADDRESS
                + "Error: creating it: Code=\"OddTimeout\" Message=\"IdleTimeoutInMinutes has an invalid value.\"");

    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
    assertThat(temp.resolve("steps/azure.yaml"))
        .content()
        .contains("properties.idleTimeoutInMinutes: 20");
  }

  @Test
  void butNotAValueThatIsGuessed() {
    CellResult cell =
        tried(
            "It fails\n"
                + ADDRESS.replace("= 20", "= var.minutes")
                + "Error: creating it: Code=\"OddTimeout\" Message=\"IdleTimeoutInMinutes has an invalid value.\"");

    assertThat(cell.verdict()).isEqualTo(INCONCLUSIVE);
  }

  @Test
  void anErrorThatOnlyAMadeUpEditBringsAboutIsNoReproduction() throws IOException {
    CellResult cell =
        tried(
            "It fails\n"
                + ADDRESS.replace("= 20", "= 30")
                + "Error: expected idle_timeout_in_minutes to be in the range\n### Steps to Reproduce\n1. Apply\n2. Raise idle_timeout_in_minutes");

    Path edit = temp.resolve("steps/2.tf");
    assertThat(edit).content().contains("= 31");
    assertThat(cell.verdict()).isEqualTo(INCONCLUSIVE);

    Files.writeString(edit, Files.readString(edit).replaceAll("# guess.*", ""));
    assertThat(played(null).verdict()).isEqualTo(INCONCLUSIVE);

    Files.writeString(edit, Files.readString(edit).replace("= 31", "= 45"));
    assertThat(played(null).verdict()).isEqualTo(REPRODUCED);
  }

  @Test
  void anEditThatShouldReplaceIsTheConditionOfItsRefusal() {
    CellResult cell =
        tried(
            "It fails\n"
                + ADDRESS
                + "~ idle_timeout_in_minutes = 10 -> 20\nError: updating Public IP Address: StatusCode=400 [cut]\n### Expected Behaviour\nIt is recreated.");
    assertThat(temp.resolve("steps/azure.yaml"))
        .content()
        .contains("idleTimeoutInMinutes", "changed: true");
    assertThat(cell.reason()).contains("given that Azure answers as reported");
  }

  @Test
  void aBundledRefusalIsNotForcedOnAReleaseThatStandsIn() {
    CellResult cell =
        tried(
            "It fails\n"
                + ADDRESS.replace("4.74.0", "4.999.0")
                + "Error: creating it: Code=\"PublicIPAddressCannotBeDeleted\" Message=\"IdleTimeoutInMinutes has an invalid value.\"");
    assertThat(temp.resolve("steps/azure.yaml")).doesNotExist();
    assertThat(cell.verdict()).isEqualTo(INCONCLUSIVE);
  }

  @Test
  void aGroupThatIsReadBeforeItIsCreatedIsMissing() throws IOException {
    Files.writeString(
        Files.createDirectory(temp.resolve("steps")).resolve("1.tf"),
        """
        resource "azurerm_resource_group" "a" {
          name     = "own"
          location = "westeurope"
        }
        data "azurerm_resource_group" "a" {
          name = "own"
        }
        """);
    assertThat(played(null).reason()).contains("was not found");
  }

  @Test
  void aValueThatNoConfigurationCanAskForIsAzuresAnswerToo() {
    CellResult cell =
        tried(
            "It changes on every run\n"
                + ADDRESS
                + "~ ddos_protection_mode = \"Undecided\" -> \"VirtualNetworkInherited\"");
    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
    assertThat(cell.reason()).contains("Undecided");
  }

  @Test
  void aChangeInAzureThatGoesUnnoticedIsMadeByAnAction() {
    CellResult cell =
        tried(
            """
        It misses a change
        ### AzureRM Provider Version
        4.74.0
        ### Terraform Configuration Files
        resource "azurerm_kubernetes_cluster" "a" {
          storage_profile {
            file_driver_enabled = true
          }
        }
        ### Actual Behaviour
        We disabled the file driver in the portal. The plan does not notice.
        """);
    assertThat(temp.resolve("steps/2.actions")).content().contains("fileCSIDriver.enabled false");
    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
    assertThat(cell.reason()).contains("unnoticed-change");
  }

  @Test
  void butNotInAPlaceThatTheProviderDoesNotRead() {
    CellResult cell =
        tried(
            """
        It misses a change
        resource "azurerm_linux_web_app" "a" {
          site_config {
            http2_enabled = true
          }
        }
        I disabled http2_enabled in the portal. The plan does not notice.
        """);
    assertThat(temp.resolve("steps/2.actions")).doesNotExist();
    assertThat(cell.verdict()).isEqualTo(INCONCLUSIVE);
  }

  @Test
  void anAttributeThatADataSourceLeavesEmptyIsMisread() {
    CellResult cell =
        tried(
            """
        The os_type of a plan is empty
        ### AzureRM Provider Version
        3.0.2
        ### Terraform Configuration Files
        resource "azurerm_service_plan" "a" {
          os_type = "Windows"
        }
        data "azurerm_service_plan" "a" {
          name                = azurerm_service_plan.a.name
          resource_group_name = azurerm_service_plan.a.resource_group_name
        }
        """);
    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
    assertThat(cell.reason())
        .contains("misread-value data.azurerm_service_plan.a: os_type is empty");
  }

  @Test
  void aGeneralCodeAloneIsNoReproductionAmongGuesses() {
    CellResult cell =
        tried(
            """
        It fails
        ### AzureRM Provider Version
        3.62.1
        ### Terraform Configuration Files
        resource "azurerm_kubernetes_cluster_node_pool" "a" {
          priority = "Spot"
          upgrade_settings {
            max_surge = "1"
          }
        }
        ### Actual Behaviour
        Error: creating it: Code="InvalidParameter"
        """);
    assertThat(cell.reason()).contains("only a code that many refusals share");
  }

  @Test
  void aReportWithNoReleaseRunsOnOneThatHasItsArguments() {
    CellResult cell =
        tried(
            """
            It fails
            resource "azurerm_route_table" "a" {
              disable_bgp_route_propagation = []
            }
            Error: Incorrect attribute value type
            """);

    assertThat(cell.provider()).startsWith("3.");
    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
  }

  @Test
  void argumentsUnderTheModulesFormRunInItsCallOnAReleaseThatItAccepts() throws Exception {
    Path module = Files.createDirectory(temp.resolve("module"));
    Files.writeString(
        module.resolve("main.tf"),
        """
        terraform {
          required_providers {
            azurerm = { source = "hashicorp/azurerm", version = ">= 3.0, < 4.0" }
          }
        }
        variable "size" {}
        variable "sign_in" { default = true }
        resource "terraform_data" "first" {
          lifecycle {
            precondition {
              condition     = !var.sign_in
              error_message = "To sign in you need more."
            }
          }
        }
        resource "terraform_data" "second" {
          depends_on = [terraform_data.first]
          lifecycle {
            precondition {
              condition     = var.size < 3
              error_message = "That size is more than we allow."
            }
          }
        }
        """);
    GitRepository.release(module, "1.2.0");

    CellResult cell =
        tried(
            """
            Size 5 is odd
            ### Module Version
            1.2.0
            ### AzureRM Provider Version
            4.74.0
            ### Affected Resource(s)
            azurerm_kubernetes_cluster
            ### Terraform Configuration Files
            size = 5
            ### Actual Behaviour
            That size is more than we allow.
            """,
            module.toUri().toString());

    assertThat(cell.provider()).startsWith("3.");
    assertThat(cell.verdict()).isEqualTo(REPRODUCED);
  }

  private CellResult tried(String report) {
    return tried(report, null);
  }

  private static Options options(String moduleSource) {
    return new Options(
        List.of(),
        List.of(),
        List.of(),
        moduleSource,
        null,
        Options.DEFAULT_JOBS,
        false,
        Duration.ofMinutes(3),
        false,
        null);
  }

  private CellResult tried(String report, String moduleSource) {
    Path folder = temp.resolve("steps");
    Importer.on(Cells.engine(options(moduleSource)), moduleSource)
        .read(new IssueText(report, null), DebugLog.none())
        .writeTo(folder);
    return played(moduleSource);
  }

  private CellResult played(String moduleSource) {
    Options options = options(moduleSource);
    Path folder = temp.resolve("steps");
    Path out = temp.resolve("out");
    return Cells.run(
            List.of(StepFolder.open(folder, Cells.engine(options), options, null, out)),
            options,
            out)
        .get(0);
  }
}
