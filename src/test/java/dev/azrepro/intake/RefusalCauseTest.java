package dev.azrepro.intake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azrepro.intake.reading.ReportedRefusal;
import dev.azrepro.intake.reading.Traffic;
import dev.azrepro.io.Json;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalCauseTest {
  private static final String SENT =
      "{\"name\": \"boat_12\", \"hull\": \"oak\", \"crew\": 5, \"flag\": \"\", \"size\": \"Deck_40\", \"docks\": [\"10.1.0.0/16\", \"10.2.0.0/16\"]}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Hull has an invalid value.        | oak         | {"hull":"oak"}
          Hull has an invalid value.        | var.wood    | {}
          Hull cannot be set here.          | var.wood    | {"hull":{"present":true}}
          Deck_40 is sold out.              | Deck_40     | {"size":"Deck_40"}
          Deck_40 is sold out.              | var.size    | {}
          10.2.0.0/16 is taken.             | 10.2.0.0/16 | {"docks.*":"10.2.0.0/16"}
          Something is wrong with boat_12.  | boat_12     | {}
          Cannot set Crew without a mast.   | none        | {"crew":5}
          Sails require an oak hull.        | oak         | {}
          Invalid flag.                     | none        | {"flag":""}
          Own docks are not supported.      | 10.2.0.0/16 | {"docks.*":["10.1.0.0/16","10.2.0.0/16"]}
          Own docks are not supported.      | var.docks   | {}
          This hull is not supported.       | oak         | {}
          """)
  void aConditionIsWhatTheMessageNamesAndTheReporterSent(
      String message, String report, String when) {
    var cause =
        new RefusalCause(
            new ReportedRefusal(400, "Sinks", message, "create"), report, "No docks for it", false);

    assertThat(
            cause.conditions(Traffic.leaves(Json.parse(SENT), path -> true), Set.of("hull"), false))
        .hasToString(when);
  }

  @Test
  void anEditIsTheCauseOnlyWhereTheReporterAsksForAReplacement() {
    var refusal = new ReportedRefusal(400, "Sinks", "", "update");
    assertThat(new RefusalCause(refusal, "", "", true).conditions(Map.of(), Set.of("hull"), false))
        .hasToString("{\"hull\":{\"changed\":true}}");
    assertThat(new RefusalCause(refusal, "", "", false).conditions(Map.of(), Set.of("hull"), false))
        .isEmpty();
  }

  @Test
  void anActionThatTheMessageNamesIsTheEvent() {
    var cause =
        new RefusalCause(
            new ReportedRefusal(400, "Sinks", "Do not call setSail.", "update"), "", "", false);

    assertThat(cause.event(Set.of("listKeys", "setSail"))).contains("POST setSail");
    assertThat(cause.event(Set.of("listKeys"))).contains("update");
  }
}
