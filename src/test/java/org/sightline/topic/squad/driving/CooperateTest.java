package org.sightline.topic.squad.driving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.topic.squad.driving.Trips.BAY;
import static org.sightline.topic.squad.driving.Trips.PASSING;
import static org.sightline.topic.squad.driving.Trips.checkAllArrive;
import static org.sightline.topic.squad.driving.Trips.framesOf;
import static org.sightline.topic.squad.driving.Trips.lastCells;
import static org.sightline.topic.squad.driving.Trips.lastSentences;
import static org.sightline.topic.squad.driving.Trips.planningWith;
import static org.sightline.topic.squad.driving.Trips.play;
import static org.sightline.topic.squad.driving.Trips.statuses;
import static org.sightline.topic.squad.driving.Trips.tank;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.api.Cell;
import org.sightline.files.ScenarioJson;
import org.sightline.geometry.Point;
import org.sightline.session.properties.Changes;
import org.sightline.session.properties.Refusal;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.trace.FrameTrace;
import org.sightline.world.Door;
import org.sightline.world.Leg;
import org.sightline.world.Limits;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.State;
import org.sightline.world.decision.Tree;
import org.sightline.world.format.BadInput;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.squad.PlanningOrder;

class CooperateTest {
  private static final Scenario LOOP = Maps.of(".......", ".#####.", ".......").withCollide(true);

  private static Cooperate toward(int x, int y) {
    return Cooperate.DEFAULTS.withGoal(Maps.centre(x, y));
  }

  private static FrameTrace trace(Scenario scenario, int frame, String lane) {
    return Topics.ALL.debug(scenario).frameRecord(frame, lane).trace();
  }

  private static List<String> ownSentences(FrameTrace trace) {
    return trace.ownSteps().stream().map(own -> own.step().narration()).toList();
  }

  @ParameterizedTest
  @EnumSource
  void twoTanksPassByABay(MapfAlgorithm algorithm) {
    checkAllArrive(play(planningWith(PASSING, settings -> settings.withAlgorithm(algorithm))));
  }

  @Test
  void pathfindersThatTheEditorMakesCooperateKeepTheirGoalsAndPass() throws Refusal {
    Scenario scenario = PASSING;
    for (Tank tank : PASSING.tanks()) {
      Tank alone = tank.withBehaviour(Pathfind.DEFAULTS.withGoal(tank.goal().orElseThrow()));
      scenario = Changes.withBehaviour(scenario, alone, BehaviourType.COOPERATE);
    }
    checkAllArrive(play(scenario));
  }

  @Test
  void aFileOfFormatOneMayCooperate() throws BadInput {
    String file =
        """
        {"format": 1, "tiles": ["..."], "tanks": [{"id": "t", "at": [16, 16],
          "behaviour": {"type": "cooperate", "algorithm": "lacam", "goal": [80, 16]}}]}
        """;
    checkAllArrive(play(ScenarioJson.read("a.json", file)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"A", "B"})
  void whicheverMemberIsWatchedHasThePlannersSteps(String lane) {
    Debuggee run = Topics.ALL.debug(PASSING);
    FrameRecord first = run.frameRecord(1, lane);
    // A drives its 8 cells. B takes 4 moves into the bay, waits once, and takes 6 more.
    assertThat(ownSentences(first.trace()))
        .satisfiesExactly(
            why ->
                assertThat(why)
                    .isEqualTo("The squad has no plan yet. Plan 2 tanks together with CBS."),
            result -> assertThat(result).startsWith("The plan's sum of costs is 19, and " + lane));
    RecordedPlan recorded = first.trace().included(RecordedPlan.class).get(1);
    assertThat(recorded.size()).isEqualTo(first.trace().size() - 2);
    assertThat(first.after().bodies()).isEqualTo(first.before().bodies());
    assertThat(first.after().events())
        .map(Event::type)
        .containsExactly(EventType.PLANNED, EventType.PLANNED);
    assertThat(run.at(Position.endOf(200), lane).decision().frame()).isEqualTo(1);
    assertThat(
            run.frameRecord(1, lane.equals("A") ? "B" : "A")
                .trace()
                .included(RecordedPlan.class)
                .get(1))
        .isSameAs(recorded);
  }

  @Test
  void aLongWaitNamesTheOtherTankAndIsNoFinding() {
    Scenario slow = Maps.set(PASSING, "B", "speed", 0.2);
    Played played = play(slow);
    checkAllArrive(played);
    assertThat(played.narration("A", 400))
        .containsExactly(
            "It waits for B to clear (5, 1). The plan has B there first, and this tank at t = 5.");
    Debuggee run = Topics.ALL.debug(slow);
    run.at(Position.endOf(Limits.LAST_FRAME), "A");
    assertThat(run.examined().findings()).isEmpty();
  }

  @Test
  void aTankThatStartsOnItsGoalMakesWayAndArrivesOnlyAfterwards() {
    Played played = play(BAY.with(tank("A", 0, 1, 8, 1)).with(tank("B", 5, 1, 5, 1)));
    checkAllArrive(played);
    assertThat(played.track("B")).map(Body::at).contains(Maps.centre(5, 0));
    assertThat(framesOf(played, "B", EventType.ARRIVED))
        .singleElement()
        .matches(frame -> frame > 60);
  }

  @Test
  void laCamStandsInForAnOrderThatFailsUnlessThatIsTurnedOff() {
    // B plans first, and is past the bay long before A could get into it.
    Scenario scenario =
        planningWith(
            PASSING,
            settings ->
                settings
                    .withAlgorithm(MapfAlgorithm.COOPERATIVE)
                    .withOrder(PlanningOrder.REVERSED));
    FrameTrace trace = trace(scenario, 1, "A");
    assertThat(trace.included(RecordedPlan.class).values())
        .map(run -> run.settings().algorithm())
        .containsExactly(MapfAlgorithm.COOPERATIVE, MapfAlgorithm.LACAM);
    assertThat(ownSentences(trace).get(1)).contains("A has no path", "fall back on LaCAM");

    Played failed = play(planningWith(scenario, settings -> settings.withFallBack(false)));
    assertThat(statuses(failed)).containsOnly(Status.UNREACHABLE);
    assertThat(failed.last().frame()).isEqualTo(2);
    assertThat(lastSentences(failed, "B"))
        .singleElement()
        .asString()
        .contains("A has no path", "at least 16");
  }

  @Test
  void aSquadWithNoPlanTriesAgainWhenADoorOpens() {
    Door bay = new Door("bay", List.of(new Cell(5, 0)), false, List.of(50));
    Played played =
        play(
            planningWith(
                PASSING.with(bay), settings -> settings.withAlgorithm(MapfAlgorithm.LACAM)));
    assertThat(framesOf(played, "A", EventType.UNREACHABLE)).containsExactly(1);
    assertThat(played.narration("A", 20))
        .singleElement()
        .asString()
        .contains("cannot get past each other");
    assertThat(framesOf(played, "A", EventType.PLANNED)).containsExactly(50);
    checkAllArrive(played);
  }

  @Test
  void aDoorThatShutsJustAheadSendsTheTanksTheOtherWay() {
    // By frame 35, A has left (2, 0) for the door's cell, but has not touched the door.
    Door door = new Door("d", List.of(new Cell(3, 0)), true, List.of(36));
    Played played = play(LOOP.with(door).with(tank("A", 0, 0, 6, 0)).with(tank("B", 0, 1, 5, 0)));
    assertThat(played.track("A").get(35).at().x()).isStrictlyBetween(80.0, 84.1);
    assertThat(framesOf(played, "A", EventType.PLANNED)).containsExactly(1, 36);
    checkAllArrive(played);
  }

  @Test
  void anUnreachableGoalStopsNobodyElse() {
    Played played = play(BAY.with(tank("A", 0, 1, 8, 1)).with(tank("B", 5, 1, 0, 2)));
    assertThat(statuses(played)).containsExactly(Status.ARRIVED, Status.UNREACHABLE);
    assertThat(lastSentences(played, "B"))
        .singleElement()
        .asString()
        .contains("no path leads there");
  }

  @Test
  void tanksThatShareAGoalQueueBehindTheNearest() {
    Scenario scenario = Maps.of("..........").withCollide(true);
    for (int x = 0; x < 4; x++) {
      scenario = scenario.with(tank("t" + x, x, 0, 7, 0));
    }
    Played played = play(scenario);
    assertThat(lastCells(played)).map(Cell::x).containsExactly(4, 5, 6, 7);
    assertThat(statuses(played))
        .containsExactly(Status.GOAL_TAKEN, Status.GOAL_TAKEN, Status.GOAL_TAKEN, Status.ARRIVED);
    assertThat(lastSentences(played, "t0"))
        .containsExactly("Its goal is taken by t3, so it stops in (4, 0).");
  }

  @Test
  void tanksThatStartOnTopOfEachOtherPartAndStayApart() {
    Scenario scenario = Maps.empty(7, 7);
    for (int i = 0; i < 6; i++) {
      scenario = scenario.with(tank("t" + i, 3, 3, i, 6));
    }
    Played played = Played.of(scenario, 5000).checkMotion();
    checkAllArrive(played);
  }

  @Test
  void tanksThatArePackedIntoADeadEndDriveOutInTurn() {
    Scenario scenario = Maps.of("........").withCollide(true);
    for (int i = 0; i < 4; i++) {
      scenario = scenario.with(tank("t" + i, new Point(12 + 24 * i, 16), Maps.centre(4 + i, 0)));
    }
    checkAllArrive(play(scenario));
  }

  @Test
  void aMemberThatCannotMoveIsPlannedRoundWithCollideOff() {
    Played played =
        play(
            LOOP.withCollide(false)
                .with(tank("A", 0, 0, 6, 0))
                .with(tank("B", 3, 0, 3, 2).withSpeed(0)));
    assertThat(statuses(played)).containsExactly(Status.ARRIVED, Status.UNREACHABLE);
    assertThat(lastSentences(played, "B")).singleElement().asString().contains("its speed is 0");
  }

  @Test
  void tanksWiderThanATileShareADoorway() {
    Scenario map =
        Maps.withBlock(Maps.withBlock(Maps.empty(19, 11), 9, 0, 1, 4), 9, 7, 1, 4)
            .withTileSize(16)
            .withCollide(true);
    Scenario scenario = map;
    for (int y : List.of(2, 5, 8)) {
      Point west = map.centreOf(new Cell(2, y));
      Point east = map.centreOf(new Cell(16, y));
      scenario = scenario.with(tank("w" + y, west, east)).with(tank("e" + y, east, west));
    }
    checkAllArrive(play(scenario));
    assertThat(DrivingCaveats.of(Topics.ALL.debug(scenario).at(Position.endOf(1), "w2")))
        .satisfiesExactly(
            first -> assertThat(first).contains("fell back on LaCAM"),
            second -> assertThat(second).contains("each move covers 2 cells"));
  }

  @Test
  void aParkedTankIsPlannedRoundFromTheStart() {
    Played played =
        play(
            LOOP.with(tank("A", 0, 0, 6, 0))
                .with(Tank.of("parked", new Point(128, 16), Stand.DEFAULTS)));
    assertThat(played.first("A", EventType.PLANNED).details()).containsEntry("cost", 10.0);
    assertThat(framesOf(played, "A", EventType.PLANNED)).containsExactly(1);
    assertThat(statuses(played).get(0)).isEqualTo(Status.ARRIVED);
  }

  @Test
  void aPlayerWhoStopsInTheWayIsWaitedForAndThenPlannedRound() {
    Player player =
        Player.of("p1", Maps.centre(5, 0)).withRoute(List.of(new Leg.Walk(Maps.centre(4, 0))));
    Played played = play(LOOP.with(player).with(tank("A", 0, 0, 6, 0)));
    int again = framesOf(played, "A", EventType.PLANNED).get(1);
    assertThat(played.narration("A", again - 1))
        .singleElement()
        .asString()
        .startsWith("It waits at (3, 0) for p1");
    assertThat(played.narration("A", again).get(0))
        .startsWith("p1 is not in the plan, and stands in the way of A.");
    checkAllArrive(played);
  }

  @Test
  void aPlayerInTheOnlyWayHoldsTheSquadUpUntilItLeaves() {
    Player player =
        Player.of("p1", Maps.centre(5, 1))
            .withRoute(List.of(new Leg.Wait(100), new Leg.Walk(Maps.centre(5, 0))));
    Played played = play(BAY.with(player).with(tank("A", 0, 1, 8, 1)));
    assertThat(played.narration("A", 50))
        .singleElement()
        .asString()
        .contains("bodies that are not in the plan");
    checkAllArrive(played);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void twoSquadsThatMeetHeadOnGetPastEachOther(int row) {
    Scenario scenario =
        Maps.empty(10, 4)
            .withCollide(true)
            .with(tank("A", 0, row, 9, row).withSquad("a"))
            .with(tank("B", 9, row, 0, row).withSquad("b").withHeading(180));
    assertThat(ownSentences(trace(scenario, 1, "B")).get(0)).contains("Plan B alone");
    checkAllArrive(play(scenario));
  }

  @Test
  void twoSquadsInOneCorridorPlanTogetherOnceTheyMeet() {
    Played played =
        Trips.play(
            Trips.BAY
                .with(tank("A", 0, 1, 8, 1).withSquad("a"))
                .with(tank("B", 8, 1, 0, 1).withSquad("b").withHeading(180)));
    Trips.checkAllArrive(played);
    assertThat(played.narration("B", played.events("B", EventType.PLANNED).get(1).frame()).get(0))
        .startsWith("The squads of A and B are in each other's way");
  }

  @Test
  void aTankOfAnotherSquadThatHasArrivedInTheOnlyWayMakesRoom() {
    Trips.checkAllArrive(
        Trips.play(
            Trips.BAY
                .with(tank("A", 0, 1, 8, 1).withSquad("a"))
                .with(tank("B", 5, 1, 5, 1).withSquad("b"))));
  }

  @Test
  void aPlanThatLeavesATankOutSaysSo() {
    Scenario walledOff =
        Maps.withBlock(Trips.BAY, 4, 1, 1, 1)
            .with(tank("A", 0, 1, 2, 1))
            .with(tank("B", 8, 1, 0, 1));
    assertThat(DrivingCaveats.of(Topics.ALL.debug(walledOff).at(Position.endOf(1), "A")))
        .containsExactly("B cannot get to its target, so the plan's costs do not count that way.");
  }

  @Test
  void fallingBackAndSettingsThatDoNotCountAreSaid() {
    Cooperate inTurn = Cooperate.DEFAULTS.withAlgorithm(MapfAlgorithm.COOPERATIVE);
    Scenario scenario =
        Trips.BAY
            .with(Tank.of("A", Maps.centre(8, 1), inTurn.withGoal(Maps.centre(0, 1))))
            .with(
                Tank.of(
                    "B",
                    Maps.centre(0, 1),
                    inTurn.withOrder(PlanningOrder.REVERSED).withGoal(Maps.centre(8, 1))));
    Debuggee run = Topics.ALL.debug(scenario);
    assertThat(DrivingCaveats.of(run.at(new Position(1, 0), "A"))).isEmpty();
    assertThat(DrivingCaveats.of(run.at(Position.endOf(5), "B")))
        .containsExactly(
            "The settings of A decide how the squad plans, as that is its first tank.",
            "Cooperative A* failed, so the squad fell back on LaCAM, which is not optimal.");
    assertThat(Played.of(scenario, 1).first("A", EventType.PLANNED).details())
        .containsEntry("algorithm", MapfAlgorithm.LACAM);
  }

  @Test
  void aMachineThatChangesStateJoinsAndLeavesTheSquad() {
    State waits =
        new State(
            "wait",
            Stand.DEFAULTS,
            List.of(new State.Transition(Condition.of(ConditionType.AFTER, 20), "go")));
    State goes =
        new State(
            "go",
            toward(0, 1),
            List.of(new State.Transition(Condition.of(ConditionType.ARRIVED, 0), "park")));
    State parks = new State("park", Stand.DEFAULTS, List.of());
    Tank machine =
        Tank.of("B", Maps.centre(8, 1), Machine.DEFAULTS.withStates(List.of(waits, goes, parks)));
    Played played = play(BAY.with(tank("A", 0, 1, 8, 1).withSpeed(0.5)).with(machine));
    assertThat(lastCells(played)).containsExactly(new Cell(8, 1), new Cell(0, 1));
    assertThat(framesOf(played, "A", EventType.PLANNED))
        .map(frame -> played.narration("A", frame).get(0))
        .satisfiesExactly(
            why -> assertThat(why).startsWith("The squad has no plan yet."),
            why -> assertThat(why).startsWith("B has joined the squad"),
            why -> assertThat(why).startsWith("B no longer cooperates."));
  }

  @Test
  void twoTreesPatrolPastEachOtherAgainAndAgain() {
    Scenario scenario = BAY;
    for (int end : List.of(0, 8)) {
      Node beat =
          Node.of(NodeType.SEQUENCE, List.of(Node.of(toward(8 - end, 1)), Node.of(toward(end, 1))))
              .withMemory(true);
      scenario =
          scenario.with(
              Tank.of(
                  "t" + end,
                  Maps.centre(end, 1),
                  Tree.DEFAULTS.withRoot(Node.of(NodeType.REPEAT, List.of(beat)))));
    }
    Played played = Played.of(scenario, 2500).checkMotion().checkNoOverlap();
    assertThat(played.events("t0", EventType.ARRIVED)).hasSizeGreaterThan(4);
    assertThat(played.events("t8", EventType.ARRIVED)).hasSizeGreaterThan(4);
  }

  @Test
  void aTreeWhoseGoalIsUnreachableKeepsToItsNextChoice() {
    Node choice = Node.of(NodeType.SELECTOR, List.of(Node.of(toward(0, 2)), Node.of(toward(8, 1))));
    Played played = play(BAY.with(Tank.of("A", Maps.centre(0, 1), Tree.DEFAULTS.withRoot(choice))));
    assertThat(lastCells(played)).containsExactly(new Cell(8, 1));
    assertThat(played.events("A", EventType.UNREACHABLE)).hasSize(1);
    assertThat(played.events("A", EventType.PLANNED)).hasSize(2);
  }
}
