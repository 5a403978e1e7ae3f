package org.sightline.topic.follow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.lesson.Claims;
import org.sightline.session.edit.Paths;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Intersection;
import org.sightline.world.behaviour.Rules;

/**
 * Each original fault, pinned on the lesson that shows it, and its absence under repaired rules.
 */
class FollowerTest {
  private static Scenario with(String lesson, String key, Object value) {
    return Claims.with(Bundled.lesson(lesson), "t1", key, value);
  }

  private static Played play(Scenario scenario) {
    return Played.of(scenario, 1200).checkMotion().checkSteering("t1");
  }

  private static String targets(Played played, int count) {
    return played.events("t1", EventType.TARGET).stream()
        .limit(count)
        .map(event -> "" + event.details().get("tile"))
        .collect(Collectors.joining())
        .replaceAll("[( ]", "")
        .replace(')', ' ')
        .strip();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "left-hand-bend | TURNED_BACK | The path goes on to (8, 4), but the clockwise sweep meets"
            + " (7, 5) | 2,5 3,5 4,5 5,5 6,5 7,5 8,5 7,5 5,5",
        "skipped-tiles | SKIPPED | it skips (9, 3) | 10,3 8,3 6,3 4,3 2,3 3,3 4,3 5,3",
        "hairpin | JUMPED | it jumps from (3, 4) to (3, 2), 14 tiles away | 3,2 4,2 5,2 6,2 7,2 8,2"
            + " 9,2 9,3 9,4 8,4 6,4 4,4 3,4 3,2",
        "gap | GAP | (8, 3), begins 112 px from | 1,3 2,3 3,3 4,3 3,3 1,3",
        "lone-tile | SPINNING | it spins on (6, 3) | 6,3",
        "slope-wobble | LOST_HIT | the probe is vertical | 6,1 6,2 6,3 6,4 6,5",
        "slope-spin | LOST_HIT | the probe does touch (6, 5) | 6,2"
      })
  void aOriginalFaultIsNamedWithItsCause(
      String lesson, Fault.Kind kind, String cause, String targets) {
    Played played = play(Bundled.lesson(lesson));
    assertThat(targets(played, targets.split(" ").length)).isEqualTo(targets);
    Event fault =
        played.events("t1", EventType.FAULT).stream()
            .filter(event -> kind.equals(event.details().get("kind")))
            .findFirst()
            .orElseThrow();
    assertThat(played.narration("t1", fault.frame()))
        .anyMatch(sentence -> sentence.startsWith("Fault: ") && sentence.contains(cause));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"left-hand-bend", "skipped-tiles", "hairpin", "gap", "slope-wobble", "slope-spin"})
  void repairedVisitsEveryTileInOrderAndComesBack(String lesson) {
    Played played = play(with(lesson, "rules", Rules.REPAIRED));
    PaintedPath path = played.scenario().paths().get(0);
    List<Cell> there = new ArrayList<>(path.tiles());
    there.addAll(Paths.reversed(path).tiles().subList(1, path.tiles().size()));
    assertThat(
            played.events("t1", EventType.TARGET).stream()
                .map(event -> (Cell) event.details().get("tile"))
                .limit(there.size()))
        .isEqualTo(there);
    assertThat(played.track("t1"))
        .extracting(Body::at)
        .containsSubsequence(there.stream().map(played.scenario()::centreOf).toList());
    assertThat(played.events("t1", EventType.FAULT)).isEmpty();
  }

  @Test
  void aMissByRoundingAloneIsNoFault() {
    assertThat(play(Bundled.lesson("slope-wobble")).first("t1", EventType.FAULT).details())
        .containsEntry("kind", Fault.Kind.LOST_HIT);
  }

  @Test
  void theSlopeFaultSpinsForEverOnlyWithTheSlopeTest() {
    assertThat(play(Bundled.lesson("slope-spin")).distance("t1")).isZero();
    assertThat(targets(play(with("slope-spin", "intersection", Intersection.ORIENTATION)), 2))
        .isEqualTo("6,2 6,5");
  }

  @Test
  void aShortProbeSkipsNothingAndARightHandBendIsNoFault() {
    assertThat(play(with("skipped-tiles", "sight", 30.0)).events("t1", EventType.FAULT)).isEmpty();
    assertThat(Played.of(Bundled.lesson("hairpin"), 200).events("t1", EventType.FAULT)).isEmpty();
  }

  @Test
  void theSpawnSearchGivesItsDistances() {
    Scenario scenario = Maps.set(Bundled.lesson("slope-spin"), "t1", "at", Maps.centre(2, 5));
    assertThat(Played.of(scenario, 1).narration("t1", 1))
        .startsWith(
            "Tile (6, 2) is 160 px away, the nearest so far.",
            "Tile (6, 5) is 128 px away, the nearest so far.",
            "The first target is (6, 5), the nearest tile, 128 px away.");
  }

  @Test
  void aWallInAGapMakesRepairedStuckOnce() {
    Played played = play(Maps.withBlock(with("gap", "rules", Rules.REPAIRED), 6, 3, 1, 1));
    assertThat(played.events("t1", EventType.STUCK)).hasSize(1);
    assertThat(played.last().settled()).isTrue();
  }
}
