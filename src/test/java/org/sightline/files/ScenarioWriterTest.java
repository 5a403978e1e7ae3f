package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.geometry.Point;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;

class ScenarioWriterTest {
  @Test
  void savesTidyTextUnchanged() throws BadInput {
    String tidy =
        """
        {
          "format": 2,
          "title": "Détour \\"迷路\\"",
          "notes": "One.\\nTwo.",
          "tiles": [
            "....",
            ".#3."
          ],
          "shapes": [
            { "id": "rock", "points": [[64, 0], [70.5, 0], [64, 4]] }
          ],
          "players": [
            { "id": "p1", "at": [112, 48], "route": [{ "wait": 6 }, { "to": [112, 16] }] }
          ],
          "tanks": [
            { "id": "t1", "at": [16, 16] },
            {
              "id": "t2",
              "at": [16, 48],
              "heading": -90,
              "squad": "red",
              "behaviour": { "type": "pathfind", "target": "p1", "openList": "list", "smooth": true }
            }
          ]
        }
        """;
    assertThat(ScenarioWriter.text(Texts.read("a.json", tidy))).isEqualTo(tidy);
  }

  @Test
  void leavesDefaultsOut() {
    Tank tank = Tank.of("t", new Point(0, 0), Stand.DEFAULTS).withHeading(-0.0);
    assertThat(JsonText.inline(ScenarioWriter.json(tank)))
        .isEqualTo("{ \"id\": \"t\", \"at\": [0, 0] }");
  }

  /** Java 17's own Double.toString gives 2e23 as 1.9999999999999998E23. */
  @ParameterizedTest
  @CsvSource({"48.0, 48", "0.1, 0.1", "1e7, 10000000", "1e-5, 0.00001", "2e23, 2E+23", "-0.0, 0"})
  void writesTheShortestNumber(double number, String text) {
    assertThat(JsonText.number(number)).isEqualTo(text);
  }
}
