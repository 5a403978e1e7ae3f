package org.sightline.course.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.challenge.Behaviours;
import org.sightline.geometry.Point;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.topic.code.StudentFault;
import org.sightline.topic.decision.controller.DecisionFixtures;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.decision.MyCode;

class StudentBehaviourTest {
  private static final Scenario MAP =
      Maps.chase(
              Maps.withBlock(Maps.empty(9, 5), 4, 0, 1, 3),
              Maps.centre(1, 1),
              Maps.centre(7, 1),
              MyCode.DEFAULTS)
          .with(Tank.of("rival", Maps.centre(1, 4), Direct.DEFAULTS.aimedAt(Maps.centre(7, 4))));

  private static List<String> steps(Debuggee run, int frame) {
    return run.at(Position.endOf(frame), "t1").stepsSoFar().stream()
        .map(
            step ->
                (step.line().listing().isSource() ? step.line().row() + 1 + ": " : "")
                    + step.narration())
        .toList();
  }

  @Test
  void bothLanguagesGiveTheSameStepsAndAreRewoundFromTheLog() throws Exception {
    for (Source source :
        List.of(
            Behaviours.inPython(
                "calls.append(1)",
                "print(len(calls), int(tank.ray(0, 99)))",
                "tank.sees(tank.target)",
                "tank.draw_label((5, 6), 'é')",
                "tank.move(0, 50)"),
            Behaviours.inJava(
                "calls++;",
                "System.out.println(calls + \" \" + (int) tank.ray(0, 99).getAsDouble());",
                "tank.sees(tank.target());",
                "tank.drawLabel(new Point(5, 6), \"é\");",
                "tank.move(0, 50);"))) {
      try (CompiledCode code = Submissions.compiled(source)) {
        Debuggee run = Topics.ALL.debug(MAP, code);
        // The wall is at 128, so its 12 px body stops at 116.
        assertThat(run.at(Position.endOf(60), "t1").tankState(0).body().at().x())
            .isCloseTo(116, within(0.1));
        assertThat(steps(run, 3))
            .containsExactly(
                "It calls your code, at (52, 48) px and facing 0°.",
                "4: A ray at 0° meets an obstacle after 76 px.",
                "4: 3 76",
                "5: It does not see (240, 48) px.",
                "6: It writes “é” at (5, 6) px.",
                "7: It asks to drive 50 px at 0°.",
                "“3 76” It drives 2 px at 0°, which is all that its speed allows.");
      }
    }
  }

  @Test
  void eachTankHasItsOwnVariablesAndKnowsItsSquad() throws Exception {
    Tank first = MAP.tanks().get(0).withSquad("red");
    Scenario two = MAP.with(first).with(first.withId("t2").withAt(Maps.centre(2, 2)));
    for (Source source :
        List.of(
            Behaviours.inPython(
                "calls.append(1)",
                "tank.say(f'{len(calls)} {tank.squad()[0].x}')",
                "tank.turn(90)",
                "tank.fire()"),
            Behaviours.inJava(
                "tank.say(++calls + \" \" + tank.squad().get(0).x());",
                "tank.turn(90);",
                "tank.fire();"))) {
      try (CompiledCode code = Submissions.compiled(source)) {
        Moment moment = Topics.ALL.debug(two, code).at(Position.endOf(2), "t1");
        assertThat(moment.narration()).startsWith("“2 80.0”");
        assertThat(moment.frameRecord().after().shells())
            .hasSize(4)
            .allMatch(shell -> shell.heading() == 90);
      }
    }
  }

  @Test
  void aTankThatIsKeptFromTheFirstFrameStillDrives() throws Exception {
    for (Source source :
        List.of(
            Behaviours.inPython("calls.append(tank)", "calls[0].move(0, 1)"),
            Behaviours.inJava("if (kept == null) kept = tank; kept.move(0, 1); } Tank kept; {"))) {
      try (CompiledCode code = Submissions.compiled(source)) {
        assertThat(Topics.ALL.simulator(MAP, code).run(5, world -> {}).tanks().get(0).body().at())
            .isEqualTo(new Point(53, 48));
      }
    }
  }

  @Test
  void inATreeItThinksOnceAFrameAndStaysStopped() throws Exception {
    String own = "{'do': {'type': 'my-code', 'goal': [48, 48]}}";
    Scenario twice =
        DecisionFixtures.with(
            DecisionFixtures.tree("{'repeat': {'sequence': [" + own + ", " + own + "]}}"));
    try (CompiledCode code =
        Submissions.compiled(Behaviours.inPython("assert tank.frame != 4", "tank.fire()"))) {
      assertThat(Topics.ALL.simulator(twice, code).run(9, world -> {}).shells()).hasSize(3);
    }
  }

  @Test
  void aFaultStopsItsTankAndSaysWhereAndTheRunGoesOn() throws Exception {
    Map<Source, String> faults =
        Map.of(
            Behaviours.inPython("while True: pass"),
                "was still running after 30,000,000 units of work",
            Behaviours.inPython("while True: tank.fire()"),
                "called the tank 20,000 times in one frame",
            Behaviours.inPython("tank.move(float('nan'), 1)"),
                "raised ValueError (nan is no heading",
            Behaviours.inPython("raise SystemExit"), "called sys.exit",
            Behaviours.inJava("while (true) { }"),
                "was still running after 900,000,000 units of work",
            Behaviours.inJava("System.exit(1);"), "called System.exit",
            Behaviours.inJava("tank.path().get(0);"), "threw ArrayIndexOutOfBoundsException");
    for (Map.Entry<Source, String> fault : faults.entrySet()) {
      try (CompiledCode code = Submissions.compiled(fault.getKey())) {
        Debuggee run = Topics.ALL.debug(MAP, code);
        Moment end = run.at(Position.endOf(500), "t1");
        assertThat(StudentFault.in(run.overview()).orElseThrow().sentence())
            .startsWith("t1 stops in frame 1. At line 3");
        assertThat(end.narration()).startsWith("At line 3, your code " + fault.getValue());
        assertThat(end.tankStates())
            .extracting(TankState::status)
            .containsExactly(Status.STUCK, Status.ARRIVED);
      }
    }
  }
}
