package dev.azrepro.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says what a folder of steps is to show. */
final class SymptomOption {
  @Option(
      names = "--symptom",
      paramLabel = "KIND[:WHAT]",
      description =
          "What counts as the bug: error[:TEXT] or crash[:TEXT]; replacement, perpetual-diff,"
              + " upgrade-diff, ignored-edit, side-effect, import-diff, azure-diff, create-diff,"
              + " unnoticed-deletion or unnoticed-change, each with [:ADDRESS] or [:ATTRIBUTE];"
              + " misread-value:ATTRIBUTE; or a line of"
              + " Terraform's output. Default: the imported one, else any finding.")
  @Nullable String text;
}
