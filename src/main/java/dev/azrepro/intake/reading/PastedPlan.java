package dev.azrepro.intake.reading;

import dev.azrepro.hcl.Hcl;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.steps.Symptom;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the changes out of a plan that a report quotes, whole or in pieces. */
final class PastedPlan {
  private static final int MAX_CHANGES = 500;
  private static final int MAX_DEPTH = 10;
  private static final int MAX_RUNS = 10;
  private static final Pattern PLAIN =
      Pattern.compile("true|false|[1-9]\\d{0,9}|\"[\\w./: -]{1,100}\"");
  private static final Pattern APPLIED = Pattern.compile("Apply complete!");
  private static final Pattern HEADING =
      Pattern.compile(
          "\\W{0,12}(?:resource \"|(?:\\S{1,300}\\.)?)((?:azurerm|azapi|azuread)_\\w++)(?:\" \"|\\.)([\\w-]++)"
              + "(?:\" \\{.*|\\S*+(?: (?:must be|will be|has|is tainted|\\(new resource).*)?)");
  private static final Pattern LINE =
      Pattern.compile("([-+~]?) *+\"?([a-z][\\w-]*+)\"? *+(?:\\{ *+(}?)|= *+(.++))");
  private static final Pattern OLD_LINE =
      Pattern.compile("([\\w.#%]++): ++(\".*\") => (\".*\"|<computed>)");
  private static final Pattern ARROW =
      Pattern.compile("((?:\"[^\"]*+\" *+= *+|[\\w-]++ *+= *+)?)(.*?) -> (.*)");
  private static final Pattern FORCES =
      Pattern.compile("# forces replacement|\\(forces new resource\\)");

  private record OpenBlock(String name, boolean forces) {}

  private final Iterator<String> lines;
  private final List<PlannedChange> changes = new ArrayList<>();
  private final Set<Symptom> headings = new LinkedHashSet<>();
  private final boolean followsAnApply;
  private final List<PlannedChange> unchanged = new ArrayList<>();
  private final List<OpenBlock> open = new ArrayList<>();
  private @Nullable String type;
  private @Nullable String label;
  private boolean skipping;
  private boolean unmarked;
  private boolean inDrift;
  private boolean isPlan;

  private PastedPlan(String text, boolean followsAnApply) {
    this.followsAnApply = followsAnApply;
    lines =
        text.lines()
            .filter(line -> line.length() < 2000)
            .map(
                line ->
                    line.replaceFirst("^[\\s>│|]++", "")
                        .strip()
                        .replaceFirst("^(`++)(.+)\\1$", "$2"))
            .iterator();
  }

  /** Resources that are only created, destroyed or read have no changes. */
  static QuotedPlans read(String text) {
    List<PlannedChange> applied = new ArrayList<>();
    var last = new PastedPlan("", false);
    for (String run : APPLIED.split(text, MAX_RUNS)) {
      var plan = new PastedPlan(run, !last.changes.isEmpty());
      while (plan.lines.hasNext() && plan.changes.size() < MAX_CHANGES) {
        plan.readLine(plan.lines.next());
      }
      // Plus and minus alone may be a list, or a diff of the configuration.
      plan.changes.removeIf(any -> !plan.isPlan);
      if (!plan.changes.isEmpty() || !plan.headings.isEmpty()) {
        applied.addAll(last.changes);
        last = plan;
      }
    }
    applied.removeAll(last.changes);
    return new QuotedPlans(
        last.changes,
        applied,
        last.isPlan ? last.unchanged : List.of(),
        List.copyOf(last.headings));
  }

  private void readLine(String whole) {
    boolean forces = FORCES.matcher(whole).find();
    String line = FORCES.matcher(whole).replaceAll("").strip();
    isPlan |= forces || line.startsWith("~ ") || line.matches("[-+] .* -> .*");
    // Under a heading with no mark stands configuration, unless a tilde shows otherwise.
    skipping &= !(unmarked && line.startsWith("~ "));
    Matcher heading = HEADING.matcher(line);
    Matcher entry = LINE.matcher(line);
    Matcher old = OLD_LINE.matcher(line);
    if (heading.matches()) {
      begin(heading, line);
    } else if (line.startsWith("Changes to Outputs")) {
      unmarked = false;
      skipping = true;
    } else if (line.startsWith("```")) {
      open.clear();
      skipping = false;
    } else if (line.startsWith("}") && !open.isEmpty()) {
      open.remove(open.size() - 1);
    } else if (old.matches()) {
      isPlan = true;
      List<String> path = List.of(old.group(1).replaceAll("\\.[\\d#%]+", "").split("\\.", -1));
      add(path, oldValue(old.group(2)), oldValue(old.group(3)), false, forces);
    } else if (entry.matches() && !forces && isUnchanged(entry)) {
      unchanged.add(
          new PlannedChange(
              type, label, pathOf(entry), entry.group(4), entry.group(4), false, false));
    } else if (entry.matches() && !(entry.group(1).isEmpty() && !forces && open.isEmpty())) {
      entry(entry, forces || open.stream().anyMatch(OpenBlock::forces));
    }
  }

  private void begin(Matcher heading, String line) {
    type = heading.group(1);
    label = heading.group(2);
    open.clear();
    unmarked = line.startsWith("resource ");
    skipping = unmarked || line.matches("[-+] .*|.* will be (created|destroyed|read).*");
    if (!line.contains("resource \"")) {
      // What changed outside Terraform is not what it plans to do.
      inDrift = line.contains(" has ");
    }
    boolean replaced = line.matches("(-/\\+|\\+/-) .*|.*must be replaced.*");
    if (headings.size() < MAX_CHANGES
        && (replaced
            || line.contains("will be updated")
            || (followsAnApply && line.contains("will be created")))) {
      headings.add(
          new Symptom(
              replaced ? Kind.REPLACEMENT : Kind.PERPETUAL_DIFF, type, List.of(), List.of()));
    }
  }

  /** Names tie resources together in the configuration, so the plan's are not taken. */
  private boolean isUnchanged(Matcher entry) {
    return entry.group(1).isEmpty()
        && !skipping
        && (type != null || !open.isEmpty())
        && unchanged.size() < MAX_CHANGES
        && !entry.group(2).matches("(.*_)?(name|id|location)")
        && PLAIN.matcher(String.valueOf(entry.group(4))).matches();
  }

  private List<String> pathOf(Matcher entry) {
    return Stream.concat(open.stream().map(OpenBlock::name), Stream.of(entry.group(2))).toList();
  }

  private void entry(Matcher entry, boolean forces) {
    String mark = entry.group(1);
    List<String> path = pathOf(entry);
    boolean isBlock = entry.group(4) == null;
    String[] sides = isBlock ? new String[] {"{}", "{}"} : sides(entry.group(4));
    if (!isBlock && sides[0].matches(".*[\\[{(]|<<.*")) {
      forces |= readRest(sides);
    }
    if ((forces && !(mark.isEmpty() && sides[0].equals(sides[1])))
        || mark.matches(isBlock ? "[-+]" : "[-+~]")) {
      add(
          path,
          mark.equals("+") ? null : sides[0],
          mark.equals("-") ? null : sides[1],
          isBlock,
          forces);
    }
    if (isBlock && entry.group(3).isEmpty() && open.size() < MAX_DEPTH) {
      open.add(new OpenBlock(entry.group(2), forces));
    }
  }

  /** Adds a value's further lines to its two sides, and says whether one forces a replacement. */
  private boolean readRest(String[] sides) {
    boolean heredoc = sides[0].startsWith("<<");
    boolean forces = false;
    for (int depth = 1, count = 0; depth > 0 && lines.hasNext() && count < 200; count++) {
      String whole = lines.next();
      forces |= FORCES.matcher(whole).find();
      String line = whole.replaceFirst("^[-+~] ++", "").replaceFirst(" ?# (forces|\\().*", "");
      depth += !heredoc && line.matches(".*[\\[{(]") ? 1 : 0;
      depth -= line.matches(heredoc ? "EOT.*" : "[]})].*|```.*") ? 1 : 0;
      String[] parts = sides(line);
      sides[0] += whole.startsWith("+ ") ? "" : "\n" + parts[0];
      sides[1] += whole.startsWith("- ") ? "" : "\n" + parts[1];
      sides[1] =
          depth == 0 && line.endsWith(PlannedChange.UNKNOWN) ? PlannedChange.UNKNOWN : sides[1];
    }
    return forces;
  }

  private static String[] sides(String text) {
    Matcher arrow = ARROW.matcher(text);
    return arrow.matches()
        ? new String[] {arrow.group(1) + arrow.group(2), arrow.group(1) + arrow.group(3)}
        : new String[] {text, text};
  }

  private static @Nullable String oldValue(String quoted) {
    return switch (quoted) {
      case "\"\"" -> null;
      case "<computed>" -> PlannedChange.UNKNOWN;
      default -> Hcl.quote(quoted.substring(1, quoted.length() - 1));
    };
  }

  private void add(
      List<String> path,
      @Nullable String before,
      @Nullable String after,
      boolean isBlock,
      boolean forces) {
    if (!skipping && !inDrift) {
      changes.add(
          new PlannedChange(
              type, label, path, before, "null".equals(after) ? null : after, isBlock, forces));
    }
  }
}
