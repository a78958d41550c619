package dev.azrepro.intake.completing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.azrepro.steps.Rehearsal;
import dev.azrepro.terraform.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What an import asks of the azurerm provider. Unless overridden, it knows nothing. */
public interface Provider extends AutoCloseable {
  Provider NONE = new Provider() {};

  default Set<String> resourceTypes() {
    return Set.of();
  }

  /** A type's block in the JSON schema, or a missing node. */
  default JsonNode schema(String type, boolean dataSource) {
    return MissingNode.getInstance();
  }

  /** A registry module's variables in the same form, or a missing node. */
  default JsonNode moduleSchema(String source, String constraint) {
    return MissingNode.getInstance();
  }

  /** The same for a resource type in the release that azrepro is pinned to. */
  default JsonNode newestSchema(String type) {
    return MissingNode.getInstance();
  }

  /** Whether this differs from the reported release by more than a patch. */
  default boolean standsIn() {
    return false;
  }

  /** Whether it does, and is the older of the two. */
  default boolean standsInForALaterOne() {
    return false;
  }

  /** Runs the steps that are written into a new folder; empty where they cannot run. */
  default Optional<Rehearsal> rehearse(Consumer<Path> steps) {
    return Optional.empty();
  }

  /** The same on the nearest release on the other side of the reported one, if this stands in. */
  default Optional<Rehearsal> rehearseOpposite(Consumer<Path> steps) {
    return Optional.empty();
  }

  /**
   * Releases that may have made the reporter's state: the one before, and the last major's last and
   * first.
   */
  default List<String> predecessors() {
    return List.of();
  }

  /** The errors in a configuration, which has passed no guard yet. */
  default List<Diagnostic> check(String configuration) {
    return List.of();
  }

  @Override
  default void close() {}
}
