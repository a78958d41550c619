package dev.azrepro.intake.reading;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.azrepro.arm.Exchange;
import dev.azrepro.arm.core.ResourceId;
import dev.azrepro.io.Json;
import dev.azrepro.secrets.Masking;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a provider wrote to each resource and what Azure last answered, masked and of bounded size.
 */
public final class Traffic {
  private static final int MAX_RESOURCES = 2_000;
  private static final int MAX_OF_ONE_TYPE = 50;
  private static final long MAX_ANSWERED = 16_000_000;
  private static final long MAX_WRITTEN = 2_000_000;

  private final Masking masking = new Masking();
  private final Map<String, Resource> resources = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, Resource> operations = new HashMap<>();
  private long answered;
  private long written;
  private boolean cut;

  /** One resource's part of the traffic. */
  public final class Resource {
    public final ResourceId id;

    /** The values that the provider chose, and did not just send back, by {@link #leaves path}. */
    public final Map<String, JsonNode> chosen = new LinkedHashMap<>();

    /** The paths at which the last write replaced a value that the provider had chosen. */
    public final Set<String> edited = new LinkedHashSet<>();

    /** The actions that were asked of it. */
    public final Set<String> actions = new LinkedHashSet<>();

    private Map<String, JsonNode> lastSent = Map.of();
    private Map<String, JsonNode> answeredTo = Map.of();
    private String event = "create";
    private String answer = "";
    private @Nullable ReportedRefusal refusal;

    private Resource(ResourceId id) {
      this.id = id;
    }

    /** The last successful read; a missing node if there was none. */
    public JsonNode answer() {
      // Several readings of a report may ask at once.
      synchronized (masking) {
        return masking.json(parse(answer));
      }
    }

    /** The values in the last successful read, by {@link #leaves path}. */
    public Map<String, JsonNode> answered() {
      return leaves(answer(), path -> true);
    }

    /** Azure's answer to the last write, if that was refused. */
    public Optional<ReportedRefusal> refusal() {
      return Optional.ofNullable(refusal);
    }

    public Map<String, JsonNode> lastSent() {
      return lastSent;
    }

    /** The accepted write that the last read followed; empty if there is none. */
    public Map<String, JsonNode> answeredTo() {
      return answeredTo;
    }

    private void write(String method, String body) {
      Map<String, JsonNode> held = answered();
      event =
          method.equals("DELETE")
              ? "delete"
              : held.isEmpty() && method.equals("PUT") ? "create" : "update";
      refusal = null;
      lastSent = leaves(masking.json(parse(body)), path -> true);
      Map<String, JsonNode> news = new LinkedHashMap<>(lastSent);
      news.entrySet().removeAll(held.entrySet());
      edited.clear();
      news.keySet().stream()
          .filter(
              path ->
                  chosen.containsKey(path)
                      && !Objects.equals(news.get(path), chosen.get(path))
                      && !path.contains("*"))
          .forEach(edited::add);
      chosen.putAll(news);
    }

    private void refuse(int status, JsonNode body) {
      JsonNode error = body.has("error") ? body.path("error") : body;
      if (error.path("code").isTextual()) {
        String message = masking.text(Notes.brief(error.path("message").asText(), 1000));
        answeredTo = Map.of();
        refusal = new ReportedRefusal(status, error.path("code").asText(), message, event);
      }
    }
  }

  public static Traffic of(List<Exchange> exchanges) {
    var traffic = new Traffic();
    exchanges.forEach(traffic::add);
    return traffic;
  }

  /**
   * A body's values by their paths in a rule. The first member of a list of objects stands for all.
   *
   * @param entersList whether the list at a path is looked into, or is one value
   */
  public static Map<String, JsonNode> leaves(JsonNode body, Predicate<String> entersList) {
    Map<String, JsonNode> leaves = new LinkedHashMap<>();
    addLeaves("", body, entersList, leaves);
    return leaves;
  }

  public List<Resource> resources() {
    return List.copyOf(resources.values());
  }

  /** Whether some of it was left out for its size. */
  public boolean isCut() {
    return cut;
  }

  void add(Exchange exchange) {
    if (!exchange.host().startsWith("management.")) {
      return;
    }
    Resource polled = operations.get(exchange.path());
    String body = exchange.responseBody();
    if (polled != null) {
      if (body.contains("\"Failed\"") || exchange.status() / 100 == 4) {
        polled.refuse(400, parse(body));
      }
    } else if (exchange.method().equals("GET") && exchange.status() == 200) {
      resource(exchange).ifPresent(resource -> answer(resource, body));
    } else if (exchange.method().equals("POST")) {
      String path = exchange.path();
      Optional.ofNullable(resources.get(ResourceId.parse(path.replaceFirst("/[^/]*$", "")).key()))
          .filter(
              resource -> resource.actions.size() < MAX_OF_ONE_TYPE && path.matches(".*/\\w{1,80}"))
          .ifPresent(resource -> resource.actions.add(path.substring(path.lastIndexOf('/') + 1)));
    } else if (exchange.method().matches("PUT|PATCH|DELETE")) {
      written += exchange.requestBody().length() + 100;
      cut |= written > MAX_WRITTEN;
      resource(exchange)
          .filter(any -> written <= MAX_WRITTEN)
          .ifPresent(resource -> write(resource, exchange));
    }
  }

  private void answer(Resource resource, String body) {
    long total = answered + body.length() - resource.answer.length();
    cut |= total > MAX_ANSWERED;
    if (total <= MAX_ANSWERED) {
      answered = total;
      resource.answer = body;
      resource.answeredTo = resource.refusal == null ? resource.lastSent : Map.of();
    }
  }

  private void write(Resource resource, Exchange exchange) {
    resource.write(exchange.method(), exchange.requestBody());
    if (exchange.status() / 100 == 4 && exchange.status() != 429) {
      resource.refuse(exchange.status(), parse(exchange.responseBody()));
    }
    exchange
        .responseHeaders()
        .forEach(
            (name, url) -> {
              String path = url.replaceFirst("^\\w+://[^/]*", "").split("\\?", 2)[0];
              if (name.matches("(?i)Azure-AsyncOperation|Location")
                  && !path.equalsIgnoreCase(exchange.path())
                  && path.length() < 1000) {
                operations.put(path, resource);
              }
            });
  }

  private Optional<Resource> resource(Exchange exchange) {
    ResourceId id = ResourceId.parse(exchange.path());
    if (id.isResource()
        && id.type().matches("\\w+(\\.\\w+){1,5}(/[\\w-]+){1,20}")
        && !resources.containsKey(id.key())) {
      if (resources.size() < MAX_RESOURCES
          && counts.merge(id.type(), 1, Integer::sum) <= MAX_OF_ONE_TYPE) {
        resources.put(id.key(), new Resource(id));
      } else {
        cut = true;
      }
    }
    return Optional.ofNullable(resources.get(id.key()));
  }

  private static void addLeaves(
      String path, JsonNode node, Predicate<String> entersList, Map<String, JsonNode> leaves) {
    if (node.isObject() && !node.isEmpty()) {
      node.forEachEntry(
          (key, value) -> {
            if (key.matches("[\\w.@-]+")) {
              addLeaves(
                  (path.isEmpty() ? "" : path + ".") + key.replace(".", "\\."),
                  value,
                  entersList,
                  leaves);
            }
          });
    } else if (node.path(0).isObject() && entersList.test(path)) {
      addLeaves(path + ".*", node.get(0), entersList, leaves);
    } else if (!path.isEmpty() && !node.isNull()) {
      leaves.put(path, node);
    }
  }

  /** A log may break off, and may go on after the body. */
  private static JsonNode parse(String body) {
    try {
      return Json.MAPPER.readTree(body);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }
}
