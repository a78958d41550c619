package dev.azrepro.intake.reading;

import dev.azrepro.hcl.Hcl;
import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Item;
import dev.azrepro.hcl.editing.Item.When;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.hcl.editing.Printer;
import dev.azrepro.intake.reading.Sections.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Marks the edits that a report tells in words, where it shows only one configuration. */
record ToldEdits(Prose prose, @Nullable String resource) {
  private static final Pattern NEXT_STEP =
      Pattern.compile("(?i)^[\\s*`$-]*+(\\d++[.)] |terraform |run )");
  static final String VALUE = "[`']?(\"[^\"]{0,200}\"|\\[[^]]{0,200}]|[\\w./-]{0,200}\\w)[`']?";
  private static final Pattern FROM_TO =
      Pattern.compile("(?:\\bfrom |(?<=[ (])(?=\\S+ (?:->|→) ))" + VALUE + " (?:to|->|→) " + VALUE);
  private static final Pattern IT_TO =
      Pattern.compile("(?i)\\b(?:it|this|that|change|switch) to " + VALUE);
  private static final Pattern TO = Pattern.compile("\\bto " + VALUE);

  /** The arguments and blocks that an account spells out as new, below its first clause. */
  static List<Item> shownBy(List<String> rest) {
    if (rest.isEmpty() || StepHints.REMOVES.matcher(rest.get(0)).find()) {
      return List.of();
    }
    long below = rest.stream().skip(1).takeWhile(NEXT_STEP.asPredicate().negate()).count();
    String step = String.join("\n", rest.subList(0, 1 + (int) below));
    List<Item> items = HclFinder.find(step, new Notes()).items;
    items.removeIf(item -> item instanceof Node block && Draft.isTopLevel(block));
    items.forEach(item -> item.when = When.AFTER);
    return items;
  }

  /** The first account that yields an edit counts. A value is made up only where none gives one. */
  void mark(Node configuration, boolean mayInvent) {
    List<List<String>> told = prose.edits();
    List<Node> subjects = subjects(configuration);
    var inSteps = new Assignments(prose.words(Part.STEPS));
    List<Runnable> accounts = new ArrayList<>();
    Consumer<Consumer<Node>> ofArguments = account -> accounts.add(() -> subjects.forEach(account));
    Consumer<Consumer<Node>> ofVariables =
        account -> accounts.add(() -> VariablesAsArguments.change(configuration, account));
    ofArguments.accept(subject -> markRemarks(subject, !told.isEmpty()));
    ofVariables.accept(inSteps::markEdits);
    ofArguments.accept(inSteps::markEdits);
    if (!told.isEmpty()) {
      told.forEach(clauses -> ofArguments.accept(subject -> mark(subject, clauses, false)));

      told.forEach(clauses -> ofVariables.accept(variables -> markAsWritten(variables, clauses)));
      ofArguments.accept(subject -> markCommentedOut(subject, told.toString()));
      ofArguments.accept(subject -> mark(subject, prose.editsInComments(), false));
      told.forEach(clauses -> ofArguments.accept(subject -> mark(subject, clauses, mayInvent)));
    }
    for (Runnable account : accounts) {
      if (!configuration.hasEdits()) {
        account.run();
      }
    }
  }

  /** Uses the values that the prose has for variables or, failing those, for arguments. */
  void useToldValues(Node configuration, BiConsumer<Assignments, Node> use) {
    var told =
        new Assignments(
            prose.title()
                + "\n"
                + prose.words(Part.STEPS, Part.ACTUAL, Part.OTHER, Part.EXPECTED, Part.FACTOIDS));
    String before = Printer.print(configuration);
    VariablesAsArguments.change(configuration, variables -> use.accept(told, variables));
    if (Printer.print(configuration).equals(before)) {
      subjects(configuration).forEach(subject -> use.accept(told, subject));
    }
  }

  /** Edits an argument in the way that the title suggests, where nothing tells of an edit. */
  void improvise(Node configuration, String name) {
    subjects(configuration)
        .forEach(
            subject ->
                subject.walk(
                    (holder, item) -> {
                      if (item.name().equals(name) && !configuration.hasEdits()) {
                        edit(holder, item, prose.title(), true);
                      }
                    }));
  }

  private List<Node> subjects(Node configuration) {
    List<Node> all =
        configuration.blocks().stream()
            .filter(block -> block.isResource() || block.type.equals("module"))
            .toList();
    List<Node> ofTheType = all.stream().filter(block -> block.label(0).equals(resource)).toList();
    return ofTheType.isEmpty() ? all : ofTheType;
  }

  /** What a comment calls new is part of the edit, whatever else is. */
  static void markAdditions(Node configuration) {
    configuration.parts().stream()
        .filter(item -> item.when == When.ALWAYS && StepHints.pointsAtAddition(item.remark))
        .forEach(item -> item.when = When.AFTER);
  }

  /** A comment in the configuration speaks of the item that it stands at. */
  private void markRemarks(Node subject, boolean editIsTold) {
    subject.walk(
        (holder, item) -> {
          boolean hasValues =
              item.remark.matches(
                      "(?is)(?!.*\\b(can|may)\\b).*\\b(chang|switch|updat).*|\\W+\\S+ -> \\S+")
                  && (FROM_TO.matcher(item.remark).find() || IT_TO.matcher(item.remark).find());
          if (hasValues || (editIsTold && Prose.isOrder(item.remark))) {
            edit(holder, item, item.remark, false);
          }
        });
  }

  /**
   * What is commented out is the other side of the edit, if the report names it or nothing else.
   */
  private void markCommentedOut(Node subject, String told) {
    Map<Item, Node> holders = new LinkedHashMap<>();
    subject.commentedOut.forEach(item -> holders.put(item, subject));
    subject.walk(
        (holder, item) -> {
          if (item instanceof Node block) {
            block.commentedOut.forEach(inner -> holders.put(inner, block));
          }
        });
    Set<String> named = Set.copyOf(Mentions.in(told, Draft.names(subject), resource));
    holders.forEach(
        (item, holder) -> {
          Optional<Argument> live = holder.argument(item.name());
          if (!named.contains(item.name())
              && !(holders.size() == 1 && (live.isPresent() || named.isEmpty()))) {
            return;
          }
          if (live.isPresent()
              && item instanceof Argument other
              && live.get().when == When.ALWAYS) {
            // The other value comes first if the report or its own comment says so.
            boolean former =
                value(TO, told).filter(live.get().source()::equalsIgnoreCase).isPresent()
                    || other.remark.matches("(?is).*\\b(before|old|was|first|initial|original).*");
            String shown = live.get().source();
            holder.change(
                live.get(), former ? other.source() : shown, former ? shown : other.source());
          } else if (!holder.has(item.name())) {
            Item added = item.copy();
            added.when = StepHints.REMOVES.matcher(told).find() ? When.BEFORE : When.AFTER;
            added.guess = "the report has it commented out";
            holder.items.add(added);
          }
        });
  }

  private void mark(Node subject, List<String> clauses, boolean mayInvent) {
    for (String clause : clauses) {
      List<String> named = named(subject, clause);
      subject.walk(
          (holder, item) -> {
            boolean alone = !named.isEmpty() && item.name().equals(named.get(0));
            if (item.when == When.ALWAYS
                && (alone || (named.contains(item.name()) && assigned(item, clause).isPresent()))) {
              edit(holder, item, clause, mayInvent);
            }
          });
    }
  }

  /** A variable counts only under its own name, since no schema stands behind a looser match. */
  private void markAsWritten(Node variables, List<String> clauses) {
    for (String clause : clauses) {
      Mentions.literally(clause, Draft.names(variables)).stream()
          .min(Comparator.comparing(clause::indexOf))
          .flatMap(variables::argument)
          .filter(variable -> variable.when == When.ALWAYS)
          .ifPresent(variable -> change(variables, variable, clause));
    }
  }

  /** A clause may name an argument by its value, or as the "it" of the set-up. */
  private List<String> named(Node subject, String clause) {
    List<String> named = Mentions.innermost(clause, subject, resource);
    if (!named.isEmpty()) {
      return named;
    }
    List<String> values = new ArrayList<>();
    FROM_TO
        .matcher(clause)
        .results()
        .forEach(both -> literal(both.group(1)).ifPresent(values::add));
    value(TO, clause).ifPresent(values::add);
    List<String> meant =
        subject.parts().stream()
            .filter(
                item ->
                    item instanceof Argument argument
                        && argument.value().string().isPresent()
                        && values.stream().anyMatch(argument.source()::equalsIgnoreCase))
            .map(Item::name)
            .collect(Collectors.toCollection(ArrayList::new));
    if (meant.isEmpty() && IT_TO.matcher(clause).find()) {
      meant.addAll(Mentions.innermost(prose.setUp(), subject, resource));
    }
    return meant.size() == 1 ? meant : List.of();
  }

  private void edit(Node holder, Item item, String clause, boolean mayInvent) {
    boolean removes = StepHints.REMOVES.matcher(clause).find();
    if (item instanceof Argument argument && !removes && change(holder, argument, clause)) {
      return;
    }
    // "Adding a rule to X" adds a part of X, which only the reporter knows.
    boolean ofAPart = clause.matches("(?is).*\\b(to|from|in) (the )?`?" + item.name() + ".*");
    if (!ofAPart && (removes || StepHints.ADDS.matcher(clause).find())) {
      item.when = removes ? When.BEFORE : When.AFTER;
    } else if (mayInvent && item instanceof Argument argument) {
      invent(holder, argument, clause);
    } else if (mayInvent && !ofAPart && clause.matches("(?is).*\\b(en|dis)abl(e|ing)\\b.*")) {
      item.when = clause.matches("(?is).*\\bdisabl.*") ? When.BEFORE : When.AFTER;
    } else if (mayInvent && item instanceof Node block && block.body().items.size() == 1) {
      edit(block.body(), block.body().items.get(0), clause, true);
    }
  }

  private boolean change(Node holder, Argument argument, String clause) {
    String shown = argument.source();
    Matcher both = FROM_TO.matcher(clause);
    Optional<String> before;
    Optional<String> after;
    if (both.find()) {
      before = literal(both.group(1));
      after = literal(both.group(2));
      if (argument
          .value()
          .string()
          .filter(text -> text.endsWith(both.group(2)) && !text.equals(both.group(2)))
          .isPresent()) {
        // Only the end of the value is told, as in "from /18 to /16".
        before =
            Optional.of(shown.replace(both.group(2) + "\"", both.group(1) + "\""))
                .filter(Repairs::parses);
        after = Optional.of(shown);
      }
    } else {
      after = assigned(argument, clause).or(() -> switched(argument, clause));
      before = assigned(argument, prose.setUp()).or(() -> Optional.of(shown));
      String wanted = after.orElse(shown);
      if (before.get().equalsIgnoreCase(wanted) || argument.elided || !Draft.isConstant(argument)) {
        // The configuration is the edited one.
        before = after.filter(v -> v.matches("true|false")).map(v -> "" + v.equals("false"));
      }
      after = Optional.of(wanted);
    }
    if (before.isEmpty()
        || after.isEmpty()
        || before.get().equalsIgnoreCase(after.get())
        || (shown.matches("true|false") && !after.get().matches("true|false|null"))) {
      return false;
    }
    UnaryOperator<String> spelt = value -> value.equalsIgnoreCase(shown) ? shown : value;
    holder.change(argument, spelt.apply(before.get()), spelt.apply(after.get()));
    return true;
  }

  private static void invent(Node holder, Argument argument, String clause) {
    String shown = argument.source();
    String other = argument.nextValue().orElse("null");
    boolean grows = shown.matches("\\d+") && !clause.matches("(?is).*(decreas|reduc|lower).*");
    Argument changed = holder.change(argument, grows ? shown : other, grows ? other : shown);
    Argument invented = grows ? changed : argument;
    invented.guess = Argument.INVENTED_EDIT;
    invented.elided = other.equals("null");
  }

  static Optional<String> assigned(Item item, String text) {
    String name = "\\b" + Pattern.quote(item.name()) + "`?(?: \\w+)? ?(?:\\bto|=) ?";
    return value(Pattern.compile(name + VALUE), text).or(() -> value(IT_TO, text));
  }

  private static Optional<String> switched(Argument argument, String clause) {
    boolean disables = clause.matches("(?is).*\\b(disabl(e|ing)|turn\\w* off)\\b.*");
    return (argument.source().matches("true|false") || argument.name().matches(".*(en|dis)able.*"))
            && (disables || clause.matches("(?is).*\\b(enabl(e|ing)|turn\\w* on)\\b.*"))
        ? Optional.of(String.valueOf(disables == argument.name().contains("disable")))
        : Optional.empty();
  }

  private static Optional<String> value(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst().flatMap(found -> literal(found.group(1)));
  }

  static Optional<String> literal(String word) {
    if (word.matches(
        "(?i)an?|the|some\\w*|any\\w*|another|other|different|new|existing|be|use|my|our|one|it|azurerm_.*")) {
      return Optional.empty();
    }
    boolean asWritten = word.matches("true|false|null|\\d+|[\"\\[].*");
    return Optional.of(asWritten ? word : Hcl.quote(word)).filter(Repairs::parses);
  }
}
