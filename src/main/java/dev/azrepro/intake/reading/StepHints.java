package dev.azrepro.intake.reading;

import dev.azrepro.hcl.editing.Item.When;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Understands the comments in a configuration that say what changes between two applies. */
final class StepHints {
  private static final String LATER =
      "(second|2nd|next|later|then|after|afterwards|step ?2|again|re-?run|re-?apply)";
  private static final Pattern LATER_STEP =
      Pattern.compile(
          "(?im)^\\W*(then\\b|after\\W*$|after(wards| that| the)|step ?[2-9]|second (apply|run|step|config)|now (change|apply|add|update))");
  private static final Pattern LABELS_EDIT =
      Pattern.compile(
          "(?im)^\\W*+(?:(?:after|updated|changed|modified)(?: config\\w*| code| to)?\\W*$"
              + "|(?:then|now),? (?:I |we )?(?:add|change|enable|set|update))");
  private static final Pattern TIMED = Pattern.compile("(?i)\\b" + LATER + "\\b");
  static final Pattern ADDS =
      Pattern.compile("(?i)\\b(add(s|ed|ing|ition)?|setting|enabl(e|ed|ing))\\b");
  static final Pattern REMOVES =
      Pattern.compile(
          "(?i)\\b(remov(e|es|ed|ing|al)|unset(ting)?|delet(e|es|ed|ing)|comment(ed|ing)? (\\w+ )?out)\\b");
  private static final Pattern ELIDED =
      Pattern.compile(
          "(?i)^[#/ ]*+(\\.{2}|…)|\\b(omitted|snip(ped)?|unchanged|same as (above|before))\\b");
  private static final Pattern FORMERLY =
      Pattern.compile(
          "(?i)[#/<\\- ]++(?:was|previously|formerly|(?:changed|updated) from):? `?"
              + "(\"[^\"]*+\"|\\[[^]]*+]|true|false|\\d++|\\w++(?:\\.[\\w-]++)++)`?(?: before)?");

  private StepHints() {}

  static boolean startsLaterStep(String remark) {
    return LATER_STEP.matcher(remark).find();
  }

  /** Reads a line such as "Updated:" that stands over a fragment. */
  static boolean labelsEdit(String remark) {
    return LABELS_EDIT.matcher(remark).find();
  }

  /** Reads a comment that is only a pointer, such as "new" or "added this line". */
  static boolean pointsAtEdit(String remark) {
    return remark.matches(
        "(?i)\\W*+((new|(newly )?added|changed)( this)?( line| block)?|this( line| block)? is (new|the (only )?change))\\W*+");
  }

  /** The same where it does not say that a value has changed. */
  static boolean pointsAtAddition(String remark) {
    return pointsAtEdit(remark) && !remark.matches("(?is).*changed.*");
  }

  static boolean saysUncomment(String remark) {
    return remark.contains("ncomment");
  }

  /** Reads a comment such as "add this on the second run". */
  static When when(String remark) {
    if (!TIMED.matcher(remark).find()) {
      return When.ALWAYS;
    }
    if (REMOVES.matcher(remark).find()) {
      return When.BEFORE;
    }
    return ADDS.matcher(remark).find() ? When.AFTER : When.ALWAYS;
  }

  static boolean saysElided(String comment) {
    return ELIDED.matcher(comment).find();
  }

  /** Reads a comment such as "was 3" after a value, or "new" after one of its elements. */
  static Optional<String> formerValue(String value, String comment) {
    Matcher former = FORMERLY.matcher(comment);
    String withoutTheNew =
        value
            .lines()
            .filter(line -> !pointsAtEdit(line.replaceFirst("^[^#]*+", "")))
            .collect(Collectors.joining("\n"));
    return Optional.of(former.matches() ? former.group(1) : withoutTheNew)
        .filter(other -> !other.equals(value) && Repairs.parses(other));
  }
}
