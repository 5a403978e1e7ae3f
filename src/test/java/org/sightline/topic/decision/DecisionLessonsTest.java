package org.sightline.topic.decision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.topic.decision.controller.DecisionFixtures.entries;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Played;
import org.sightline.course.check.Language;
import org.sightline.course.check.Source;
import org.sightline.course.check.Starters;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.challenge.Behaviours;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.process.CompiledCode;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.topic.decision.editor.MachineEdits;
import org.sightline.topic.decision.editor.TreeEdits;
import org.sightline.trace.Step;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;

/** What the captions and notes claim. */
class DecisionLessonsTest {
  private static Played played(String stem) {
    return Played.of(Bundled.lesson(stem), 600);
  }

  private static Moment at(Scenario lesson, int bookmark) {
    LanePosition place = LanePosition.of(lesson.bookmarks().get(bookmark - 1));
    return Topics.ALL.debug(lesson).at(place.position(), place.lane());
  }

  private static Scenario with(Scenario lesson, int tank, Behaviour behaviour) {
    return lesson.with(lesson.tanks().get(tank).withBehaviour(behaviour));
  }

  @Test
  void theMachineChasesAndGivesUpAtItsBookmarks() {
    Scenario lesson = Bundled.lesson("patrol-and-chase");
    assertThat(entries(played("patrol-and-chase"), "g1"))
        .containsExactly(
            "1 patrol",
            lesson.bookmarks().get(2).frame() + " chase",
            lesson.bookmarks().get(4).frame() + " patrol");
    assertThat(at(lesson, 1).narration()).startsWith("“sees-player” does not hold");
    assertThat(at(lesson, 3).narration())
        .startsWith("“sees-player” holds")
        .endsWith("leaves patrol for chase.");
    assertThat(
            DecisionDiagram.lastTest(
                lesson.tanks().get(0), DecisionProgress.ofFrame(at(lesson, 4))))
        .contains("for 60 frames, fewer than 90");
  }

  @Test
  void aStateCanBePutBetweenChaseAndPatrol() {
    Scenario lesson = Bundled.lesson("patrol-and-chase");
    Machine machine =
        (Machine)
            MachineEdits.addState((Machine) lesson.tanks().get(0).behaviour()).machineOrTree();
    machine = (Machine) MachineEdits.leadTo(machine, new Part(1, 0), 2).machineOrTree();
    machine = (Machine) MachineEdits.addTransition(machine, 2, 0).machineOrTree();
    machine =
        MachineEdits.withCondition(machine, new Part(2, 0), Condition.of(ConditionType.AFTER, 60));
    assertThat(entries(Played.of(with(lesson, 0, machine), 400), "g1"))
        .containsExactly("1 patrol", "160 chase", "303 A", "363 patrol");
  }

  @Test
  void theTreeDoesWhatTheMachineDidUntilItsBranchesAreSwapped() {
    assertThat(played("guard-as-a-tree").track("g1"))
        .isEqualTo(played("patrol-and-chase").track("g1"));
    Scenario lesson = Bundled.lesson("guard-as-a-tree");
    assertThat(DecisionProgress.ofFrame(at(lesson, 3)).outcomeOf(4))
        .contains(org.sightline.topic.decision.controller.Outcome.INTERRUPTED);
    Tree swapped =
        (Tree) TreeEdits.move((Tree) lesson.tanks().get(0).behaviour(), 1, 1).machineOrTree();
    assertThat(
            WhyNot.of(
                swapped.outline(), 4, DecisionProgress.ofFrame(at(with(lesson, 0, swapped), 3))))
        .startsWith(
            "Why not chase? The selector stops before it, because the leaf patrol is running");
  }

  @Test
  void oneTankFlickersAndEitherCureStopsIt() {
    Played played = played("flicker");
    assertThat(entries(played, "jittery"))
        .hasSize(1 + 600 - 111)
        .startsWith("1 advance", "112 retreat", "113 advance");
    assertThat(entries(played, "steady"))
        .startsWith("1 advance", "112 retreat", "163 advance", "214 retreat");
    Machine timed =
        MachineEdits.withCondition(
            (Machine) played.scenario().tanks().get(0).behaviour(),
            new Part(1, 0),
            Condition.of(ConditionType.AFTER, 45));
    assertThat(entries(Played.of(with(played.scenario(), 0, timed), 210), "jittery"))
        .containsExactly("1 advance", "112 retreat", "157 advance", "202 retreat");
  }

  @Test
  void onlyTheTankWithMemoryReachesItsGoal() {
    Played played = played("memory");
    assertThat(entries(played, "reactive")).containsExactly("1 rest", "36 flee", "66 rest");
    assertThat(played.events("reactive", EventType.ARRIVED)).isEmpty();
    assertThat(played.first("committed", EventType.ARRIVED).frame())
        .isEqualTo(played.scenario().bookmarks().get(4).frame());
    Tree tree = (Tree) played.scenario().tanks().get(1).behaviour();
    assertThat(WhyNot.of(tree.outline(), 2, DecisionProgress.ofFrame(at(played.scenario(), 4))))
        .endsWith("The sequence with memory resumes at a later child.");
  }

  private static Status after(String stem, Source source) throws Exception {
    try (CompiledCode code = Submissions.compiled(source)) {
      return Topics.ALL
          .simulator(Bundled.lesson(stem), code)
          .run(700, world -> {})
          .tanks()
          .get(0)
          .status();
    }
  }

  @Test
  void theStarterMeetsAWallAndAFollowerArrivesFirst() throws Exception {
    assertThat(after("your-follower", new Source("my_tank.py", Starters.of(Language.PYTHON, true))))
        .isEqualTo(Status.STUCK);
    try (CompiledCode code = Submissions.compiled(Behaviours.named("follower.py"))) {
      // The path is 35 tiles of 32 px, and the last 28 px are not needed.
      World world =
          Topics.ALL
              .simulator(Bundled.lesson("your-follower"), code)
              .run((35 * 32 - 28) / 2, any -> {});
      assertThat(world.tanks().get(0).status()).isEqualTo(Status.ARRIVED);
      assertThat(world.tanks().get(1).body().at().distanceTo(world.players().get(0).body().at()))
          .isGreaterThan(28);
    }
  }

  @Test
  void turningRightPassesTheRockButNotThePocket() throws Exception {
    Scenario lesson = Bundled.lesson("your-way-round");
    try (CompiledCode code = Submissions.compiled(Behaviours.named("Swerving.java"))) {
      Point end =
          Topics.ALL.simulator(lesson, code).run(700, world -> {}).tanks().get(0).body().at();
      assertThat(new Box(11 * 32, 4 * 32, 14 * 32, 8 * 32).contains(end))
          .as("%s is in the pocket", end)
          .isTrue();
    }
    assertThat(after("your-way-round", Behaviours.named("circumnavigate.py")))
        .isEqualTo(Status.ARRIVED);
    assertThat(played("your-way-round").first("built-in", EventType.ARRIVED).frame())
        .isEqualTo(lesson.bookmarks().get(2).frame());
  }

  @ParameterizedTest
  @ValueSource(strings = {"patrol-and-chase", "flicker", "guard-as-a-tree", "memory"})
  void theCirclesAreTheDistancesThatTheFrameTests(String stem) {
    Scenario lesson = Bundled.lesson(stem);
    Debuggee run = Topics.ALL.debug(lesson);
    Pattern test = Pattern.compile("“(?:not )?within (\\d+)[^”]*”");
    for (Tank tank : lesson.tanks()) {
      for (int frame = 1; frame <= 220; frame++) {
        Moment moment = run.at(Position.endOf(frame), tank.id());
        Sketch sketch = new Sketch(lesson, new Viewport(lesson.bounds(), 1), Set.of());
        Topics.ALL.picture().sketch(sketch, moment);
        String told =
            moment.stepsSoFar().stream().map(Step::narration).collect(Collectors.joining(" "));
        assertThat(sketch.marks())
            .filteredOn(
                mark -> mark instanceof Mark.Disc disc && disc.role() == DecisionRoles.WITHIN)
            .map(mark -> ((Mark.Disc) mark).radius())
            .as("%s in frame %d: %s", tank.id(), frame, told)
            .isEqualTo(
                test.matcher(told).results().map(found -> Double.valueOf(found.group(1))).toList());
      }
    }
  }

  @Test
  void flickersLastBookmarkSpeaksOfOneDistance() {
    Scenario lesson = Bundled.lesson("flicker");
    assertThat(at(lesson, 5).narration()).contains("201 px away, beyond 200");
    assertThat(Topics.ALL.debug(lesson).at(Position.endOf(163), "steady").narration())
        .isEqualTo("Drive 2 px straight at p2, which is then 199 px away.");
  }
}
