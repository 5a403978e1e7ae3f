package org.sightline.topic.navigation.polyanya;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.Played;
import org.sightline.algorithm.navigation.polyanya.Node;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.algorithm.navigation.polyanya.View;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.lesson.Claims;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.world.Door;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;

/** What the lesson on Polyanya says is so, and a tank that plans with it arrives. */
class PolyanyaClaimsTest {
  private static final String STEM = "polyanya";
  private static final Scenario LESSON = Bundled.lesson(STEM);

  private static double length(Scenario scenario) {
    return (Double) Claims.play(scenario).first("t1", EventType.PLANNED).details().get("cost");
  }

  private static Scenario byMiddles(Scenario scenario) {
    return Claims.with(scenario, "t1", "algorithm", Algorithm.ASTAR);
  }

  private static String solution(int bookmark) {
    Prediction asked =
        Topics.ALL
            .predictions()
            .after(Topics.ALL.debug(LESSON), Claims.moment(STEM, bookmark))
            .orElseThrow();
    assertThat(asked.asked().position()).isEqualTo(Claims.moment(STEM, bookmark).position());
    return asked.options().get(asked.solution().option()).label();
  }

  private static RecordedPolyanya search() {
    return (RecordedPolyanya) Claims.moment(STEM, 6).search().search();
  }

  @Test
  void theCaptionsAndQuestionsFitTheirSteps() {
    SearchMoment first = Claims.moment(STEM, 1).search();
    assertThat(search().openListAt(first.step()).bestFirst())
        .map(open -> open.place().toString())
        .containsExactly("N2", "N1");
    assertThat(solution(2)).isEqualTo("S and a new corner");
    assertThat(Claims.said(STEM, 3))
        .startsWith("S cannot see the portal's left part, but the corner C9 can.");
    assertThat(Claims.said(STEM, 4)).startsWith("Look from C9");
    assertThat(solution(4)).isEqualTo("Only a new corner");
    assertThat(Claims.said(STEM, 5)).startsWith("The goal is in the polygon beyond");
    assertThat(search().result().expanded()).isEqualTo(6);
  }

  @Test
  void theRouteIsTheShortestAndTheMiddlesMisleadAStar() {
    // From (18, 66) by (44.25, 75.75), (87.75, 75.75) and (116.25, 56.25) to (198, 54).
    assertThat(length(LESSON))
        .isCloseTo(
            Math.hypot(26.25, 9.75) + 43.5 + Math.hypot(28.5, 19.5) + Math.hypot(81.75, 2.25),
            within(1e-6))
        .isCloseTo(188, within(0.5));
    assertThat(length(byMiddles(LESSON))).isCloseTo(235, within(0.5));
    assertThat(Claims.play(LESSON).events("t1", EventType.ARRIVED)).hasSize(1);
  }

  @Test
  void aStarIsNoShorterWhereverThePlayerIsDragged() {
    for (int x = 102; x < 210; x += 96) {
      for (int y = 18; y < 110; y += 28) {
        Scenario dragged =
            LESSON.with(((Player) LESSON.item("p1").orElseThrow()).withAt(new Point(x, y)));
        assertThat(length(byMiddles(dragged))).isGreaterThan(length(dragged) - 1e-6);
      }
    }
  }

  @Test
  void whatTheRootSeesAndDoesNotMakesUpThePolygon() {
    for (Node node : search().openedBy(search().size() - 1)) {
      View view = search().viewOf(node);
      assertThat(area(view.inSight()) + area(view.pastLeft()) + area(view.pastRight()))
          .isCloseTo(area(view.polygon()), within(1e-6));
    }
  }

  private static double area(List<Point> outline) {
    return outline.isEmpty() ? 0 : Jts.polygon(outline).getArea();
  }

  @Test
  void aTankThatIsWalledOffSaysSoWithoutSearching() {
    Played played = Claims.play(Claims.paint(LESSON, 10, 0, 1, 5, Tiles.WALL));
    assertThat(played.narration("t1", 1))
        .anyMatch(said -> said.contains("nothing to search"))
        .noneMatch(said -> said.startsWith("Expand"));
    assertThat(played.events("t1", EventType.UNREACHABLE)).hasSize(1);
  }

  @Test
  void aDoorThatShutsSendsTheTankTheLongWayRound() {
    // The door closes the gap between the shape and the lower block.
    List<Cell> gap = List.of(new Cell(11, 3), new Cell(11, 4));
    Played played = Claims.play(LESSON.with(new Door("d1", gap, true, List.of(5))));
    assertThat(played.events("t1", EventType.PLANNED)).hasSize(2);
    assertThat((Double) played.events("t1", EventType.PLANNED).get(1).details().get("cost"))
        .isGreaterThan(length(LESSON) + 30);
    assertThat(played.events("t1", EventType.ARRIVED)).hasSize(1);
  }

  @Test
  void aTankThatIsWalledOffCanGoToTheNearestPlace() {
    Scenario walled =
        Claims.with(Claims.paint(LESSON, 10, 0, 1, 5, Tiles.WALL), "t1", "nearest", true);
    // Round the first block as before, and on to the grown wall, level with the player.
    assertThat(length(walled))
        .isCloseTo(Math.hypot(26.25, 9.75) + 43.5 + Math.hypot(28.5, 21.75), within(1e-3));
  }
}
