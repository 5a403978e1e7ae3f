package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.OpenListKind;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioReader;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.setting.ValueType;

class ScenarioReaderTest {
  private static final String TEXT =
      """
      {
        "format": 1,
        "title": "Détour 迷路",
        "tiles": ["....", ".#3."],
        "shapes": [{ "id": "rock", "points": [[64, 0], [70.5, 0], [64, 4]] }],
        "paths": [{ "id": "beat", "tiles": [[0, 0], [1, 0]], "loop": true }],
        "players": [{ "id": "p1", "at": [112, 48], "route": [{ "wait": 6 }, { "to": [112, 16] }] }],
        "tanks": [{ "id": "t1", "at": [16, 16], "behaviour": { "type": "pathfind", "openList": "list" } }]
      }
      """;

  private static final Scenario MEANT =
      Scenario.of(Tiles.of(List.of("....", ".#3.")))
          .withTitle("Détour 迷路")
          .withItems(
              List.of(
                  new Shape(
                      "rock", List.of(new Point(64, 0), new Point(70.5, 0), new Point(64, 4))),
                  new PaintedPath("beat", List.of(new Cell(0, 0), new Cell(1, 0)), true),
                  Player.of("p1", new Point(112, 48))
                      .withRoute(List.of(new Leg.Wait(6), new Leg.Walk(new Point(112, 16)))),
                  Tank.of(
                      "t1", new Point(16, 16), Pathfind.DEFAULTS.withOpenList(OpenListKind.LIST))));

  static Stream<String> spellings() {
    return Stream.of(
        TEXT,
        TEXT.replace("\"openList\"", "\"heuristic\": \"Automatic\", \"openList\""),
        "\uFEFF" + TEXT,
        TEXT.replace("\n", " \r\n"),
        "// week 3\r" + TEXT.replace("\n", "\r") + "/* the end */",
        TEXT.replace("}]", "},]").replace("]\n}", "],\n}"),
        TEXT.replace("pathfind", "PathFind").replace("\"list\"", "\"LIST\""),
        TEXT.replace("\"format\": 1", "\"format\": 1.0"),
        TEXT.replace("\"wait\": 6", "\"wait\": 6.0"),
        TEXT.replace("\"id\": \"t1\"", "\"id\": \"t1\", \"squad\": null"));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void readsAFileHoweverItWasTyped(String text) throws BadInput {
    assertThat(Texts.read("Week 3.JSON", text)).isEqualTo(MEANT);
  }

  @Test
  void followsAByteOrderMarkToUtf16() throws BadInput {
    byte[] bytes = ("\uFEFF" + TEXT).getBytes(StandardCharsets.UTF_16LE);
    assertThat(Texts.read("a.json", bytes)).isEqualTo(MEANT);
  }

  @Test
  void refusesToGuessAnOldEncoding() {
    byte[] bytes = TEXT.getBytes(StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> Texts.read("a.json", bytes))
        .hasMessage(
            "a.json, line 3, column 14: this is not UTF-8 text; save the file again as UTF-8");
  }

  @Test
  void offersOnlyBehavioursThatFitTheDeclaredType() {
    assertThat(new ValueType.AnyBehaviour(Chase.class).choices())
        .contains(BehaviourType.PATHFIND)
        .doesNotContain(BehaviourType.STAND);
  }

  @ParameterizedTest
  @EnumSource(BehaviourType.class)
  void readsEveryBehaviourAsItIsWritten(BehaviourType type) throws BadInput {
    Tank tank = Tank.of("t1", new Point(16, 16), type.defaults());
    String text = JsonText.of(ScenarioWriter.json(tank));
    JsonValue json = new JsonFile(new TextFile("a.json", text)).parse();
    assertThat(ScenarioReader.settings(json, Tank.SETTINGS)).isEqualTo(tank);
  }
}
