package org.sightline.world.format.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.files.ScenarioJson;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Games;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;

class LogReaderTest {
  private static final String TWO =
      """
      {"frame": 1, "agent": "enemy", "at": [16, 16.5]}
      {"frame": 2, "agent": "enemy", "at": [18, 16.5]}
      """;

  /** Every sample, as "agent frame (x, y)". */
  static List<String> samples(GameLog log) {
    return log.tracks().stream()
        .flatMap(
            track ->
                IntStream.range(0, track.positions().size())
                    .mapToObj(
                        i ->
                            track.name()
                                + " "
                                + track.positions().frame(i)
                                + " "
                                + Narration.measured(track.positions().at(i))))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        {'frame': 1, 'agent': 'enemy', 'at': (16, 16.5), 'seen': True}
        {'frame': 2, 'agent': 'enemy', 'at': (18, 16.5), 'target': None}\
        """,
        """
        \uFEFFpygame 2.5\r
        {"Frame": 1, "Agent": "enemy", "X": 16, "Y": 16.5}\r
        \r
          {"frame": 2.0, "agent": "enemy", "at": {"x": 18, "y": 16.5}}  \r
        {"frame": 3, "age\
        """,
        "[\r"
            + "{\"time\": 0.0167, \"id\": \"enemy\", \"pos\": [\"16\", \"16.5\", 0]},\r"
            + "{\"time\": 0.033, \"id\": \"enemy\", \"pos\": [18, 16.5, 0]}\r"
            + "]",
        """
        {"recording": 1, "axes": "xz"}
        {frame: 1, agent: "enemy", at: [16, 0, 16.5]}
        {frame: 2, agent: "enemy", x: 18, y: 0, z: 16.5,}\
        """,
        "frame,agent,x,y\n1,enemy,16,16.5\n2,enemy,18,16.5",
        "sep=;\nMy run\n\nFrame;Name;X;Y\n1;enemy;16;16,5\nsaw the player\n2;enemy;18;16,5\n;;;\n",
        """
        "Time (ms)"\t"Enemy_ID"\t"Pos X"\t"Pos Y"
        17\tenemy\t16\t16.5
        33\tenemy\t18\t16.5
        50\tene\
        """,
        "# step  agent  x  y\n 1  enemy  16  16.5\n 2  enemy  18  16.5\n",
        ",Step,AgentID,Current Location\n0,1,enemy,\"(16, 16.5)\"\n1,2,enemy,\"(18, 16.5)\"\n",
        """
        id, frame, x_est, y_est, vx_est, vy_est
        enemy, 1, 16, 16.5, 2, 0
        enemy, 2, 18, 16.5, 2, 0
        """,
        "tick,enemyX,enemyY\n1,16,16.5\n2,18,16.5\n",
        """
        x,y,id,timestamp
        16,16.5,enemy,2024-02-29 23:59:59.017
        18,16.5,enemy,2024-02-29T23:59:59.033Z
        """
      })
  void linesAsPeopleWriteThemGiveTheSameSamples(String text) {
    GameLog log = Games.log(text);
    assertThat(samples(log)).containsExactly("enemy 1 (16, 16.5)", "enemy 2 (18, 16.5)");
    assertThat(log.remarks()).isEmpty();
  }

  @Test
  void aClockRunsOnThroughTheEndOfAMonth() {
    assertThat(
            Games.log("time,x,y\n2024-02-29 23:59:59,0,0\n2024-03-01 00:00:01,1,0\n").lastFrame())
        .isEqualTo(120);
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "nan", "-nan", "null", "Infinity", "-inf"})
  void eachLanguagesWordForNoNumberIsRead(String word) {
    assertThat(
            Games.log("{\"frame\": 1, \"say\": \"(nan)\", \"at\": [" + word + ", 5]}")
                .tracks()
                .get(0))
        .satisfies(
            track -> {
              assertThat(track.positions().at(0).isFinite()).isFalse();
              assertThat(track.notes().get(0)).isEqualTo(new Note.Said("(nan)"));
            });
  }

  @Test
  void valuesHoldUntilTheyAreGivenAgainAndNullEndsOne() {
    Track enemy =
        Games.log(
                """
                {"frame": 1, "at": [0, 0], "target": [5, 6], "state": "chase", "radius": 3, "vars": {"n": 1, "seen": true}}
                {"frame": 4, "at": [1, 0], "vars": {"n": 2}, "speed": 7}
                {"frame": 9, "at": [2, 0], "target": null, "state": null, "vars": {"seen": null}}
                """)
            .tracks()
            .get(0);
    assertThat(enemy.targetAt(8)).contains(new Point(5, 6));
    assertThat(enemy.targetAt(9)).isEmpty();
    assertThat(enemy.stateAt(8)).contains("chase");
    assertThat(enemy.stateAt(9)).isEmpty();
    assertThat(enemy.radiusAt(9)).isEqualTo(3);
    assertThat(enemy.variables().values())
        .map(series -> Series.say(series.at(8)))
        .containsExactly("2", "true", "7");
    assertThat(enemy.variables().get("seen").at(9)).isNull();
  }

  @Test
  void badLinesAreNamedAndTheRestIsRead() {
    GameLog log =
        Games.log(
            """
            {"frame": 1, "agent": "enemy", "at": [16, 16.5]}
            {"frame": 2, "agent": "enemy", "at": [17,
            {"frame": 2, "agent": "enemy", "at": [17]}
            {"agent": "enemy", "at": [17, 1]}
            {"frame": 1.5, "agent": "enemy", "at": [17, 1]}
            {"frame": 2, "agent": enemy, "at": [17, 1]}
            {"frame": 2, "agent": "enemy",
              "at": [17, 1]}
            {"frame": 2, "agent": "enemy", "search": "close", "cell": [1, 1]}
            {"frame": 2, "agent": "enemy", "at": [18, 16.5]}
            """);
    assertThat(samples(log)).containsExactly("enemy 1 (16, 16.5)", "enemy 2 (18, 16.5)");
    assertThat(log.remarks())
        .map(remark -> StringUtils.left(remark.replace(" is left out", ""), 30))
        .containsExactly(
            "Line 2: it has no closing }. E",
            "Line 3: \"at\" must be two numbe",
            "Line 4: it has no \"frame\" or \"",
            "Line 5: its frame is 1.5, but ",
            "Line 6: it is not JSON, near \"",
            "Line 7: it has no closing }. E",
            "Line 9: \"search\" is \"close\", b");
  }

  @Test
  void decimalCommasBetweenCommasAreNamed() {
    assertThat(Games.log("frame,x,y\n1,16,5,20,25\n").remarks())
        .singleElement()
        .asString()
        .contains("Line 2", "decimal commas");
  }

  @Test
  void printsBelongToTheFrameBeforeThem() {
    assertThat(Games.log(TWO.replaceFirst("\n", "\n<b>hello</b>\n")).prints().in(1))
        .containsExactly("<b>hello</b>");
  }

  @Test
  void aRowMayHoldSeveralAgents() {
    GameLog log =
        Games.log(
            """
            frame,player_x,player_y,enemy_x,enemy_y,enemy_state,enemy_target_x,enemy_target_y,score
            1,1,2,3,4,chase,1,2,10
            """);
    assertThat(samples(log)).containsExactly("player 1 (1, 2)", "enemy 1 (3, 4)");
    assertThat(log.tracks())
        .map(
            track ->
                track.stateAt(1).orElse("")
                    + track.targetAt(1).isPresent()
                    + track.variables().keySet())
        .containsExactly("false[score]", "chasetrue[score]");
  }

  @Test
  void agentsThatAreNumberedWithinTheirKindStayApart() {
    assertThat(samples(Games.log("step,id,type,x,y\n0,0,fox,1,1\n0,0,hare,9,9\n")))
        .containsExactly("fox 0 0 (1, 1)", "hare 0 0 (9, 9)");
  }

  @Test
  void twoAgentsUnderOneNameAreRemarkedOnAndMakeNoFinding() {
    String text =
        IntStream.range(0, 200)
            .mapToObj(row -> row / 2 + "," + (row % 2 * 50 + row) + ",0\n")
            .collect(Collectors.joining("", "frame,x,y\n", ""));
    assertThat(Games.log(text).remarks())
        .singleElement()
        .asString()
        .startsWith("100 lines put an agent in a second place");
    assertThat(Games.findings(text)).isEmpty();
  }

  @Test
  void aGroundOfXAndZIsRemarkedOn() {
    assertThat(
            Games.log("Time,Position_X,Position_Y,Position_Z\n0.1,0,1,0\n0.2,1,1.1,40\n").remarks())
        .singleElement()
        .asString()
        .contains("\"axes\": \"xz\"");
  }

  @Test
  void aRunThatIsAddedToAnOldFileReplacesTheOldRun() {
    for (String between : List.of("", "{\"recording\": 1}\n")) {
      GameLog log = Games.log(TWO + between + TWO.replace("16.5", "9"));
      assertThat(samples(log)).containsExactly("enemy 1 (16, 9)", "enemy 2 (18, 9)");
      assertThat(log.remarks())
          .singleElement()
          .asString()
          .startsWith("The game starts again at line");
    }
  }

  @Test
  void aNewLevelWhoseFramesCarryOnLosesNothing() {
    GameLog log =
        Games.log(
            TWO + "{\"recording\": 1}\n{\"frame\": 3, \"agent\": \"enemy\", \"at\": [500, 1]}\n");
    assertThat(samples(log)).hasSize(3);
    assertThat(log.tracks().get(0).positions().follows(2)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[\"#.\", \"P#\"]",
        "[\"1 \", \"01\"]",
        "[[1, 0], [0, 7]]",
        "[[true], [false, true]]",
        "\"X.\\n.X\"",
        "[[3, 1], [2, 3]], \"walls\": [3]"
      })
  void tilesAreReadAsGamesKeepThem(String tiles) {
    assertThat(Games.log("{\"tiles\": " + tiles + "}").tiles().orElseThrow()).hasToString("#.\n.#");
  }

  @Test
  void radiansAreToldByTheWayThatAgentsGo() {
    assertThat(
            Units.of(
                    Games.scenario(
                        Games.lines("a", 9, frame -> Games.at(0, frame) + ", \"heading\": 1.571")))
                .radians())
        .isTrue();
    assertThat(
            Units.of(
                    Games.scenario(
                        Games.lines("a", 9, frame -> Games.at(frame, 0) + ", \"heading\": 1.571")))
                .radians())
        .isFalse();
  }

  @Test
  void aNewerVersionAndTooManyAgentsAreRefused() {
    assertThatThrownBy(() -> LogReader.read("a.jsonl", "{\"recording\": 2}"))
        .hasMessageContaining("a.jsonl, line 1")
        .hasMessageContaining("newer Sightline");
    String crowd =
        IntStream.range(0, 10_001)
            .mapToObj(id -> "1," + id + ",0,0\n")
            .collect(Collectors.joining("", "frame,id,x,y\n", ""));
    assertThatThrownBy(() -> LogReader.read("a.csv", crowd))
        .hasMessage("a.csv: there are too many agents: the limit is 10000");
  }

  @Test
  void mapsGraphsAndScenariosAreNotTakenForRecordings() {
    assertThat(
            List.of("0,1,0\n0,0,0", "from,to,time,x,y\na,b,1,2,3", "#..\n.S.", "node,x,y\na,1,2"))
        .noneMatch(text -> LogReader.recognises("a.csv", text));
    assertThat(LogReader.recognises("a.json", ScenarioWriter.text(Games.scenario(TWO)))).isFalse();
    assertThat(LogReader.recognises("a.json", TWO)).isTrue();
  }

  @Test
  void aScenarioHoldsItsRecordingWhole() throws BadInput {
    Scenario scenario = Games.scenario(Games.MAP + "hello\r\n\r\n" + TWO);
    Scenario again = ScenarioJson.read("a.json", ScenarioWriter.text(scenario));
    assertThat(again).isEqualTo(scenario);
    assertThat(samples(again.recording().lines())).hasSize(2);
  }

  @Property(seed = "29", tries = 300)
  void damagedTextReadsTheSameInAnyPiecesAndCanBeShown(@ForAll long seed) throws BadInput {
    Random random = new Random(seed);
    StringBuilder text =
        new StringBuilder(
            """
            {"recording": 1, "tiles": ["..#", "..."], "tileSize": 8, "shapes": [[0, 0, 2, 2]]}
            {"frame": 1, "agent": "a", "at": [1, 2], "heading": 3, "target": [9, 9], "state": "x", "vars": {"v": [1]}, "say": "hi"}\r
            {"frame": 2, "agent": "a", "draw": [{"circle": [1, 1], "radius": 2}, {"box": [0, 0, 1, 1]}, {"label": "l", "at": [1, 1]}]}
            {"frame": 2, "agent": "a", "search": "expand", "cell": [0, 0], "g": 0, "h": 2}
            {"frame": 2, "agent": "a", "search": "path", "cells": [[0, 0], [1, 1]]}
            {"frame": 3, "cell": [1, 1], "tile": "#"}
            frame,agent,x,y,v
            4,b,5,6,7
            """);
    for (int damage = random.nextInt(6); damage > 0; damage--) {
      // A version that is damaged is rightly refused, so that key is left alone.
      int at = 17 + random.nextInt(text.length() - 17);
      text.replace(
          at,
          at + random.nextInt(3),
          List.of("", "\n", "\"", "{", "}", "[", "]", ",", "-", "9e99", "null")
              .get(random.nextInt(11)));
    }
    String whole = text.toString();
    LogReader reader = new LogReader("run.jsonl");
    for (int from = 0, to; from < whole.length(); from = to) {
      to = Math.min(whole.length(), from + 1 + random.nextInt(90));
      reader.add(whole.substring(from, to).toCharArray(), to - from);
    }
    reader.finish();
    Scenario scenario = Games.scenario(whole);
    assertThat(samples(reader.log())).isEqualTo(samples(Games.log(whole)));
    assertThat(reader.log().remarks()).isEqualTo(Games.log(whole).remarks());
    for (int frame = 0; frame <= 4; frame++) {
      Sketch sketch =
          new Sketch(
              scenario,
              Viewport.fitting(
                  Topics.ALL.picture().extent(scenario), 600, 400, scenario.tileSize()),
              Set.of());
      Topics.ALL
          .picture()
          .sketch(sketch, Topics.ALL.debug(scenario).at(Position.endOf(frame), "a"));
      assertThat(sketch.marks()).isNotEmpty();
    }
  }
}
