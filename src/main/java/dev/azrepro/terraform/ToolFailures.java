package dev.azrepro.terraform;

import dev.azrepro.process.Completed;
import dev.azrepro.toolchain.Binary;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Tells the failures of the tools themselves from those that are an outcome of a step. */
final class ToolFailures {
  private static final Pattern NO_PROVIDER =
      Pattern.compile(
          "(?i)failed to (load plugin schemas|instantiate provider)|could not load plugin"
              + "|unrecognized remote plugin message");

  private ToolFailures() {}

  /** The outcome of a command; throws where it says nothing of the provider's behaviour. */
  static Outcome ruledOut(String verb, Completed completed, Binary provider) {
    Outcome outcome = Outcome.of(completed);
    if (outcome.succeeded() || outcome.panic() != null) {
      return outcome;
    }
    if (outcome.errors().isEmpty()) {
      throw new ToolException(
          verb
              + " failed and named no error: "
              + Diagnostic.fold(StringUtils.right(outcome.output(), 400)));
    }
    for (Diagnostic error : outcome.errors()) {
      if (error.summary().matches("(Unsupported|Incompatible) (Terraform|OpenTofu) Core version")) {
        throw new NotApplicableException(error.message());
      }
      if (NO_PROVIDER.matcher(error.message()).find()) {
        throw new ToolException(
            provider.path() + " does not start as a provider: " + error.message());
      }
      if (Outcome.lostProvider(error)) {
        throw new ToolException("the provider ended without a panic: " + error.message());
      }
    }
    return outcome;
  }
}
