package dev.azrepro.intake.reading;

import org.jspecify.annotations.Nullable;

/**
 * An error that Azure gave.
 *
 * @param event create, update or delete; null where that is not known
 */
public record ReportedRefusal(int status, String code, String message, @Nullable String event) {
  public ReportedRefusal during(@Nullable String other) {
    return new ReportedRefusal(status, code, message, other);
  }
}
