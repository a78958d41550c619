package dev.azrepro.intake.reading;

import dev.azrepro.hcl.Expr;
import dev.azrepro.hcl.editing.Argument;
import dev.azrepro.hcl.editing.Item;
import dev.azrepro.hcl.editing.Item.When;
import dev.azrepro.hcl.editing.Node;
import dev.azrepro.hcl.editing.Printer;
import dev.azrepro.intake.reading.Sections.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The configuration as the report gives it, split into steps.
 *
 * @param steps empty where the report holds no resource, data source or module
 * @param loose arguments and blocks that stand outside any top-level block
 * @param values the variables' values that the report gives, as source text
 * @param resource the type that the report is about
 */
public record Draft(
    List<Node> steps,
    Node loose,
    Map<String, String> values,
    QuotedPlans plans,
    @Nullable String resource) {
  private static final int MAX_STEPS = 9;
  private static final Pattern TYPE = Pattern.compile("\\bazurerm_(?!X+\\b)\\w{3,120}");
  private static final Pattern SHOWN_VALUE =
      Pattern.compile("\\bvar\\.(\\w{1,80}) is (\"[^\"\\n$%\\\\]{0,200}\"|true|false|\\d+)");
  private static final Set<String> TOP_LEVEL =
      Set.of(
          "resource",
          "data",
          "module",
          "variable",
          "output",
          "provider",
          "terraform",
          "locals",
          "import",
          "moved",
          "removed",
          "check");

  static Draft read(Sections sections, Prose prose, Notes notes) {
    Node found = HclFinder.find(sections.text(Part.CONFIGURATION), notes);
    Node tfvars = HclFinder.find(sections.text(Part.TFVARS), notes);
    tfvars.blocks().stream().filter(Draft::isTopLevel).forEach(found.items::add);
    for (Part part :
        List.of(
            Part.OTHER,
            Part.STEPS,
            Part.ACTUAL,
            Part.FACTOIDS,
            Part.AFFECTED,
            Part.VERSIONS,
            Part.CLI_VERSION,
            Part.PROVIDER_VERSION,
            Part.MODULE_VERSION,
            Part.EXPECTED,
            Part.OUTPUT,
            Part.COMMENTS)) {
      if (!found.isRunnable() || part == Part.STEPS) {
        var more = new Notes();
        Node elsewhere = HclFinder.find(sections.text(part), more);
        if (elsewhere.isRunnable()) {
          found.items.addAll(elsewhere.blocks().stream().filter(Draft::isTopLevel).toList());
          notes.addAll(more);
          if (part == Part.COMMENTS) {
            notes.remarks.add("the configuration is taken from a later comment");
          }
        }
      }
    }
    if (found.items.isEmpty()) {
      // A report without the form has its fragments in the running text.
      found.items.addAll(HclFinder.find(sections.text(Part.OTHER), new Notes()).blocks());
    }
    var loose = new Node("");
    found.items.stream()
        .filter(item -> !(item instanceof Node block && isTopLevel(block)))
        .forEach(loose.items::add);
    loose.items.addAll(ToldEdits.shownBy(prose.fromOrderedEdit()));
    Map<String, String> values = new HashMap<>();
    SHOWN_VALUE
        .matcher(sections.firstPost())
        .results()
        .forEach(v -> values.putIfAbsent(v.group(1), v.group(2)));
    // The code of a local module is pasted beside its call, which gives its variables their values.
    Stream<Node> calls =
        found.blocks("module").stream()
            .filter(call -> call.string("source").orElse("").startsWith("."));
    for (Node holder : Stream.concat(calls, Stream.of(loose, tfvars)).toList()) {
      holder.arguments().stream()
          .filter(argument -> argument.when != When.AFTER && isConstant(argument))
          .filter(argument -> !argument.name().equals("source"))
          .forEach(argument -> values.put(argument.name(), argument.source()));
    }
    List<Node> blocks = found.blocks().stream().filter(Draft::isTopLevel).toList();
    return new Draft(
        found.isRunnable() ? split(withoutListings(blocks)) : List.of(),
        loose,
        values,
        PastedPlan.read(sections.firstPost()),
        resource(sections, blocks));
  }

  /** The changes of the plan that it complains of. */
  public List<PlannedChange> plan() {
    return plans.changes();
  }

  /** The loose items that belong to a later step. */
  public List<Item> edits() {
    return loose.items.stream().filter(item -> item.when == When.AFTER).toList();
  }

  /** Whether a comment in the configuration points at what was edited. */
  boolean marksAnEdit() {
    return whole().parts().stream().anyMatch(item -> StepHints.pointsAtEdit(item.remark));
  }

  /** The name of every argument and block within a block. */
  public static Set<String> names(Node block) {
    Set<String> names = new HashSet<>();
    block.commentedOut.forEach(item -> names.add(item.name()));
    block.walk(
        (holder, item) -> {
          if (item instanceof Node inner) {
            inner.commentedOut.forEach(other -> names.add(other.name()));
          }
          if (!(item instanceof Node inner && isTopLevel(inner))) {
            names.add(item.name());
          }
        });
    names.removeAll(Node.META);
    return names;
  }

  public Set<String> names() {
    Set<String> names = names(whole());
    Stream.concat(plan().stream(), plans.applied().stream())
        .forEach(change -> names.addAll(change.path()));
    return names;
  }

  /** Whether the configuration has an argument or a block, if only as a comment. */
  public boolean showsName(String name) {
    return names(whole()).contains(name);
  }

  /** Whether an address is of the type that the report is about. */
  public boolean isAbout(@Nullable String address) {
    return ("." + address).contains("." + resource + ".");
  }

  /** All that the report shows of its resources and modules. */
  Node whole() {
    var whole = new Node("");
    whole.items.addAll(loose.items);
    steps.stream()
        .flatMap(step -> step.blocks().stream())
        .filter(block -> block.type.matches("resource|data|module"))
        .forEach(whole.items::add);
    return whole;
  }

  /** Whether it shows all of the resource that it is about, with values and not variables. */
  boolean showsAllOfItsResource() {
    List<Node> shown =
        whole().blocks().stream().filter(block -> block.label(0).equals(resource)).toList();
    List<Item> parts = new ArrayList<>(shown);
    shown.forEach(block -> parts.addAll(block.parts()));
    return !shown.isEmpty()
        && parts.stream()
            .noneMatch(
                item ->
                    item.guess != null
                        || (item instanceof Node block && block.partial)
                        || (item instanceof Argument argument
                            && argument
                                .value()
                                .contains(
                                    part ->
                                        part.kind() == Expr.Kind.NAME
                                            && part.text().matches("var|local|each"))));
  }

  /** Whether the report has some arguments, and the value of each. */
  boolean givesConstantsTo(List<String> names) {
    List<Item> named =
        whole().parts().stream().filter(item -> names.contains(item.name())).toList();
    return !named.isEmpty()
        && named.stream()
            .allMatch(
                item ->
                    item instanceof Argument argument && !argument.elided && isConstant(argument));
  }

  /** Whether the resource that it is about breaks off, or has an ellipsis. */
  public boolean isAbridged() {
    return whole().blocks().stream()
        .filter(block -> block.label(0).equals(resource))
        .allMatch(block -> block.partial);
  }

  /** The type that the report is about, unless only a module could hold it. */
  @Nullable String declaredResource() {
    List<Node> blocks = whole().blocks();
    boolean declared = blocks.stream().anyMatch(block -> block.label(0).equals(resource));
    return declared || blocks.stream().noneMatch(block -> block.type.equals("module"))
        ? resource
        : null;
  }

  /** The types in the field for the affected resources. */
  static List<String> affected(Sections sections) {
    return TYPE.matcher(sections.text(Part.AFFECTED))
        .results()
        .limit(20)
        .map(MatchResult::group)
        .toList();
  }

  /**
   * A block that is declared again starts a step, which keeps the blocks that it does not repeat.
   */
  private static List<Node> split(List<Node> blocks) {
    List<Node> steps = new ArrayList<>();
    Map<String, Node> current = new LinkedHashMap<>();
    Set<String> inThisStep = new HashSet<>();
    for (Node block : blocks) {
      String key = key(block);
      boolean matters = block.isResource() || block.type.equals("module");
      boolean repeated = matters && inThisStep.contains(key);
      if (repeated
          && block.partial
          && lines(Objects.requireNonNull(current.get(key))).containsAll(lines(block))) {
        continue;
      }
      if ((repeated || block.startsStep)
          && holding(current).isRunnable()
          && steps.size() < MAX_STEPS - 1) {
        steps.add(holding(current).copy());
        inThisStep.clear();
        if (block.when == When.AFTER) {
          block.when = When.ALWAYS;
        }
      }
      inThisStep.add(key);
      current.put(key, block);
    }
    steps.add(holding(current));
    for (int i = steps.size() - 1; i > 0; i--) {
      if (Printer.print(steps.get(i)).equals(Printer.print(steps.get(i - 1)))) {
        steps.remove(i);
      }
    }
    return steps.size() == 1 ? steps.get(0).phases() : steps;
  }

  /**
   * What {@code state show} prints looks like configuration, and stands for it only where there is
   * none.
   */
  private static List<Node> withoutListings(List<Node> blocks) {
    Predicate<Node> lists =
        block -> block.isResource() && (block.has("id") || block.remark.contains("state show"));
    Set<String> configured =
        blocks.stream().filter(lists.negate()).map(Node::address).collect(Collectors.toSet());
    return blocks.stream()
        .filter(block -> !(lists.test(block) && configured.contains(block.address())))
        .toList();
  }

  private static List<String> lines(Node block) {
    List<String> lines = new ArrayList<>();
    block.walk(
        (holder, item) ->
            lines.add(
                holder.name()
                    + "."
                    + item.name()
                    + (item instanceof Argument argument ? "=" + argument.source() : "")));
    return lines;
  }

  private static String key(Node block) {
    return switch (block.type) {
      case "provider" -> block.address() + block.string("alias").orElse("");
      case "locals" -> block.type + block.items.stream().map(Item::name).toList();
      case "import", "moved", "removed" -> Printer.print(block);
      default -> block.address();
    };
  }

  private static Node holding(Map<String, Node> blocks) {
    var configuration = new Node("");
    configuration.items.addAll(blocks.values());
    return configuration;
  }

  static boolean isTopLevel(Node block) {
    return TOP_LEVEL.contains(block.type);
  }

  static boolean isConstant(Argument argument) {
    return !argument
        .value()
        .contains(part -> part.kind() == Expr.Kind.NAME || part.kind() == Expr.Kind.CALL);
  }

  /** The affected field is often misspelt or wrong, so a type that is declared comes first. */
  private static @Nullable String resource(Sections sections, List<Node> blocks) {
    List<String> declared =
        blocks.stream().filter(b -> b.isResource() || b.isData()).map(b -> b.label(0)).toList();
    List<String> named =
        TYPE.matcher(
                sections.text(Part.AFFECTED)
                    + sections.title()
                    + "\n"
                    + sections.text(Part.OUTPUT, Part.ACTUAL))
            .results()
            .limit(50)
            .map(MatchResult::group)
            .toList();
    return named.stream()
        .filter(declared::contains)
        .findFirst()
        .or(
            () ->
                blocks.stream()
                    .filter(b -> b.isResource() && b.label(0).startsWith("azurerm_"))
                    .filter(b -> named.isEmpty() || !b.label(0).equals("azurerm_resource_group"))
                    .map(b -> b.label(0))
                    .reduce((first, last) -> last))
        .or(() -> named.stream().findFirst())
        .or(
            () ->
                TYPE.matcher(sections.text(Part.OTHER))
                    .results()
                    .map(MatchResult::group)
                    .findFirst())
        .orElse(null);
  }
}
