package org.sightline.topic.decision.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sightline.topic.decision.controller.DecisionFixtures.STAND;
import static org.sightline.topic.decision.controller.DecisionFixtures.entries;
import static org.sightline.topic.decision.controller.DecisionFixtures.tree;

import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sightline.Played;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.format.BadInput;

/**
 * The tank drives 2 px a frame, and has arrived at a goal within 4 px, so frames are counted by
 * hand.
 */
class DecisionControllerTest {
  private static String go(String id, int x) {
    return "{'id': '" + id + "', 'do': {'type': 'direct', 'goal': [" + x + ", 48]}}";
  }

  private static String stand(String id) {
    return "{'id': '" + id + "', 'do': " + STAND + "}";
  }

  private static List<String> entered(String behaviour, int frames) throws BadInput {
    return entries(Played.of(DecisionFixtures.with(behaviour), frames).checkMotion(), "t1");
  }

  private static String twoStates(String first, String when) {
    return "{'type': 'machine', 'states': [{'id': 'a', 'do': "
        + first
        + ", 'next': [{'when': "
        + when
        + ", 'go': 'b'}]}, "
        + stand("b")
        + "]}";
  }

  @Test
  void eachConditionFirstHoldsInItsFrame() throws BadInput {
    String direct = "{'type': 'direct'}";
    assertThat(entered(twoStates(STAND, "{'after': 500}"), 900)).containsExactly("1 a", "501 b");
    assertThat(entered(twoStates(direct, "{'within': 100}"), 900)).containsExactly("1 a", "51 b");
    // The bodies are 4 px apart after 172 px.
    assertThat(entered(twoStates(direct, "'arrived'"), 900)).containsExactly("1 a", "87 b");
    assertThat(entered(twoStates(direct, "{'all': [{'within': 100}, {'after': 70}]}"), 900))
        .containsExactly("1 a", "71 b");
    assertThat(entered(twoStates(direct, "{'any': [{'within': 100}, {'after': 70}]}"), 900))
        .containsExactly("1 a", "51 b");
    assertThat(entered(twoStates("{'type': 'pathfind', 'goal': [288, 144]}", "'stuck'"), 900))
        .containsExactly("1 a", "2 b");
    assertThat(entered(twoStates(STAND, "'Sees_Player'"), 900)).containsExactly("1 a", "1 b");
    assertThat(entered(twoStates(STAND, "{'unseenFor': 1}"), 900)).containsExactly("1 a");
  }

  @Test
  void aSquadMatesSightingReachesAMachineInTheSameFrame() throws BadInput {
    Scenario alone = DecisionFixtures.with(twoStates(STAND, "'squad-alerted'"));
    Tank listener = alone.tanks().get(0).withHeading(180.0).withSquad("red");
    assertThat(entries(Played.of(alone.with(listener), 9), "t1")).containsExactly("1 a");
    Tank lookout = Tank.of("g", new Point(148, 48), Guard.DEFAULTS).withSquad("red");
    assertThat(entries(Played.of(alone.with(listener).with(lookout), 9), "t1"))
        .containsExactly("1 a", "1 b");
  }

  @Test
  void aConditionIsAStepWithItsNumbers() throws BadInput {
    assertThat(
            Played.of(
                    DecisionFixtures.with(
                        twoStates(STAND, "{'all': [{'within': 250}, {'after': 9}]}")),
                    9)
                .narration("t1", 4))
        .startsWith(
            "The part “within 250 px” holds: p1 is 200 px away, within 250.",
            "The part “after 9 frames” does not hold: it has been in a for 3 frames, fewer than"
                + " 9.");
  }

  @Test
  void aSequenceOfErrandsNeedsMemory() throws BadInput {
    String errands = "'sequence': [" + go("out", 72) + ", " + go("back", 48) + "]";
    assertThat(entered(tree("{'memory': true, " + errands + "}"), 20))
        .containsExactly("1 out", "11 back", "19 out");
    assertThat(entered(tree("{" + errands + "}"), 13))
        .containsExactly("1 out", "11 back", "12 out", "13 back");
  }

  @Test
  void aSelectorFallsBackFromALeafThatHasFailed() throws BadInput {
    String walledIn = "{'id': 'in', 'do': {'type': 'pathfind', 'goal': [288, 144]}}";
    Played played =
        Played.of(
            DecisionFixtures.with(tree("{'selector': [" + walledIn + ", " + stand("rest") + "]}")),
            50);
    assertThat(entries(played, "t1")).containsExactly("1 in", "2 rest");
    assertThat(played.events("t1", EventType.UNREACHABLE)).hasSize(1);
  }

  @Test
  void leavesThatBeginAfreshWhereTheyFinishedDoNotStarveTheRest() throws BadInput {
    String walledIn = "{'id': 'in', 'do': {'type': 'pathfind', 'goal': [288, 144]}}";
    assertThat(
            entered(
                tree(
                    "{'selector': [{'memory': true, 'sequence': ["
                        + go("out", 72)
                        + ", "
                        + walledIn
                        + "]}, "
                        + stand("rest")
                        + "]}"),
                50))
        .containsExactly("1 out", "11 in", "12 rest");
    Played once =
        Played.of(
            DecisionFixtures.with(
                tree(
                    "{'sequence': [{'repeat': "
                        + go("out", 72)
                        + ", 'times': 1}, "
                        + stand("rest")
                        + "]}")),
            50);
    assertThat(entries(once, "t1")).containsExactly("1 out", "11 rest");
    assertThat(once.events("t1", EventType.ARRIVED)).hasSize(1);
  }

  @Test
  void withNoStartNamedItIsTheFirstListed() throws BadInput {
    assertThat(
            entered(
                "{'type': 'machine', 'states': [" + stand("zero") + ", " + stand("first") + "]}",
                3))
        .containsExactly("1 zero");
    assertThat(
            entered(
                "{'type': 'machine', 'start': 'first', 'states': ["
                    + stand("zero")
                    + ", "
                    + stand("first")
                    + "]}",
                3))
        .containsExactly("1 first");
  }

  @Test
  void decoratorsInvertRepeatAndCoolDown() throws BadInput {
    assertThat(
            entered(
                tree("{'sequence': [{'invert': {'if': {'within': 9}}}, " + stand("far") + "]}"), 9))
        .containsExactly("1 far");
    String lap = "{'memory': true, 'sequence': [" + go("out", 72) + ", " + go("back", 48) + "]}";
    assertThat(
            entered(
                tree(
                    "{'memory': true, 'sequence': [{'repeat': "
                        + lap
                        + ", 'times': 2}, "
                        + stand("done")
                        + "]}"),
                99))
        .containsExactly("1 out", "11 back", "19 out", "27 back", "35 done");
    assertThat(
            entered(
                tree(
                    "{'selector': [{'cooldown': "
                        + lap
                        + ", 'frames': 30}, "
                        + stand("rest")
                        + "]}"),
                50))
        .containsExactly("1 out", "11 back", "19 rest", "49 out");
  }

  private static void assertRefused(String behaviour, String message) {
    assertThatThrownBy(() -> DecisionFixtures.with(behaviour))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("test.json")
        .hasMessageContaining(message);
  }

  @Test
  void whatIsMalformedIsNamed() {
    assertRefused(twoStates(STAND, "'is-bored'"), "unknown condition \"is-bored\"");
    assertRefused(twoStates(STAND, "'within'"), "is written { \"within\": 100 }");
    assertRefused(twoStates(STAND, "{'after': -1}"), "\"after\" is -1, but must be from 0");
    assertRefused(twoStates(STAND, "{'all': []}"), "needs at least one condition");
    assertRefused(
        twoStates(STAND, "'stuck'").replace("'go': 'b'", "'go': 'limbo'"),
        "\"limbo\", but no state has that id");
    assertRefused(
        twoStates("{'type': 'follow-path', 'path': 'lost'}", "'stuck'"), "no path has that id");
    assertRefused(twoStates("{'type': 'guard'}", "'stuck'"), "cannot be \"guard\"");
    assertRefused("{'type': 'machine', 'states': []}", "at least one state");
    assertRefused(tree("{'selector': [" + stand("a") + ", " + stand("a") + "]}"), "used twice");
    assertRefused(tree("{'if': 'stuck', 'do': " + STAND + "}"), "needs exactly one of");
    assertRefused(tree("{'if': 'stuck', 'memory': true}"), "unknown key \"memory\"");
  }

  @Test
  void theLimitsAreExact() throws BadInput {
    IntFunction<String> deep =
        levels -> tree("{'sequence': [".repeat(levels - 1) + stand("a") + "]}".repeat(levels - 1));
    IntFunction<String> wide =
        nodes -> tree("{'selector': [" + "{'if': 'stuck'}, ".repeat(nodes - 2) + stand("a") + "]}");
    assertThat(entered(deep.apply(30), 3)).containsExactly("1 a");
    assertThat(entered(wide.apply(500), 3)).containsExactly("1 a");
    assertRefused(deep.apply(31), "the limit is 30 levels");
    assertRefused(wide.apply(501), "there are 501 nodes, and the limit is 500");
  }

  @Test
  void aChildIsNamedByItsWholeId() throws BadInput {
    Scenario scenario =
        DecisionFixtures.with(
            DecisionFixtures.tree(
                "{'selector': [{'sequence': [{'do': {'type': 'stand'}, 'id': 'the end'}]}]}"));
    assertThat(Played.of(scenario, 1).narration("t1", 1))
        .contains(
            "The sequence is running: its child the end is running.",
            "The selector is running: its child sequence is running.");
  }
}
