package dev.azrepro.intake.reading;

import dev.azrepro.failure.InputException;
import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.Hcl;
import dev.azrepro.hcl.Parser;
import dev.azrepro.hcl.SyntaxException;
import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Item;
import dev.azrepro.hcl.editing.Item.When;
import dev.azrepro.hcl.editing.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Picks configuration out of text that also holds prose, plans and logs. It trusts no fence and no
 * closing brace: blocks are found by how they open, and the HCL parser reads every value.
 */
final class HclFinder {
  private static final int MAX_DEPTH = 30;
  private static final int MAX_ITEMS = 5000;
  private static final int MAX_BROKEN_VALUES = 50;
  private static final int FAR = 2000;
  private static final String LABEL = "\"?([\\w-]{1,120})\"?";

  /** The first keyword may have lost its first letters to a careless selection. */
  private static final Pattern TOP_LEVEL =
      Pattern.compile(
          ("(?:((?:r?e)?source|data)[ \\t]+L[ \\t]*(?:[ \\t]|(?=\"))L"
                  + "|(module|variable|output|provider|check)[ \\t]+L"
                  + "|((?:t?e)?rraform|locals|import|moved|removed))"
                  + "(?:\\s{0,9}\\{|(?<=\")[ \\t]*(?=\\n))")
              .replace("L", LABEL));

  private static final Pattern LEAD_IN =
      Pattern.compile(
          "(?![│| ]{0,9}\\d+:)[^\\n#]{0,200}?(?::[ \\t]*`?|`)(?=resource \"|module \")");
  private static final Pattern INLINE_CODE =
      Pattern.compile("[^\\n#]{0,300}?`(?=\\w{1,80} ?= ?[^`\\n]{1,200}`)");
  private static final Pattern NESTED =
      Pattern.compile("([a-z_]\\w{0,120})(?:[ \\t]+" + LABEL + ")?[ \\t]*\\{");
  private static final Pattern ARGUMENT =
      Pattern.compile("\"?([A-Za-z_][\\w-]{0,120})\"?[ \\t]*=(?![=>])[ \\t]*");
  private static final Pattern PLAN_OPENING =
      Pattern.compile(
          "(?:[-+~]|-/\\+|\\+/-|<=) +(?:(?:resource|data) \"[^\\n]{0,300}|\\w{1,120} )\\{");

  /** A plan may have lost its heading and its first mark, but only a plan has a tilde. */
  private static final Pattern PLAN_BODY =
      Pattern.compile("[ \\t]*+(?:\\n[ \\t]*+[^\\n}~][^\\n]*+){0,60}+\\n[ \\t]*+~ (?!resource)");

  private static final Pattern OPENING_REMARK =
      Pattern.compile("[\\w(\\[{ ]{1,40}+((?:#|//).{0,300})");
  private static final Pattern DIFF_MARK = Pattern.compile("[-+][ \\t]*(?=[\\w}])");
  private static final Pattern VALUE_END =
      Pattern.compile("`|[ \\t]*+[,;]?[ \\t]*+(?=\\n|#|//|/\\*|}|<-)");
  private static final Pattern ELISION =
      Pattern.compile(
          "(?im)^[ \\t]*+[(\\[<]?(?:[.·…]{2,9}|…|snip)(?:[a-z ]{1,40}\\.{0,9})?[)\\]>]?,?[ \\t]*+$");

  /** As in {@code size = 2 -> 3}, which says the same as a diff. */
  private static final String EDIT_IN_PLACE =
      "(?m)^ *+(\\w++ *+=) *+V -> V *+$".replace("V", "(\"[^\"\\n]*+\"|\\w++)");

  private final String text;
  private final Notes notes;
  private final Node root = new Node("");
  private final Deque<Node> open = new ArrayDeque<>();
  private final StringBuilder remark = new StringBuilder();
  private final int lastCharacter;
  private int at;
  private int items;
  private int brokenValues;
  private boolean inPlan;
  private boolean inEdit;

  private HclFinder(String source, Notes notes) {
    this.notes = notes;
    String unfenced =
        source
            .replaceAll("(?m)^>[> ]*+", "")
            .replaceAll("(?m)^ *+\\*\\*(\\w++ *+=.*)\\*\\* *$", "$1")
            .replaceAll(EDIT_IN_PLACE, "- $1 $2\n+ $1 $3")
            .replaceAll("(?:```|~~~)[`~]*+(?:\\w{1,12}(?=[ \\t]*\\n))?", "\n");
    text = ELISION.matcher(unfenced.replaceAll("[“”]", "\"")).replaceAll("# ...") + "\n";
    lastCharacter = text.stripTrailing().length();
  }

  /** The top-level blocks in a text, and the arguments and blocks that stand outside any. */
  static Node find(String source, Notes notes) {
    var finder = new HclFinder(source, notes);
    while (finder.skipSpace()) {
      finder.next();
    }
    finder.closeAll();
    return finder.root;
  }

  private boolean skipSpace() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at < text.length();
  }

  private void next() {
    if (topLevelBlock()) {
      return;
    }
    if (lookingAt(PLAN_OPENING).filter(found -> open.isEmpty() || !isDiff(found)).isPresent()) {
      closeAll();
      inPlan = true;
    }
    if (inPlan) {
      remark.append(restOfLine());
      return;
    }
    if (open.isEmpty() && lookingAt(ARGUMENT).isEmpty()) {
      at = lookingAt(INLINE_CODE).map(Matcher::end).orElse(at);
    }
    When when = When.ALWAYS;
    if (!open.isEmpty() && lookingAt(DIFF_MARK).isPresent()) {
      when = text.charAt(at) == '-' ? When.BEFORE : When.AFTER;
      at = lookingAt(DIFF_MARK).orElseThrow().end();
    }
    if (text.startsWith("/*", at)) {
      int end = text.indexOf("*/", at);
      if (end > at + 2 && !open.isEmpty()) {
        keepCommentedOut(text.substring(at + 2, end));
      }
      at = end < 0 ? text.length() : end + 2;
    } else if (text.charAt(at) == '}' && !open.isEmpty()) {
      open.pop();
      at++;
      remark.setLength(0);
    } else if (!argument(when) && !nestedBlock(when)) {
      skipLine();
    }
  }

  private static boolean isDiff(Matcher opening) {
    return opening.group().matches("[-+] +\\w+ \\{");
  }

  private boolean topLevelBlock() {
    int start = lookingAt(LEAD_IN).filter(found -> open.isEmpty()).map(Matcher::end).orElse(at);
    Matcher found = TOP_LEVEL.matcher(text).region(start, text.length());
    if (!found.lookingAt() || isNestedNamesake(found)) {
      return false;
    }
    closeAll();
    inPlan =
        found.group(1) != null
            && PLAN_BODY.matcher(text).region(found.end(), text.length()).lookingAt();
    if (inPlan) {
      at = found.end();
      return true;
    }
    Node block;
    if (found.group(1) != null) {
      block =
          new Node(
              found.group(1).equals("data") ? "data" : "resource", found.group(2), found.group(3));
    } else if (found.group(4) != null) {
      block = new Node(found.group(4), found.group(5));
    } else {
      block = new Node(found.group(6).endsWith("rraform") ? "terraform" : found.group(6));
    }
    block.startsStep = StepHints.startsLaterStep(remark.toString());
    at = found.end();
    add(block, When.ALWAYS);
    open.push(block);
    return true;
  }

  private boolean isNestedNamesake(Matcher found) {
    return !open.isEmpty() && open.getLast().type.equals("check") && "data".equals(found.group(1));
  }

  private boolean nestedBlock(When when) {
    Optional<Matcher> found = lookingAt(NESTED);
    if (found.isEmpty()) {
      return false;
    }
    String type = found.get().group(1);
    String label = found.get().group(2);
    if (label != null
        && !List.of("dynamic", "backend", "provisioner", "provider_meta").contains(type)) {
      return false;
    }
    if (open.size() == MAX_DEPTH) {
      throw new InputException("the configuration is nested more than " + MAX_DEPTH + " deep");
    }
    Node block = label == null ? new Node(type) : new Node(type, label);
    at = found.get().end();
    add(block, when);
    open.push(block);
    return true;
  }

  private boolean argument(When when) {
    Optional<Matcher> found = lookingAt(ARGUMENT);
    if (found.isEmpty()) {
      return false;
    }
    String name = found.get().group(1);
    at = found.get().end();
    int start = at;
    Optional<String> source = parsedValue();
    Argument argument =
        source.map(value -> new Argument(name, value)).orElseGet(() -> repaired(name));
    if (source.isPresent() && argument.value().kind() == Expr.Kind.NAME && !isReference(name)) {
      argument.set(Hcl.quote(text.substring(start, at).strip()), "quoted the bare word");
    }
    // Where the text breaks off, only a value with an ending of its own is whole.
    boolean brokenOff =
        at >= lastCharacter && !source.orElse("").matches("(?s).*[\"\\])}]|true|false");
    if (open.isEmpty() ? !argument.elided : !brokenOff) {
      add(argument, when);
    }

    return true;
  }

  private boolean isReference(String name) {
    return List.of("type", "provider", "iterator", "ignore_changes").contains(name)
        && !(name.equals("type") && !open.isEmpty() && !open.getFirst().type.equals("variable"));
  }

  private Optional<String> parsedValue() {
    if (brokenValues > MAX_BROKEN_VALUES) {
      throw new InputException(
          "the configuration has more than " + MAX_BROKEN_VALUES + " values that are never closed");
    }
    try {
      int end = Parser.valueAt(text, at).end();
      Matcher rest = VALUE_END.matcher(text).region(end, text.length());
      if (rest.lookingAt()) {
        String source = text.substring(at, end);
        Parser.expression(source);
        at = rest.end();
        return Optional.of(source);
      }
    } catch (SyntaxException e) {
      // The text up to the failure is read again, so far ones must be few.
      brokenValues += e.offset() - at > FAR ? 1 : 0;
    }
    return Optional.empty();
  }

  /** Reads a value that does not parse: unquoted, unclosed, or with something cut out of it. */
  private Argument repaired(String name) {
    String line = restOfLine().strip();
    var source = new StringBuilder(line);
    int depth = Repairs.openBrackets(line).length();
    for (int lines = 0;
        depth > 0 && lines < 100 && skipSpace() && lookingAt(TOP_LEVEL).isEmpty();
        lines++) {
      if (text.charAt(at) == '}' && Repairs.openBrackets(source.toString()).endsWith("[")) {
        break;
      }
      source.append('\n').append(restOfLine());
      depth = Repairs.openBrackets(source.toString()).length();
    }
    Optional<String> mended = Repairs.mend(source.toString());
    var argument = Argument.guessed(name, mended.orElse("null"), "mended its syntax");
    argument.elided = mended.isEmpty();
    return argument;
  }

  private void add(Item item, When marked) {
    if (++items > MAX_ITEMS) {
      throw new InputException(
          "the configuration has more than " + MAX_ITEMS + " arguments and blocks");
    }
    int lineEnd = Math.min(text.indexOf('\n', Math.min(at, text.length() - 1)), at + 300);
    String trailing = text.substring(Math.min(at, lineEnd), lineEnd).strip();
    boolean commented = trailing.matches("(#|//|<-).*");
    Matcher within =
        OPENING_REMARK.matcher(item instanceof Argument argument ? argument.source() : "");
    item.remark = commented ? trailing : within.lookingAt() ? within.group(1) : remark.toString();
    item.when = marked != When.ALWAYS ? marked : StepHints.when(item.remark);
    if (open.isEmpty()) {
      boolean fragment = !(item instanceof Node block && Draft.isTopLevel(block));
      inEdit =
          fragment
              && (StepHints.labelsEdit(remark.toString())
                  || (inEdit && remark.toString().isBlank()));
      item.when = inEdit ? When.AFTER : item.when;
    }
    if (commented) {
      restOfLine();
    }
    remark.setLength(0);
    Node holder = open.isEmpty() ? root : open.getFirst();
    holder.items.add(item);
    if (item instanceof Argument argument && !open.isEmpty() && item.when == When.ALWAYS) {
      StepHints.formerValue(argument.source(), trailing)
          .ifPresent(former -> holder.change(argument, former, argument.source()));
    }
  }

  private void skipLine() {
    String line = restOfLine().strip();
    boolean comment = line.startsWith("#") || line.startsWith("//");
    if (comment && !open.isEmpty() && StepHints.saysElided(line)) {
      open.getFirst().partial = true;
      return;
    }
    if (comment && StepHints.saysUncomment(remark.toString())) {
      uncomment(line);
      return;
    }
    String code = line.replaceFirst("^[#/ ]++", "");
    if (comment
        && !open.isEmpty()
        && (ARGUMENT.matcher(code).lookingAt() || NESTED.matcher(code).lookingAt())) {
      while (!Repairs.openBrackets(code).isEmpty() && code.length() < FAR && atComment()) {
        code += "\n" + restOfLine().replaceFirst("^[#/ ]++", "");
      }
      keepCommentedOut(code);
      return;
    }
    if (!comment && !open.isEmpty()) {
      if (line.startsWith("Error: ") || line.startsWith("╷") || line.startsWith("│")) {
        closeAll();
      } else if (!line.matches("[\\])},.`]+")) {
        notes.remarks.add("left out a line of " + open.getLast().address() + " that is not HCL");
      }
    }
    if (remark.length() > 400) {
      remark.setLength(0);
    }
    remark.append(Notes.brief(line, 200)).append('\n');
  }

  /** Reads the run of comment lines that starts with this one as what the second step adds. */
  private void uncomment(String first) {
    var lines = new StringBuilder(first).append('\n');
    while (atComment()) {
      lines.append(restOfLine()).append('\n');
    }
    remark.setLength(0);
    for (Item item : find(lines.toString().replaceAll("(?m)^[#/ \\t]+", ""), notes).items) {
      add(item, When.AFTER);
    }
  }

  private boolean atComment() {
    return skipSpace() && (text.startsWith("#", at) || text.startsWith("//", at));
  }

  private void keepCommentedOut(String code) {
    for (Item item : code.length() > FAR ? List.<Item>of() : find(code, new Notes()).items) {
      if (item.when == When.AFTER || StepHints.saysUncomment(item.remark)) {
        add(item, When.AFTER);
      } else if (item.guess == null && ++items <= MAX_ITEMS) {
        open.getFirst().commentedOut.add(item);
      }
    }
  }

  private void closeAll() {
    if (!open.isEmpty() && open.getLast().guess == null) {
      open.getLast().guess = "closed the braces that the report leaves open";
    }
    // It may have been cut short, so what it lacks is no edit.
    open.forEach(block -> block.partial = true);
    open.clear();
  }

  private Optional<Matcher> lookingAt(Pattern pattern) {
    return Optional.of(pattern.matcher(text).region(at, text.length())).filter(Matcher::lookingAt);
  }

  private String restOfLine() {
    int end = text.indexOf('\n', at);
    String line = text.substring(at, end < 0 ? text.length() : end);
    at += line.length();
    return line;
  }
}
