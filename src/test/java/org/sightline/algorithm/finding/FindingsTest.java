package org.sightline.algorithm.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.world.recording.Games.at;
import static org.sightline.world.recording.Games.lines;
import static org.sightline.world.recording.Games.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.simulation.Debuggee;
import org.sightline.topic.Topics;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.Games;

class FindingsTest {
  private static Finding only(Finding.Kind kind, String text) {
    List<Finding> found = Games.findings(text);
    assertThat(found).map(Finding::kind).containsExactly(kind);
    return found.get(0);
  }

  private static void assertHealthy(String text) {
    assertThat(Games.findings(text)).isEmpty();
  }

  @Test
  void anAgentThatHaltsShortOfItsTargetIsStuckFromTheFrameItHalts() {
    Finding stuck =
        only(
            Finding.Kind.STUCK,
            Games.MAP
                + lines(
                    "enemy",
                    900,
                    frame -> at(100 + 2 * Math.min(frame, 80), 90) + target(700, 90)));
    assertThat(List.of(stuck.from(), stuck.to())).containsExactly(80, 900);
    assertThat(stuck.message())
        .contains("(260, 90) for 820 frames", "440 units away", "No obstacle touches it");
  }

  @Test
  void anAgentThatCreepsAlongAWallIsStuckOnThatWall() {
    Finding stuck =
        only(
            Finding.Kind.STUCK,
            Games.MAP
                + lines(
                    "enemy",
                    900,
                    frame ->
                        at(Math.min(342, 100 + 2 * frame), 250 + 6 / (1 + frame / 100.0))
                            + target(700, 250)
                            + ", \"radius\": 10"));
    assertThat(stuck.message()).contains("straight into the wall at cell (11, 7)");
  }

  @Test
  void anAgentStaysStuckHoweverLongItCreeps() {
    Finding stuck =
        only(
            Finding.Kind.STUCK,
            lines(
                "enemy",
                20_000,
                frame ->
                    at(Math.min(2 * frame, 120), 250 + 6 / (1 + frame / 100.0))
                        + target(700, 250)));
    assertThat(List.of(stuck.from(), stuck.to())).containsExactly(60, 20_000);
  }

  @Test
  void aFailedSearchIsTheCauseOfStanding() {
    String search = "{\"frame\": 1, \"agent\": \"enemy\", \"search\": \"path\", \"cells\": []}\n";
    assertThat(
            only(
                    Finding.Kind.STUCK,
                    Games.MAP + search + lines("enemy", 300, frame -> at(48, 48) + target(700, 90)))
                .message())
        .contains("In frame 1 it found no way there");
  }

  @Test
  void standingIsNoFaultWithNoTargetAtTheTargetInARestingStateOrForAShortWhile() {
    assertHealthy(
        lines("sentry", 900, frame -> at(90, 90) + ", \"heading\": " + frame * 0.5 % 360));
    assertHealthy(lines("enemy", 900, frame -> at(Math.min(2 * frame, 200), 90) + target(205, 90)));
    assertHealthy(
        lines(
            "archer",
            900,
            frame ->
                at(Math.min(2 * frame, 200), 90)
                    + target(600, 90)
                    + ", \"state\": \""
                    + (frame < 100 ? "chase" : "Shooting")
                    + "\""));
    assertHealthy(
        lines(
            "enemy",
            400,
            frame ->
                at(2 * (frame < 250 ? Math.min(frame, 100) : frame - 150), 90) + target(900, 90)));
  }

  @Test
  void anAgentThatStandsBesideThePlayerHasArrived() {
    assertHealthy(
        Games.MAP
            + lines("enemy", 900, frame -> at(Math.min(2 * frame, 200), 90) + target(240, 90))
            + lines("player", 900, frame -> at(240, 90)));
  }

  @Test
  void aPausedGameLeavesNoAgentStuck() {
    assertHealthy(
        lines("enemy", 900, frame -> at(Math.min(frame, 100), 90) + target(700, 90))
            + lines("player", 900, frame -> at(700, Math.min(frame, 100))));
  }

  @Test
  void anOrbitGivesTheTurningCircleAndHowNearItComes() {
    Finding orbit =
        only(
            Finding.Kind.ORBITING,
            Games.drive(
                List.of(new Point(100, 100), new Point(196, 100), new Point(196, 132)),
                2,
                4,
                2,
                900));
    // 2 units and 4° a frame make a circle of 180 units, whose radius is 180 / 2π.
    assertThat(orbit.radius()).isCloseTo(28.65, Offset.offset(0.05));
    assertThat(orbit.to()).isEqualTo(900);
    assertThat(orbit.message())
        .contains("At 2 units and 4° a frame", "target lies inside that circle");
  }

  @Test
  void anOrbitIsFoundInWholePixelsWithNoTarget() {
    only(
        Finding.Kind.ORBITING,
        lines(
            "enemy",
            900,
            frame -> {
              Point at = new Point(200, 200).moved(-4 * frame, 28);
              return at(Math.floor(at.x()), Math.floor(at.y()));
            }));
  }

  @Test
  void aSpiralThatClosesInIsNoOrbit() {
    assertHealthy(
        lines(
            "enemy",
            900,
            frame ->
                at(new Point(300, 300).moved(1.5 * frame, 200 - 0.2 * frame)) + target(300, 300)));
  }

  @Property(seed = "29", tries = 40)
  void aPatrolThatLapsIsHealthyAtAnySize(
      @ForAll @IntRange(min = 60, max = 600) int side,
      @ForAll @IntRange(min = 8, max = 90) int turnRate,
      @ForAll @IntRange(min = -3, max = 3) int power) {
    double unit = Math.pow(10, power);
    List<Point> corners = new Box(-side * unit, 0, 0, side * unit).corners();
    assertHealthy(Games.drive(corners, 16 * unit, turnRate, 2 * unit, 2000));
  }

  @Property(seed = "29", tries = 30)
  void aRandomWalkIsHealthy(@ForAll long seed) {
    Random random = new Random(seed);
    int[] at = new int[2];
    assertHealthy(
        lines(
            "walker",
            2000,
            frame -> {
              at[random.nextInt(2)] += random.nextBoolean() ? 1 : -1;
              return at(at[0], at[1]);
            }));
  }

  @Test
  void overshootingATargetIsOneOscillation() {
    Finding swing =
        only(
            Finding.Kind.OSCILLATING,
            lines(
                "enemy",
                900,
                frame -> at(3 * Math.min(frame, 60 + frame % 2), 90) + target(181, 90)));
    assertThat(swing.message()).contains("by 3 units in x", "past its target");
    assertThat(swing.to()).isEqualTo(900);
  }

  @Test
  void shortBurstsOfShakingAddUp() {
    only(
        Finding.Kind.OSCILLATING,
        lines(
            "enemy",
            300,
            frame ->
                at(
                    frame % 30 < 14
                        ? 3 * (frame % 2)
                        : -3 * Math.min(frame % 30 - 13, 30 - frame % 30),
                    90)));
  }

  @Test
  void ditheringBetweenTwoTargetsIsNotCalledStuck() {
    assertThat(
            only(
                    Finding.Kind.OSCILLATING,
                    lines(
                        "enemy",
                        600,
                        frame ->
                            at(300 + 2 * (frame % 2), 90) + target(frame % 2 == 0 ? 50 : 550, 90)))
                .message())
        .contains("target switches between");
  }

  @Test
  void aHeadingThatSwingsIsOscillatingAcrossZeroToo() {
    assertThat(
            only(
                    Finding.Kind.OSCILLATING,
                    lines(
                        "enemy",
                        300,
                        frame ->
                            at(2 * frame, 90)
                                + target(900, 90)
                                + ", \"heading\": "
                                + (frame % 2 == 0 ? 358 : 3)))
                .message())
        .contains("by 5°", "fixed amount");
  }

  @Test
  void crossingAWallIsOneFindingOfTheFramesInside() {
    Finding inside =
        only(
            Finding.Kind.IN_WALL,
            Games.MAP + lines("ghost", 260, frame -> at(100 + 2 * frame, 250)));
    // The wall spans x from 352 to 416, and its edges are outside it.
    assertThat(List.of(inside.from(), inside.to())).containsExactly(127, 157);
    assertThat(inside.message()).contains("cell (11, 7)");
  }

  @Test
  void wallsCountAsTheyAreInEachFrame() {
    String door = "{\"frame\": 50, \"cell\": [3, 2], \"tile\": \"#\"}\n";
    Finding inside =
        only(Finding.Kind.IN_WALL, Games.MAP + lines("enemy", 90, frame -> at(112, 80)) + door);
    assertThat(inside.from()).isEqualTo(50);
    assertThat(inside.message()).contains("appeared on top of it");
  }

  @Test
  void shapesAreObstaclesInAGameWhoseYIsUpAndNegative() {
    String header = "{\"recording\": 1, \"yUp\": true, \"shapes\": [[-1, -3, 0.5, 2]]}\n";
    assertThat(
            only(
                    Finding.Kind.IN_WALL,
                    header + lines("enemy", 100, frame -> at(-2.005 + frame / 50.0, -2)))
                .from())
        .isEqualTo(51);
  }

  @Test
  void wholeNumbersOnSmallTilesAreCells() {
    assertThat(
            only(
                    Finding.Kind.IN_WALL,
                    "{\"tiles\": [\"..#.\"]}\n" + lines("rogue", 4, frame -> at(frame - 1, 0)))
                .from())
        .isEqualTo(3);
  }

  @Test
  void aGameCanAllowAKindOfFinding() {
    assertHealthy(
        Games.MAP
            + lines("bat", 260, frame -> at(100 + 2 * frame, 250) + ", \"allow\": \"in-wall\""));
  }

  @Test
  void aJumpGivesHowManyUsualStepsItIs() {
    Finding jump =
        only(
            Finding.Kind.JUMP,
            lines("enemy", 300, frame -> at(frame + (frame > 80 ? 200 : 0), 90)));
    assertThat(jump.from()).isEqualTo(81);
    assertThat(jump.message()).contains("201 units", "201 times its usual 1 unit a frame");
  }

  @Test
  void teleportsRespawnsTunnelsDashesAndHopsAreNoJumps() {
    assertHealthy(
        lines(
            "enemy",
            300,
            frame -> at(frame + (frame > 80 ? 200 : 0), 90) + ", \"teleport\": " + (frame == 81)));
    assertHealthy(Games.MAP + lines("enemy", 300, frame -> at(40 + (frame - 1) % 200, 90)));
    assertHealthy(Games.MAP + lines("enemy", 600, frame -> at((300 + 2 * frame) % 768, 90)));
    assertHealthy(
        lines("enemy", 300, frame -> at(frame + 30 * Math.max(0, Math.min(6, frame - 80)), 90)));
    assertHealthy(
        lines("snake", 900, frame -> at(32 * Math.floorDiv(frame, 40), 90) + target(2000, 90)));
  }

  @Test
  void flickerNamesTheValueAtItsThreshold() {
    Finding flicker =
        only(
            Finding.Kind.FLICKER,
            lines(
                "guard",
                300,
                frame ->
                    at(2 * (frame % 2), 90)
                        + ", \"state\": \""
                        + (frame % 2 == 0 ? "chase" : "flee")
                        + "\", \"vars\": {\"gap\": "
                        + (101 - 2 * (frame % 2))
                        + "}"));
    assertThat(flicker.message()).contains("299 times", "\"gap\" is between 99 and 101");
    assertHealthy(
        lines(
            "guard",
            900,
            frame ->
                at(frame, 90)
                    + ", \"state\": \""
                    + (frame / 45 % 2 == 0 ? "chase" : "flee")
                    + "\""));
  }

  @Test
  void reachingATargetExactlyIsTheCauseOfANaN() {
    Finding lost =
        only(
            Finding.Kind.NOT_A_NUMBER,
            lines(
                "enemy",
                300,
                frame -> at(frame <= 100 ? frame : Double.NaN, 90) + target(100, 90)));
    assertThat(List.of(lost.from(), lost.to())).containsExactly(101, 300);
    assertThat(lost.message()).contains("divides 0 by 0");
  }

  /**
   * Each of these lessons has a tank that fails or has no route, and every other lesson's tanks are
   * healthy.
   */
  @Test
  @Tag("slow")
  void ofTheLessonsOnlyTheTanksThatAreMeantToFailHaveFindings() throws BadInput {
    List<String> found = new ArrayList<>();
    for (Lesson lesson : Lessons.bundled()) {
      if (!lesson.read().tanks().isEmpty()) {
        Debuggee run = Topics.ALL.debug(lesson.read());
        run.frameRecord(1200, null);
        run.examined()
            .findings()
            .forEach(
                finding -> found.add(lesson.stem() + " " + finding.agent() + " " + finding.kind()));
      }
    }
    assertThat(found)
        .containsExactlyInAnyOrder(
            "no-route t1 STUCK",
            "nearest-place t1 STUCK",
            "round-and-round astar STUCK",
            "hidden-target original STUCK",
            "race original STUCK",
            "race direct STUCK",
            "forces-that-cancel t1 STUCK",
            "forces-that-cancel t2 STUCK",
            "one-doorway g2 STUCK",
            "one-doorway g3 STUCK",
            "flicker jittery FLICKER",
            "planning-alone A STUCK",
            "planning-alone B STUCK",
            "who-plans-first A STUCK",
            "who-plans-first B STUCK");
  }

  @Test
  void aSwingOfManyTilesInEachFrameIsNoPatrol() {
    Finding swing =
        only(
            Finding.Kind.OSCILLATING,
            Games.MAP
                + lines("enemy", 300, frame -> at(100 + 200 * (frame % 2), 90) + target(200, 90)));
    assertThat(swing.message()).contains("by 200 units in x near (200, 90)", "past its target");
  }
}
