package dev.azrepro.intake;

import static dev.azrepro.intake.Reports.report;
import static dev.azrepro.intake.Reports.step;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What is made up around the resource that a report shows. A ¶ is a line's end. */
class SurroundingsTest {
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
  void aDynamicBlockThatBreaksOffBeforeItsContentGoes() {
    String text =
        "It drifts\nresource \"azurerm_kubernetes_cluster\" \"a\" {\ndynamic \"access_profile\" {\nfor_each";

    assertThat(step(Reports.read(text), 1)).doesNotContain("dynamic");
  }
}
