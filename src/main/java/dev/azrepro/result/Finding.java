package dev.azrepro.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something worth a look that a step showed.
 *
 * @param step counted from 1
 * @param evidence the folder, within the cell's, of the command that showed it; null in results of
 *     0.1.0
 */
public record Finding(
    int step,
    Kind kind,
    @Nullable String address,
    @Nullable String attribute,
    String detail,
    @Nullable String evidence) {

  public Finding withDetail(String other) {
    return new Finding(step, kind, address, attribute, other, evidence);
  }

  @Override
  public String toString() {
    return "step " + step + ", " + kind + (address == null ? "" : " " + address) + ": " + detail;
  }

  /** What was seen. */
  public enum Kind {
    ERROR,
    CRASH,
    REPLACEMENT,
    PERPETUAL_DIFF,
    IGNORED_EDIT,
    SIDE_EFFECT,
    IMPORT_DIFF,
    UNNOTICED_DELETION,
    CREATE_DIFF,
    AZURE_DIFF,
    UNNOTICED_CHANGE,
    MISREAD_VALUE,
    UPGRADE_DIFF,
    EMULATOR_GAP;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
