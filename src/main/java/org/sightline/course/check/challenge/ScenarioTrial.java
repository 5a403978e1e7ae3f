package org.sightline.course.check.challenge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.KeptReplies;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.course.check.challenge.ChallengeScenario.Goal;
import org.sightline.geometry.Point;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.WinCondition;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.topic.code.StudentChaser;
import org.sightline.trace.Narration;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.decision.MyCode;

/**
 * One run of a behaviour on a teacher's scenario. Unlike a {@link Trial}, the run is never given up
 * early, since a tank may be waiting for a door or lying in ambush.
 */
final class ScenarioTrial {
  /** For how many frames before the end a tank must have been stalled, for that to be reported. */
  private static final int STALLED = 60;

  private final ChallengeScenario test;
  private final Scenario scenario;
  private final KeptReplies kept;
  private final Simulator simulator;

  /** The student's tanks that have yet to meet the goal, by their indexes. */
  private final Map<Integer, Progress> waiting = new LinkedHashMap<>();

  private World world;

  ScenarioTrial(ChallengeScenario test, StudentBehaviour code) {
    this(test, test.scenario(), code);
  }

  /** Runs a copy of the test's scenario, in which the student's tanks may behave otherwise. */
  ScenarioTrial(ChallengeScenario test, Scenario scenario, StudentBehaviour code) {
    this.test = test;
    this.scenario = scenario;
    kept = new KeptReplies(code);
    simulator = Topics.ALL.simulator(scenario, kept);
    world = simulator.start();
    List<Tank> tanks = test.scenario().tanks();
    for (int i = 0; i < tanks.size(); i++) {
      if (tanks.get(i).runsStudentBehaviour()) {
        waiting.put(i, new Progress(tanks.get(i).at()));
      }
    }
  }

  /** Returns the frame in which the goal is met, or nothing if the run fails. */
  OptionalInt framesNeeded() {
    return run().isEmpty() ? OptionalInt.of(world.frame()) : OptionalInt.empty();
  }

  /** Runs until the goal is met or missed, and returns the failure if it is missed. */
  Optional<ScenarioFailure> run() {
    while (world.frame() < test.frames()) {
      world = simulator.next(world);
      Optional<ScenarioFailure> fault =
          world.events().stream().filter(ScenarioTrial::stopsTheCode).findFirst().map(this::fault);
      if (fault.isPresent()) {
        return fault;
      }
      waiting.forEach((tank, progress) -> progress.note(world.frame(), placeOf(tank)));
      Event ending = WinCondition.ending(world).orElse(null);
      if (test.goal() == Goal.ARRIVE) {
        waiting.keySet().removeIf(tank -> world.tanks().get(tank).status().isSuccess());
      } else if (ending != null && ending.type() == EventType.CAUGHT) {
        waiting.clear();
      }
      if (waiting.isEmpty()) {
        return Optional.empty();
      }
      if (ending != null) {
        String how =
            "the game ends in frame " + world.frame() + ", as " + WinCondition.cause(ending);
        return Optional.of(missed(how, "Here the game ended."));
      }
    }
    return Optional.of(
        missed("the time runs out in frame " + world.frame(), "Here the time ran out."));
  }

  private static boolean stopsTheCode(Event event) {
    return event.type() == EventType.FAULT && event.details().containsKey(StudentChaser.MESSAGE);
  }

  private ScenarioFailure fault(Event event) {
    boolean crashed = event.details().get("kind") == TankCall.Kind.CRASH;
    String message = String.valueOf(event.details().get(StudentChaser.MESSAGE));
    return new ScenarioFailure(
        test,
        crashed ? Judgement.Flaw.CRASH : Judgement.Flaw.NEVER_ENDS,
        "in frame " + world.frame() + ", " + StringUtils.uncapitalize(message),
        List.of(bookmark("Here your code stopped.", world.frame(), event.agent())),
        kept.replay());
  }

  /** Blames the first tank that has not met the goal, from the frame in which that tank stalled. */
  private ScenarioFailure missed(String how, String caption) {
    int index = waiting.keySet().iterator().next();
    Progress progress = requireNonNull(waiting.get(index));
    String tank = scenario.tanks().get(index).id();
    String what =
        how
            + ". The tank "
            + tank
            + " is then "
            + Narration.rough(distanceLeft(index))
            + " px from its target.";
    List<Bookmark> marks = new ArrayList<>();
    if (world.frame() - progress.moved() >= STALLED) {
      what += " It has stood still since frame " + (progress.moved() + 1) + ".";
      marks.add(bookmark("From here it stands still.", progress.moved() + 1, tank));
    } else if (world.frame() - progress.explored() >= STALLED) {
      what += " It has reached no new ground since frame " + progress.explored() + ".";
      marks.add(bookmark("Here its progress stopped.", progress.explored(), tank));
    }
    marks.add(bookmark(caption, world.frame(), tank));
    Judgement.Flaw flaw =
        test.goal() == Goal.WIN ? Judgement.Flaw.DOES_NOT_WIN : Judgement.Flaw.DOES_NOT_ARRIVE;
    return new ScenarioFailure(test, flaw, what, marks, kept.replay());
  }

  private Point placeOf(int tank) {
    return world.tanks().get(tank).body().at();
  }

  /** Returns the distance to the tank's goal, or its named target, or else the nearest player. */
  private double distanceLeft(int index) {
    Tank tank = scenario.tanks().get(index);
    Point at = placeOf(index);
    String named = tank.behaviour() instanceof MyCode own ? own.target() : null;
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < scenario.players().size(); i++) {
      if (named == null || named.equals(scenario.players().get(i).id())) {
        nearest = Math.min(nearest, at.distanceTo(world.players().get(i).body().at()));
      }
    }
    return tank.goal().map(at::distanceTo).orElse(nearest);
  }

  private static Bookmark bookmark(String caption, int frame, String tank) {
    return Bookmark.DEFAULTS.withCaption(caption).withFrame(frame).withLane(tank);
  }
}
