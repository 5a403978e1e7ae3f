package org.sightline.topic.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.world.recording.Games.lines;
import static org.sightline.world.recording.Games.target;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.files.JsonFile;
import org.sightline.files.ScenarioJson;
import org.sightline.files.TextFile;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Mark;
import org.sightline.session.SessionFixture;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.session.debugger.ScrubberRange;
import org.sightline.session.document.History;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Position;
import org.sightline.simulation.Watch;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Tank;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.recording.Games;
import org.sightline.world.recording.Series;

class RecordingSessionTest extends SessionFixture {
  /** The enemy walks until frame 80 and then stands, short of its target. */
  private static final String GAME =
      Games.MAP
          + lines("player", 400, frame -> Games.at(700, 90))
          + lines(
              "enemy",
              400,
              frame ->
                  Games.at(100 + 2 * Math.min(frame, 80), 90)
                      + target(700, 90)
                      + ", \"radius\": 9, \"vars\": {\"hp\": "
                      + (100 - frame / 10)
                      + "}"
                      + (frame == 5
                          ? ", \"say\": \"saw you\", \"state\": \"chase\", \"draw\": {\"line\":"
                              + " [[0, 0], [9, 9]], \"layer\": \"probe\"}"
                          : ""));

  @Test
  void aFrameIsToldInStepsAndItsLastStepRepeatsWhatWasSaid() {
    load(Games.scenario(GAME));
    debugger.go(Position.endOf(4));
    List<String> told = new ArrayList<>();
    for (int step = 0; step < 4; step++) {
      stepInto(1);
      told.add(narration());
    }
    assertThat(told)
        .containsExactly(
            "enemy says “saw you”.",
            "enemy draws a line in the layer “probe”.",
            "enemy is in the state chase.",
            "“saw you” – enemy moves 2 units to (110, 90). Its target is 590 units away.");
    assertThat(session.picture().legend().get()).map(Layer::label).contains("probe");
    assertThat(tabIds()).containsExactly("notes", "findings", "recorded-variables", "log");
    assertThat(session.tools().shown().get())
        .map(tool -> tool.face().name())
        .containsExactly("Watch");
  }

  @Test
  void theNextBreakpointIsAFindingOnAnyLane() {
    load(Games.scenario(GAME));
    debugger.watch("player");
    debugger.runTo(Breakpoints.USUAL, true);
    assertThat(moment().lane() + " " + moment().frame()).isEqualTo("enemy 80");
    assertThat(narration()).startsWith("enemy stands at (260, 90) for 320 frames");
  }

  @Test
  void aVariableIsListedAndStopsTheRunWhereItsTestBecomesTrue() throws BadInput {
    load(Games.scenario(GAME));
    Breakpoints low = Breakpoints.NONE.toggled(new Watch("hp", Watch.Test.FALLS_BELOW, "90"));
    debugger.breakpoints().set(low);
    debugger.runTo(low, true);
    assertThat(moment().frame() + " " + narration()).isEqualTo("110 hp goes from 90 to 89.");
    assertThat(panel("recorded-variables").table())
        .contains(
            List.of("hp", "89"),
            List.of("distance to target", "440"),
            List.of("speed per frame", "0"));
    debugger.runTo(low, true);
    assertThat(moment().frame()).isEqualTo(110);
    String stored = JsonText.inline(StateJson.tree(SessionState.of(session)));
    assertThat(StateJson.read(new JsonFile(new TextFile("link", stored)).parse()).breakpoints())
        .isEqualTo(low);
  }

  @Test
  void aPlotKeepsASpikeOfOneFrameInAnHour() {
    Series series = new Series();
    IntStream.range(0, 216_000)
        .forEach(frame -> series.set(frame, frame == 108_000 ? 50 : frame % 2));
    Box whole = new Box(0, 0, 364, Plot.HEIGHT);
    Plot plot = new Plot(series, 0, 216_000, 0, List.of());
    List<Point> line =
        plot.marks(whole).stream()
            .filter(
                mark -> mark instanceof Mark.Polyline each && each.role() == RecordingRoles.PLOT)
            .flatMap(mark -> ((Mark.Polyline) mark).points().stream())
            .toList();
    assertThat(line).hasSizeLessThan(1500);
    assertThat(plot.frameAt(whole, Collections.min(line, Point.IN_ORDER))).isEqualTo(108_000);
  }

  @Test
  void theTimelineKeepsTheGamesOwnFrameNumbers() {
    load(Games.scenario("frame,x,y\n500000,0,0\n500001,1,0\n500002,2,0\n"));
    assertThat(ScrubberRange.ofFrames(moment(), debugger.overview().get()))
        .isEqualTo(new ScrubberRange("frame", 499_999, 499_999, 500_002, false));
    debugger.go(debugger.overview().get().end());
    assertThat(moment().frame()).isEqualTo(500_002);
    playback.toggle(false);
    waitUntil(playback::isPaused);
    assertThat(moment().frame()).isEqualTo(499_999);
  }

  @Test
  void aClickOnAnAgentWatchesIt() {
    load(Games.scenario(GAME));
    sweep(at(700, 90));
    assertThat(moment().lane()).isEqualTo("player");
  }

  @Test
  void aTriedTankStartsWhereTheAgentWasAndArrivesWhileItsGhostStands() {
    load(Games.scenario(GAME));
    debugger.go(Position.endOf(50));
    settle();
    session.suggestions().accept("try-from-here");
    Tank tank = scenario().tanks().get(0);
    assertThat(List.of(tank.at(), tank.goal().orElseThrow(), tank.speed(), tank.radius()))
        .containsExactly(new Point(200, 90), new Point(700, 90), 2.0, 9.0);
    debugger.go(debugger.overview().get().end());
    assertThat(moment().tankState(0).status()).isEqualTo(Status.ARRIVED);
    assertThat(settle()).contains(new Mark.Disc(RecordingRoles.GHOST, new Point(260, 90), 9));

    session.suggestions().accept("back-to-recording");
    assertThat(moment().lane() + " " + moment().frame()).isEqualTo("enemy 50");
    assertThat(document.modified().get()).isFalse();
  }

  @Test
  void aGameInMetresWithNoMapAndAMovingTargetCanBeTriedAndSaved() throws BadInput {
    load(
        Games.scenario(
            "{\"recording\": 1, \"yUp\": true}\n"
                + lines(
                    "wolf",
                    300,
                    frame -> Games.at(-5 + frame * 0.02, -2) + target(0, frame * 0.005))));
    session.suggestions().accept("try-from-here");
    Point way = scenario().players().get(0).at().minus(scenario().tanks().get(0).at());
    // 100 px to a metre, and up the screen.
    assertThat(way.distanceTo(new Point(498, -200.5))).isLessThan(0.1);
    assertThat(ScenarioJson.read("a.json", ScenarioWriter.text(scenario()))).isEqualTo(scenario());
  }

  @Test
  void aTanksFindingGetsAMarkAndATabOnceItsRunIsOver() {
    load(Bundled.lesson("hidden-target"));
    assertThat(debugger.overview().get().lanes())
        .filteredOn(lane -> !lane.findings().isEmpty())
        .map(Lane::tank)
        .containsExactly("original");
    assertThat(tabIds()).contains("findings");
    load(CORRIDOR);
    assertThat(tabIds()).doesNotContain("findings");
  }

  @Test
  void aTrialThatIsOpenedAgainStillLeadsBackToItsRecording() {
    load(Games.scenario(GAME));
    debugger.go(Position.endOf(400));
    settle();
    session.suggestions().accept("try-from-here");
    assertThat(scenario().notes()).contains("ends about here");

    History kept = document.history();
    load(kept.first().scenario());
    document.resume(kept);
    settle();
    session.suggestions().accept("back-to-recording");
    assertThat(scenario()).isEqualTo(kept.first().scenario());
  }
}
