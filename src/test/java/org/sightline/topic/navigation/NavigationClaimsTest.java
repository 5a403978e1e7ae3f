package org.sightline.topic.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.algorithm.navigation.PortalGraph;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Claims;
import org.sightline.geometry.Point;
import org.sightline.session.edit.Doors;
import org.sightline.session.edit.GraphEdits;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.world.Door;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.graph.DrawnGraph;

/** What the lessons on navigation say is so, and so is what they say to try. */
class NavigationClaimsTest {
  private static Event plan(Scenario scenario, String tank) {
    return Claims.play(scenario).first(tank, EventType.PLANNED);
  }

  private static double cost(Scenario scenario, String tank) {
    return (Double) plan(scenario, tank).details().get("cost");
  }

  private static List<Object> expanded(Scenario scenario, String tank) {
    return Claims.play(scenario).events(tank, EventType.PLANNED).stream()
        .map(event -> event.details().get("expanded"))
        .toList();
  }

  private static String solution(String stem, int bookmark) {
    Prediction asked =
        Topics.ALL
            .predictions()
            .after(Topics.ALL.debug(lesson(stem)), Claims.moment(stem, bookmark))
            .orElseThrow();
    return asked.options().isEmpty()
        ? asked.solution().place().toString()
        : asked.options().get(asked.solution().option()).label();
  }

  @Test
  void waypoints() {
    Scenario lesson = lesson("waypoints");
    assertThat(Claims.said("waypoints", 1)).contains("from B to D", "left out");
    // To A, along the edges by B, C and D to F, and on to the target.
    assertThat(cost(lesson, "t1"))
        .isCloseTo(32 * (Math.sqrt(37) + 4 + 6 + 6 + Math.sqrt(10) + Math.sqrt(37)), within(1e-3));
    DrawnGraph more =
        GraphEdits.joined(
            GraphEdits.withWaypointAt(lesson.graph(), new Point(112, 240)), "W1", "B");
    assertThat(cost(lesson.withGraph(more), "t1")).isLessThan(cost(lesson, "t1") - 20);
    assertThat(Claims.moment("waypoints", 4).search().search().result().places())
        .hasToString("[S, A, B, C, D, F, G]");
  }

  @Test
  void visibilityGraph() {
    Scenario lesson = lesson("visibility-graph");
    assertThat(Claims.said("visibility-graph", 2)).contains("heads into");
    PointGraph graph = Claims.moment("visibility-graph", 3).network().graph();
    assertThat(List.of((long) graph.size(), graph.edgeCount())).containsExactly(12L, 24L);
    // From (18, 54) by (44.25, 75.75), (92.25, 99.75) and (135.75, 99.75) to (198, 78).
    assertThat(cost(lesson, "t1"))
        .isCloseTo(
            Math.hypot(26.25, 21.75) + Math.hypot(48, 24) + 43.5 + Math.hypot(62.25, 21.75),
            within(1e-6));
    Point gap = new Point(138, 60);
    Scenario across =
        lesson
            .with(((Player) lesson.item("p1").orElseThrow()).withAt(gap.plus(24, 24)))
            .with(lesson.tanks().get(0).withAt(gap.plus(-24, -24)));
    assertThat(cost(Maps.set(across, "t1", "radius", 6.0), "t1"))
        .isGreaterThan(cost(across, "t1") + 40);
  }

  @Test
  void navigationMesh() {
    assertThat(Claims.said("navigation-mesh", 2)).contains("merged");
    assertThat(Claims.said("navigation-mesh", 3)).contains("concave");
    PortalGraph mesh = (PortalGraph) Claims.moment("navigation-mesh", 4).network();
    assertThat(List.of(mesh.mesh().polygonCount(), mesh.graph().size())).containsExactly(9, 10);
    assertThat(Claims.moment("navigation-mesh", 5).search().search().result().cost())
        .isCloseTo(244, within(0.5));
    assertThat(cost(lesson("navigation-mesh"), "t1")).isCloseTo(209, within(0.5));
  }

  @Test
  void funnel() {
    assertThat(Claims.said("funnel", 3)).contains("portal 3 of");
    assertThat(solution("funnel", 3)).isEqualTo("Only right");
    assertThat(Claims.said("funnel", 4)).contains("portal 4 of");
    assertThat(solution("funnel", 4)).isEqualTo("The apex");
    assertThat(Claims.said("funnel", 5)).contains("4 bends");
    assertThat(Claims.moment("funnel", 1).search().search().result().cost())
        .isCloseTo(329, within(0.5));
    assertThat(cost(lesson("funnel"), "t1")).isCloseTo(232, within(0.5));
    assertThat(
            Claims.play(Claims.paint(lesson("funnel"), 3, 3, 2, 3, Tiles.WALL)).narration("t1", 1))
        .anyMatch(said -> said.startsWith("Aim at (32.3, 75.8) px"));
  }

  @Test
  void fiveWays() {
    Scenario lesson = lesson("five-ways");
    assertThat(Claims.answer("five-ways")).isEqualTo("visibility");
    assertThat(List.of(expanded(lesson, "grid"), expanded(lesson, "visibility")))
        .containsExactly(List.of(84), List.of(14));
    assertThat(32 * cost(lesson, "grid"))
        .isCloseTo(720, within(0.5))
        .isGreaterThan(cost(lesson, "waypoints"));
    assertThat(cost(lesson, "visibility")).isCloseTo(617, within(0.5));
    Played played = Claims.play(lesson);
    assertThat(
            Stream.of("visibility", "navmesh", "round", "waypoints", "grid")
                .map(tank -> played.first(tank, EventType.ARRIVED).frame()))
        .containsExactly(337, 337, 345, 402, 489);
  }

  @Test
  void flowField() {
    Scenario lesson = lesson("flow-field");
    // 16 by 9 cells, less 9 of wall.
    assertThat(lesson.tanks().stream().map(tank -> expanded(lesson, tank.id()).get(0)))
        .containsExactly(135, 0, 0, 0, 0, 0);
    assertThat(Claims.answer("flow-field")).isEqualTo("0");
    assertThat(Claims.frames(Claims.play(lesson), "t6", EventType.PLANNED))
        .containsExactly(1, 126, 136);
    Scenario wider = Maps.set(lesson, "t1", "radius", 20.0);
    assertThat(expanded(wider, "t2").get(0)).isEqualTo(135);
    assertThat(Claims.frames(Claims.play(wider), "t1", EventType.UNREACHABLE)).contains(1);
  }

  @Test
  void doors() {
    Scenario lesson = lesson("doors");
    Played played = Claims.play(lesson);
    assertThat(lesson.doors().get(1).toggles())
        .containsExactly(lesson.bookmarks().get(2).frame() + 1);
    assertThat(Claims.frames(played, "south", EventType.SHUT))
        .containsExactly(lesson.bookmarks().get(3).frame());
    assertThat(Claims.frames(played, "t1", EventType.PLANNED)).containsExactly(1, 60, 245);
    assertThat(Claims.play(lesson.with(Doors.toggledAt(lesson.doors().get(0), 100))).distance("t1"))
        .isLessThan(played.distance("t1") - 100);
  }

  @Test
  void exploring() {
    Scenario lesson = lesson("exploring");
    Played played = Claims.play(lesson);
    assertThat(Claims.frames(played, "t1", EventType.PLANNED))
        .containsExactly(1, 105, 131, 195, 225);
    assertThat(Claims.moment("exploring", 3).search().search().result().path())
        .allMatch(cell -> cell.x() >= 8);
    assertThat(Claims.moment("exploring", 4).search().search().result().path())
        .anyMatch(cell -> cell.x() < 6);
    assertThat(played.distance("t1")).isCloseTo(867, within(0.5));
    assertThat(Claims.play(Claims.with(lesson, "t1", "sensor", 5)).distance("t1")).isLessThan(700);
  }

  @Test
  void repairs() {
    Scenario lesson = lesson("d-star-lite");
    assertThat(solution("d-star-lite", 2)).isEqualTo("(1, 2)");
    assertThat(Claims.said("d-star-lite", 3)).startsWith("Update");
    assertThat(
            (Integer)
                expanded(lesson.with(Doors.toggledAt(lesson.doors().get(0), 30)), "t1").get(2))
        .isLessThan(10);
    Scenario both = lesson("repair-or-replan");
    assertThat(List.of(expanded(both, "dstar-lite").get(1), expanded(both, "astar").get(1)))
        .containsExactly(29, 72);
    Scenario nearGoal =
        both.withDoors(
            List.of(new Door("d", List.of(new Cell(11, 3), new Cell(12, 3)), true, List.of(10))));
    assertThat((Integer) expanded(nearGoal, "dstar-lite").get(1)).isGreaterThan(2 * 29);
  }
}
