package org.sightline.topic.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.solution;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.course.lesson.Claims;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.steering.Avoid;
import org.sightline.world.steering.Force;
import org.sightline.world.steering.ForceType;
import org.sightline.world.steering.Steer;

/** What the lessons on bodies and steering say is so, and so is what they say to try. */
class CrowdClaimsTest {
  private static int arrival(Played played, String tank) {
    return played.first(tank, EventType.ARRIVED).frame();
  }

  private static List<String> arrived(Played played) {
    return played.scenario().tanks().stream()
        .map(Tank::id)
        .filter(id -> !played.events(id, EventType.ARRIVED).isEmpty())
        .toList();
  }

  private static int lastArrival(Played played) {
    return played.scenario().tanks().stream()
        .mapToInt(tank -> arrival(played, tank.id()))
        .max()
        .orElseThrow();
  }

  private static Point at(Played played, String tank, int frame) {
    return played.track(tank).get(frame).at();
  }

  private static double farthestEast(Played played, String tank) {
    return played.track(tank).stream().mapToDouble(body -> body.at().x()).max().orElseThrow();
  }

  private static Scenario with(
      Scenario scenario, String id, ForceType type, UnaryOperator<Force> change) {
    Steer steer = (Steer) ((Tank) scenario.item(id).orElseThrow()).behaviour();
    return Claims.with(
        scenario,
        id,
        "forces",
        steer.forces().stream()
            .map(force -> force.type() == type ? change.apply(force) : force)
            .toList());
  }

  @Test
  void seekAndArrive() {
    Scenario lesson = lesson("seek-and-arrive");
    Played played = Claims.play(lesson);
    // Braking from 2 px/frame at 0.04 takes 50 frames, and 50 px.
    assertThat(farthestEast(played, "seek")).isCloseTo(320 + 50, within(2.0));
    assertThat(played.events("seek", EventType.ARRIVED)).hasSizeGreaterThan(9);
    assertThat(farthestEast(played, "arrive")).isLessThanOrEqualTo(320);
    assertThat(arrival(played, "arrive")).isEqualTo(lesson.bookmarks().get(3).frame());
    assertThat(Claims.said("seek-and-arrive", 3)).endsWith("toward 180°.");
    assertThat(
            farthestEast(
                Claims.play(
                    with(lesson, "arrive", ForceType.ARRIVE, force -> force.withRange(20.0))),
                "arrive"))
        .isGreaterThan(340);
  }

  @Test
  void pursuit() {
    Played played = Claims.play(lesson("pursuit"));
    assertThat(List.of(arrival(played, "pursue"), arrival(played, "seek")))
        .containsExactly(130, 130 + 17);
    Played slower = Claims.play(Maps.set(lesson("pursuit"), "p1", "speed", 0.5));
    assertThat(arrival(slower, "seek") - arrival(slower, "pursue")).isBetween(-3, 3);
  }

  @Test
  void forcesThatCancel() {
    Scenario lesson = lesson("forces-that-cancel");
    Played played = Claims.play(lesson);
    // Arrive is 2, and separation 2 × 2 × (1 − d / 96).
    assertThat(at(played, "t1", 160).distanceTo(at(played, "t2", 160))).isCloseTo(48, within(0.1));
    assertThat(arrived(played)).isEmpty();
    assertThat(solution("forces-that-cancel", 2)).startsWith("West");
    assertThat(
            farthestEast(
                Claims.play(with(lesson, "t1", ForceType.SEPARATION, force -> force.withWeight(1))),
                "t1"))
        .isGreaterThan(300);
  }

  /** The length of the mean heading: 1 if all go one way. */
  private static double order(Played played, int frame) {
    return played.worlds().get(frame).tanks().stream()
            .map(tank -> Headings.unit(tank.body().heading()))
            .reduce(Point.ZERO, Point::plus)
            .length()
        / 12;
  }

  private static double meanDistance(Played played) {
    return IntStream.range(300, 1200)
        .mapToDouble(frame -> at(played, "b1", frame).distanceTo(at(played, "b6", frame)))
        .average()
        .orElseThrow();
  }

  @Test
  void flock() {
    Scenario lesson = lesson("flock");
    Played played = Claims.play(lesson);
    assertThat(order(played, 8)).isLessThan(0.6);
    assertThat(order(played, 150)).isGreaterThan(0.9);
    Scenario loner =
        with(
            with(lesson, "b1", ForceType.ALIGNMENT, force -> force.withWeight(0)),
            "b1",
            ForceType.COHESION,
            force -> force.withWeight(0));
    assertThat(meanDistance(Claims.play(loner))).isGreaterThan(1.5 * meanDistance(played));
  }

  @Test
  void twoThatMeet() {
    Scenario lesson = lesson("two-that-meet");
    Played played = Claims.play(lesson).checkNoOverlap();
    assertThat(solution("two-that-meet", 2)).isEqualTo("No");
    assertThat(
            at(played, "west", 21).distanceTo(at(played, "east", 21))
                - 2 * lesson.tanks().get(0).radius())
        .isCloseTo(2, within(0.5));
    // Alone, it would drive 212 px at 2 px/frame.
    assertThat(lastArrival(played)).isEqualTo(106 + 3);
    Played alone = Claims.play(Maps.set(lesson, "east", "avoid", Avoid.NONE));
    assertThat(alone.track("east")).allMatch(body -> Math.abs(body.at().y() - 112) < 1e-9);
    assertThat(arrived(alone)).hasSize(2);
  }

  @Test
  void ring() {
    Scenario lesson = lesson("ring");
    assertThat(lastArrival(Claims.play(lesson).checkNoOverlap())).isEqualTo(221);
    assertThat(arrival(Claims.play(lesson.withTanks(lesson.tanks().subList(0, 1))), "t1"))
        .isEqualTo((384 - 4) / 2);
    assertThat(Claims.said("ring", 3)).startsWith("The nearest safe velocity is 1.");
    assertThat(arrived(Claims.play(Maps.set(lesson, "t1", "avoid", Avoid.NONE)))).hasSize(12);
  }

  @Test
  void gateway() {
    Scenario lesson = lesson("gateway");
    Played played = Claims.play(lesson).checkNoOverlap().checkMotion();
    assertThat(lastArrival(played)).isLessThanOrEqualTo(lesson.bookmarks().get(3).frame());
    assertThat(
            lastArrival(
                Played.of(Maps.withBlock(Maps.withBlock(lesson, 9, 3, 2, 1), 9, 5, 2, 1), 3000)))
        .isGreaterThan(2 * lastArrival(played));
  }

  @Test
  void aSquadWithBodies() {
    Scenario lesson = lesson("squad-with-bodies");
    Played played = Claims.play(lesson).checkNoOverlap();
    assertThat(Claims.answer("squad-with-bodies")).isEqualTo("All four");
    assertThat(arrival(played, "t1")).isEqualTo(lesson.bookmarks().get(1).frame());
    assertThat(Claims.said("squad-with-bodies", 3)).startsWith("t1 is in the way, so it slides");
    assertThat(lastArrival(played))
        .isEqualTo(arrival(played, "t4"))
        .isEqualTo(lesson.bookmarks().get(3).frame());
    assertThat(IntStream.range(262, 325).mapToObj(frame -> played.narration("t4", frame)))
        .anyMatch(said -> String.join(" ", said).contains("slides along t2"));
    assertThat(arrived(Claims.play(Maps.set(lesson, "p1", "at", Maps.centre(19, 11)))))
        .hasSizeBetween(1, 3);
  }

  @Test
  void threeGuardsAndOneDoorway() {
    Scenario lesson = lesson("one-doorway");
    Played played = Claims.play(lesson).checkNoOverlap();
    assertThat(Claims.said("one-doorway", 3)).startsWith("Stuck: g3 is in the way");
    assertThat(List.of("g2", "g3")).allMatch(guard -> farthestEast(played, guard) < 8 * 32);
    Played staggered = Claims.play(Maps.set(lesson, "g3", "at", new Point(80, 208)));
    assertThat(List.of("g2", "g3")).allMatch(guard -> farthestEast(staggered, guard) > 9 * 32);
  }
}
