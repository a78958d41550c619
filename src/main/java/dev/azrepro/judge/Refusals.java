package dev.azrepro.judge;

import dev.azrepro.result.Cause;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells whether the emulator could have given an error that somebody expects of Azure. */
public final class Refusals {
  /** Azure's codes are words run together, at the start of a text or after a label. */
  private static final Pattern CODE =
      Pattern.compile(
          "(?:^|(?i:code|error)\\W{1,5})([A-Z][a-z]+_?(?:[A-Z][\\w.]*))(?=$|[\"'\\\\:])");

  /** Codes that so many refusals share that they need their message too. */
  private static final Pattern GENERAL_CODE =
      Pattern.compile(
          "(?i)BadRequest|Invalid(Input)?Parameters?|InvalidRequest\\w*|OperationNotAllowed|Conflict"
              + "|Failed|NotFound|Forbidden|Validation(Error|Failed)|Internal\\w*Error");

  private final List<String> possible;

  /**
   * @param possible the code and message of each refusal that a rule or a fault can give
   */
  public Refusals(List<String> possible) {
    this.possible = possible;
  }

  public static boolean hasCode(String text) {
    return CODE.matcher(text.strip()).find();
  }

  public static boolean isGeneral(String code) {
    return GENERAL_CODE.matcher(code).matches();
  }

  public boolean canSay(String words) {
    return possible.stream().anyMatch(refusal -> Wording.contains(refusal, words));
  }

  /** The doubt that the absence of an error with these texts leaves. */
  public Optional<Doubt> missingRule(List<String> texts) {
    return texts.stream()
        .flatMap(text -> CODE.matcher(text.strip()).results())
        .map(code -> code.group(1))
        .filter(code -> !canSay(code))
        .findFirst()
        .map(
            code ->
                new Doubt(
                    Cause.NO_RULE,
                    "no rule of the emulator gives Azure's refusal "
                        + code
                        + ", so its absence says nothing"));
  }
}
