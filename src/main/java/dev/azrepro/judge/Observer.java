package dev.azrepro.judge;

import dev.azrepro.arm.Exchange;
import dev.azrepro.failure.InputException;
import dev.azrepro.hcl.Addresses;
import dev.azrepro.hcl.SourceFile;
import dev.azrepro.judge.Observation.Origin;
import dev.azrepro.result.Finding;
import dev.azrepro.result.Finding.Kind;
import dev.azrepro.terraform.CommandRecord;
import dev.azrepro.terraform.ConfigFiles;
import dev.azrepro.terraform.Diagnostic;
import dev.azrepro.terraform.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the findings off a cell's commands, and says who is behind each. */
public final class Observer {
  private static final Pattern ERROR_CODE = Pattern.compile("\"code\": ?\"([\\w.]+)\"");
  private static final Pattern GROUP_EXISTS =
      Pattern.compile("/resourceGroups/[^/\"]+\" already exists");

  private static final Pattern NO_ANSWER =
      Pattern.compile("HTTP response was nil|TLS handshake timeout|dial tcp \\S+: connect: ");

  private static final Pattern OUT_OF_TIME =
      Pattern.compile("context deadline exceeded|timeout while waiting for state");

  private final Provenance provenance = new Provenance();
  private final PlanObserver plans;
  private final List<Observation> seen = new ArrayList<>();

  private Observer(BiPredicate<String, String> guessed) {
    plans = new PlanObserver(guessed, provenance::onlyEchoes);
  }

  /**
   * The observations, in the order of the commands.
   *
   * @param guessed whether the value at an address and a path is made up, and not the reporter's
   */
  public static List<Observation> of(
      List<CommandRecord> commands, BiPredicate<String, String> guessed) {
    var observer = new Observer(guessed);
    CommandRecord previous = null;
    for (CommandRecord command : commands) {
      if (command.isUpgrade()) {
        // What the old release did says nothing of the one under test.
        observer.seen.removeIf(found -> found.origin() != Origin.EMULATOR);
      }
      observer.read(command, Occasion.of(command, previous));
      previous = command;
    }
    return List.copyOf(observer.seen);
  }

  private void read(CommandRecord command, Occasion occasion) {
    boolean afterApply = occasion == Occasion.AFTER_APPLY;
    provenance.add(command);
    Outcome outcome = command.outcome();
    if (outcome.panic() != null) {
      // A panic names no resource, so any answer may be behind it.
      Origin origin = provenance.anyOnlyEchoes() ? Origin.STORED_TYPE : Origin.SUBJECT;
      Finding crash = command.finding(Kind.CRASH, null, null, outcome.failure());
      seen.add(
          new Observation(
              crash, command.number(), outcome.panic(), List.of(), origin, afterApply, false));
    }
    for (Diagnostic error : outcome.errors()) {
      Optional<String> attribute = attributeOf(error, command.configuration());
      seen.add(
          new Observation(
              command.finding(Kind.ERROR, error.address(), attribute.orElse(null), error.message()),
              command.number(),
              error.message() + refusalsBehind(error, command.traffic()),
              attribute.stream().toList(),
              originOf(error, command),
              afterApply,
              false));
    }
    if (!outcome.succeeded()
        && outcome.panic() == null
        && outcome.errors().isEmpty()
        && !command.verb().equals(CommandRecord.INTERRUPTED)) {
      // Such a step threw, and the scenario's own code caught that.
      Finding thrown = command.finding(Kind.ERROR, null, null, outcome.failure());
      seen.add(
          new Observation(thrown, command.number(), "", List.of(), Origin.SUBJECT, false, false));
    }
    command.traffic().stream()
        .filter(exchange -> exchange.gap() != null)
        .map(
            exchange ->
                exchange.gap()
                    + exchange
                        .missingRule()
                        .map(rule -> "; a rule to start from: " + rule)
                        .orElse(""))
        .distinct()
        .map(gap -> command.finding(Kind.EMULATOR_GAP, null, null, gap))
        .forEach(
            gap ->
                seen.add(
                    new Observation(
                        gap, command.number(), "", List.of(), Origin.EMULATOR, afterApply, false)));
    if (outcome.plan() != null) {
      seen.addAll(plans.read(command, outcome.plan(), occasion));
    }
  }

  private Origin originOf(Diagnostic error, CommandRecord command) {
    if (error.kind() == Diagnostic.Kind.UNKNOWN_NAME) {
      return Origin.LACK;
    }
    if (error.kind() == Diagnostic.Kind.CONFIGURATION && !error.isInCalledModule()) {
      return Origin.CONFIGURATION;
    }
    // On a starved machine a handshake can time out. Only a fault drops a connection on purpose.
    if (NO_ANSWER.matcher(error.message()).find()
        && command.traffic().stream().noneMatch(exchange -> exchange.status() == 0)) {
      return Origin.EMULATOR;
    }
    if (OUT_OF_TIME.matcher(error.message()).find()) {
      return Origin.TIMEOUT;
    }
    boolean readsNothing =
        Addresses.isData(String.valueOf(error.address()))
            && command.traffic().stream().anyMatch(exchange -> exchange.status() == 404)
            && Wording.contains(
                error.message().replace("does not exist", "not found"), "not found");
    if (readsNothing || GROUP_EXISTS.matcher(error.message()).find()) {
      return Origin.SURROUNDINGS;
    }
    return provenance.mayRestOnEchoes(error.address()) ? Origin.STORED_TYPE : Origin.SUBJECT;
  }

  /** The provider prints only the top of Azure's refusal, and reports quote the rest from logs. */
  private static String refusalsBehind(Diagnostic error, List<Exchange> traffic) {
    var bodies = new StringBuilder();
    for (Exchange exchange : traffic) {
      Matcher code = ERROR_CODE.matcher(exchange.responseBody());
      if (exchange.status() != 404 && code.find() && error.message().contains(code.group(1))) {
        bodies.append('\n').append(exchange.responseBody());
      }
    }
    return bodies.toString();
  }

  /** The argument or nested block on the line at which an error points. */
  private static Optional<String> attributeOf(Diagnostic error, ConfigFiles configuration) {
    String name = String.valueOf(error.file());
    byte[] content = configuration.files().get(name);
    if (content == null || !name.matches(".*\\.(tf|tofu)")) {
      return Optional.empty();
    }
    try {
      return new SourceFile(name, content)
          .locate(error.line())
          .map(SourceFile.Location::path)
          .filter(path -> !path.isEmpty());
    } catch (InputException syntaxErrorThatTerraformReports) {
      return Optional.empty();
    }
  }
}
