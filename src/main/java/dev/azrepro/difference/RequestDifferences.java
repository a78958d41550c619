package dev.azrepro.difference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.azrepro.difference.Difference.Kind;
import dev.azrepro.hcl.Addresses;
import dev.azrepro.judge.Leaves;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Differences in what two cells ask of Azure. Writes are compared for each resource, in their order
 * there. Of reads only the kinds count, and not how often or when they are made.
 */
final class RequestDifferences {
  private final ValueDiff values;
  private final Map<String, String> addresses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Usage oldUsage = new Usage();
  private final Usage newUsage = new Usage();
  private boolean allWhole = true;

  /** Each kind of request that a cell has made. */
  private static final class Usage {
    final Map<String, Set<String>> apiVersions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final Map<String, Integer> firstSteps = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final Map<String, Integer> reads = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    void add(StoredCommand command) {
      for (SentRequest request : command.requests()) {
        apiVersions
            .computeIfAbsent(request.type(), type -> new TreeSet<>())
            .add(request.apiVersion());
        firstSteps.putIfAbsent(request.type(), command.step());
        if (request.isRead()) {
          reads.putIfAbsent(request.type(), command.step());
        }
      }
    }
  }

  RequestDifferences(ValueDiff values, List<StoredCommand> olds, List<StoredCommand> news) {
    this.values = values;
    // Where several resources have one id, as an association has its subnet's, the plainest wins.
    Stream.concat(news.stream(), olds.stream())
        .flatMap(command -> command.state().path("resources").propertyStream())
        .filter(resource -> !Addresses.isData(resource.getKey()))
        .sorted(
            Comparator.comparing(
                resource -> resource.getKey().matches(".*_(association|attachment)\\..*")))
        .forEach(
            resource ->
                addresses.putIfAbsent(
                    SentRequest.pathOf(resource.getValue().at("/attributes/id").asText()),
                    resource.getKey()));
  }

  /**
   * The differences in two commands' writes.
   *
   * @param whole whether both ran to their end, so that a request which one lacks is news
   */
  List<Difference> between(StoredCommand old, StoredCommand now, boolean whole) {
    oldUsage.add(old);
    newUsage.add(now);
    allWhole &= whole;
    Map<String, List<SentRequest>> olds = writes(old);
    Map<String, List<SentRequest>> news = writes(now);
    List<Difference> found = new ArrayList<>();
    for (String target :
        Stream.concat(olds.keySet().stream(), news.keySet().stream())
            .distinct()
            .sorted()
            .toList()) {
      List<SentRequest> before = olds.getOrDefault(target, List.of());
      List<SentRequest> after = news.getOrDefault(target, List.of());
      int pairs = Math.min(before.size(), after.size());
      for (int i = 0; i < pairs; i++) {
        // The last write decides what Azure holds, however many came before it.
        boolean last = whole && i == pairs - 1;
        found.addAll(
            inBodies(
                now.step(),
                before.get(last ? before.size() - 1 : i),
                after.get(last ? after.size() - 1 : i)));
      }
      if (whole && before.size() != after.size()) {
        SentRequest request = (after.isEmpty() ? before : after).get(0);
        found.add(
            new Difference(
                now.step(),
                Kind.REQUEST,
                address(request),
                "",
                times(request, before.size()),
                times(request, after.size()),
                before.isEmpty()
                    ? "new request"
                    : after.isEmpty() ? "request is no longer made" : "number of requests",
                after.isEmpty() || (before.isEmpty() && request.method().equals("DELETE"))));
      }
    }
    return found;
  }

  /**
   * The api-versions that changed and the kinds of read that came or went, in the commands so far.
   */
  List<Difference> reads() {
    List<Difference> found = new ArrayList<>();
    newUsage.apiVersions.forEach(
        (type, versions) -> {
          Set<String> earlier = oldUsage.apiVersions.getOrDefault(type, versions);
          JsonNode from = without(earlier, versions);
          JsonNode to = without(versions, earlier);
          if (!earlier.equals(versions)
              && (allWhole || !(from.isMissingNode() || to.isMissingNode()))) {
            found.add(
                new Difference(
                    newUsage.firstSteps.getOrDefault(type, 1),
                    Kind.REQUEST,
                    StringUtils.substringBefore(type, "/"),
                    "api-version",
                    from,
                    to,
                    from.isMissingNode()
                        ? "is now also used"
                        : to.isMissingNode() ? "is no longer used" : "changed",
                    false));
          }
        });
    if (allWhole) {
      found.addAll(onlyIn(newUsage, oldUsage, "is now read"));
      found.addAll(onlyIn(oldUsage, newUsage, "is no longer read"));
    }
    return found;
  }

  private static List<Difference> onlyIn(Usage one, Usage other, String what) {
    return one.reads.entrySet().stream()
        .filter(read -> !other.reads.containsKey(read.getKey()))
        .map(
            read ->
                new Difference(
                    read.getValue(),
                    Kind.REQUEST,
                    read.getKey(),
                    "",
                    Difference.NOTHING,
                    Difference.NOTHING,
                    what,
                    false))
        .toList();
  }

  private List<Difference> inBodies(int step, SentRequest old, SentRequest now) {
    return values.between(old.body(), now.body()).stream()
        .map(
            changed ->
                new Difference(
                    step,
                    Kind.REQUEST,
                    address(now),
                    changed.path(),
                    changed.from(),
                    changed.to(),
                    changed.from().isMissingNode()
                        ? "is now sent"
                        : changed.to().isMissingNode()
                            ? "is no longer sent"
                            : "is sent with another value",
                    !Leaves.isEmpty(changed.from())))
        .toList();
  }

  private String address(SentRequest request) {
    return addresses.getOrDefault(request.path(), request.type());
  }

  /** A write that only repeats the one before is a retry. */
  private static Map<String, List<SentRequest>> writes(StoredCommand command) {
    Map<String, List<SentRequest>> writes = new HashMap<>();
    for (SentRequest request : command.requests()) {
      if (!request.isRead()) {
        writes.computeIfAbsent(request.target(), target -> new ArrayList<>()).add(request);
      }
    }
    writes.replaceAll(
        (target, sent) -> {
          // Writes under generated names are to different resources, in no fixed order.
          if (target.contains("<")) {
            sent.sort(Comparator.comparing(SentRequest::toString));
          }
          return IntStream.range(0, sent.size())
              .filter(i -> i == 0 || !sent.get(i).equals(sent.get(i - 1)))
              .mapToObj(sent::get)
              .toList();
        });
    return writes;
  }

  private static JsonNode times(SentRequest request, int count) {
    return count == 0
        ? Difference.NOTHING
        : TextNode.valueOf(request.method() + (count == 1 ? "" : " x" + count));
  }

  private static JsonNode without(Set<String> versions, Set<String> others) {
    String rest =
        versions.stream()
            .filter(version -> !others.contains(version))
            .collect(Collectors.joining(", "));
    return rest.isEmpty() ? Difference.NOTHING : TextNode.valueOf(rest);
  }
}
