package org.sightline.topic.squad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.asked;
import static org.sightline.course.lesson.Claims.solution;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.algorithm.mapf.Instances;
import org.sightline.algorithm.mapf.ReservationTable;
import org.sightline.algorithm.mapf.SpaceTimeAStar;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.algorithm.mapf.cbs.Conflict;
import org.sightline.algorithm.mapf.cbs.ConstraintNode;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Claims;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.TankState;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.squad.PlanningOrder;

/**
 * What the lessons on squads say is so, and so is what they say to try. The costs were worked out
 * by hand.
 */
class SquadClaimsTest {
  private static RecordedPlan lastPlan(Scenario scenario) {
    return List.copyOf(
            Topics.ALL
                .debug(scenario)
                .frameRecord(1, null)
                .trace()
                .included(RecordedPlan.class)
                .values())
        .stream()
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  private static List<Integer> arrivals(Scenario scenario) {
    return lastPlan(scenario).solution().paths().stream().map(TimedPath::cost).toList();
  }

  private static List<Status> ends(Scenario scenario) {
    return Claims.play(scenario).checkNoOverlap().checkMotion().last().tanks().stream()
        .map(TankState::status)
        .toList();
  }

  @Test
  void planningAlone() {
    Scenario lesson = lesson("planning-alone");
    assertThat(ends(lesson)).containsOnly(Status.STUCK);
    assertThat(Claims.moment("planning-alone", 3).tankStates())
        .allMatch(
            tank ->
                tank.status() == Status.STUCK
                    && lesson.cellAt(tank.body().at()).equals(new Cell(4, 1)));
    assertThat(ends(Maps.withBlock(lesson, 4, 1, 1, 1))).containsOnly(Status.UNREACHABLE);
    Scenario together = lesson;
    for (Tank tank : lesson.tanks()) {
      together =
          together.with(tank.withBehaviour(Cooperate.DEFAULTS.withGoal(tank.goal().orElseThrow())));
    }
    assertThat(ends(together)).containsOnly(Status.ARRIVED);
  }

  @Test
  void reservations() {
    Scenario lesson = lesson("reservations");
    assertThat(arrivals(lesson)).containsExactly(5, 4);
    assertThat(solution("reservations", 3)).isEqualTo("t = 4");
    assertThat(Claims.said("reservations", 4))
        .startsWith("B cannot move to (3, 2) at t = 2: A has reserved");
    assertThat(Claims.said("reservations", 5)).startsWith("B can wait in (3, 1) at t = 2");
    assertThat(Claims.said("reservations", 7)).startsWith("It waits for A to clear (3, 2)");
    assertThat(ends(lesson)).containsOnly(Status.ARRIVED);
    assertThat(arrivals(Claims.with(lesson, "A", "order", PlanningOrder.REVERSED)))
        .containsExactly(6, 3);
  }

  @Test
  void whoPlansFirst() {
    Scenario lesson = lesson("who-plans-first");
    assertThat(solution("who-plans-first", 2)).isEqualTo("Never");
    assertThat(Claims.said("who-plans-first", 3))
        .isEqualTo("B cannot move to (3, 1) at t = 4: it would swap cells with A.");
    assertThat(ends(lesson)).containsOnly(Status.UNREACHABLE);

    Scenario reversed = Claims.with(lesson, "A", "order", PlanningOrder.REVERSED);
    RecordedPlan plan = lastPlan(reversed);
    assertThat(plan.solution().paths().get(0).cells(plan.agents().floor()).get(4))
        .isEqualTo(new Cell(2, 0));
    assertThat(ends(reversed)).containsOnly(Status.ARRIVED);
    assertThat(ends(Claims.with(lesson, "A", "fallBack", true))).containsOnly(Status.ARRIVED);
    for (Scenario either : List.of(lesson, reversed)) {
      assertThat(ends(Claims.paint(Maps.withBlock(either, 2, 0, 1, 1), 3, 0, 1, 1, Tiles.GROUND)))
          .containsOnly(Status.UNREACHABLE);
    }
  }

  @Test
  void conflictBasedSearch() {
    String stem = "conflict-based-search";
    Scenario lesson = lesson(stem);
    assertThat(Claims.question(stem).cells()).containsExactly(new Cell(4, 1));
    assertThat(Claims.said(stem, 2)).startsWith("A and B are both in (4, 1) at t = 4.");
    assertThat(Claims.said(stem, 4))
        .isEqualTo("A now arrives at t = 7. The child, node 2, costs 8 and has 1 conflict.");
    TimedPath aside =
        Claims.moment(stem, 5).step().orElseThrow().fact(0, ConstraintNode.class).paths().get(1);
    assertThat(IntStream.range(0, 6).filter(time -> aside.at(time) != aside.at(5)))
        .containsExactly(0, 4);
    assertThat(asked(stem, 6).options())
        .extracting(Prediction.Option::label)
        .containsExactly("Node 2: cost 8, 1 conflict", "Node 3: cost 11, no conflict");
    assertThat(solution(stem, 6)).startsWith("Node 2");
    assertThat(arrivals(lesson)).containsExactly(8, 1);
    assertThat(ends(lesson)).containsOnly(Status.ARRIVED);
    assertThat(arrivals(Claims.with(lesson, "A", "algorithm", MapfAlgorithm.COOPERATIVE)))
        .containsExactly(6, 5);
  }

  @Test
  void pushing() {
    Scenario lesson = lesson("pushing");
    Prediction push = asked("pushing", 2);
    assertThat(push.judge(push.solution()).places())
        .containsExactlyInAnyOrder(new Cell(0, 1), new Cell(1, 0), new Cell(1, 2));
    assertThat(push.judge(Prediction.Answer.of(new Cell(1, 2), Double.NaN)).reason())
        .endsWith("(1, 2) is just as near, so it is right too.");
    assertThat(push.judge(Prediction.Answer.of(new Cell(2, 1), Double.NaN)).reason())
        .startsWith("It would swap with A to reach (2, 1).");
    assertThat(Claims.said("pushing", 3)).contains("C pushes it, so B inherits");
    assertThat(Claims.said("pushing", 4)).endsWith("Backtrack: C must try another cell.");
    assertThat(Claims.said("pushing", 5)).startsWith("A and C cannot pass here, so A backs");
    assertThat(Claims.said("pushing", 6)).startsWith("The tanks stood like this before, at t = 1.");
    assertThat(Claims.said("pushing", 7)).endsWith("A must move to (3, 1).");
    assertThat(ends(lesson)).containsOnly(Status.ARRIVED);
    assertThat(
            lastPlan(Claims.with(lesson, "A", "algorithm", MapfAlgorithm.CBS))
                .solution()
                .sumOfCosts())
        .isLessThan(lastPlan(lesson).solution().sumOfCosts());
  }

  @Test
  @Tag("slow")
  void aThousandTanks() {
    Scenario lesson = lesson("a-thousand-tanks");
    assertThat(lesson.tanks()).hasSize(1000);
    assertThat(Claims.said("a-thousand-tanks", 2)).contains("t257 pushes it");
    RecordedPlan plan = lastPlan(lesson);
    assertThat(plan.solution().sumOfCosts()).isLessThan(2 * plan.solution().lowerBound());

    List<TimedPath> alone =
        IntStream.range(0, 1000)
            .mapToObj(
                agent ->
                    SpaceTimeAStar.search(
                            plan.agents(),
                            agent,
                            new ReservationTable(plan.agents()),
                            null,
                            Instances.budget(100_000),
                            Recorder.OFF)
                        .orElseThrow())
            .toList();
    assertThat(
            IntStream.range(0, 1000)
                .map(agent -> Conflict.of(agent, alone.subList(0, agent + 1), true).size())
                .sum())
        .isGreaterThan(2000);

    Scenario slowed = Maps.set(lesson, "t1", "speed", 1.0);
    assertThat(lastPlan(slowed).solution().sumOfCosts()).isEqualTo(plan.solution().sumOfCosts());
    List<Body> usual = Topics.ALL.simulator(lesson).run(200, world -> {}).bodies();
    assertThat(Topics.ALL.simulator(slowed).run(200, world -> {}).bodies().subList(1, 1000))
        .isNotEqualTo(usual.subList(1, 1000));

    World last = Topics.ALL.simulator(lesson).run(10_000, world -> {});
    assertThat(last.tanks()).extracting(TankState::status).containsOnly(Status.ARRIVED);
  }

  @Test
  void surrounding() {
    Scenario lesson = lesson("surrounding");
    // A goes over the wall and D under it, in 9 moves each. B and C need 11 each for the near and
    // the far side.
    assertThat(Claims.said("surrounding", 2))
        .startsWith("The cheapest assignment needs 40 moves in all");
    assertThat(Claims.moment("surrounding", 4).stepsSoFar().get(0).narration())
        .startsWith("p1 has");
    Played played = Claims.play(lesson).checkNoOverlap().checkMotion();
    assertThat(played.last().tanks())
        .extracting(tank -> lesson.cellAt(tank.body().at()))
        .containsExactlyInAnyOrder(
            new Cell(10, 3), new Cell(12, 3), new Cell(11, 2), new Cell(11, 4));
    assertThat(ends(lesson.with(lesson.players().get(0).withSpeed(0).withAt(Maps.centre(13, 0)))))
        .containsExactlyInAnyOrder(
            Status.ARRIVED, Status.ARRIVED, Status.GOAL_TAKEN, Status.GOAL_TAKEN);
  }
}
