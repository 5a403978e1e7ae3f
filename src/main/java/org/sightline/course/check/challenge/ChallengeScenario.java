package org.sightline.course.check.challenge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.topic.code.StudentTanks;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.decision.MyCode;
import org.sightline.world.format.BrowserLimits;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.setting.Settings;

/**
 * One scenario of a teacher's own challenge. Its {@code my-code} tanks run the student's behaviour.
 *
 * @param frames the last frame in which the goal may be met
 */
public record ChallengeScenario(String file, Scenario scenario, Goal goal, int frames) {
  /** What the student's tanks must do, spelled as in an assignment's file. */
  public enum Goal {
    /** Every tank of the student's arrives at its target, at some time. */
    ARRIVE("arrive"),
    /** Some tank catches or hits a player that has an exit, before a player escapes. */
    WIN("win the game");

    private final String words;

    Goal(String words) {
      this.words = words;
    }

    /** The words that follow "The tank must". */
    public String words() {
      return words;
    }

    /** Returns the goal that a scenario suggests: to win if it is a game, and else to arrive. */
    public static Goal suiting(Scenario scenario) {
      return scenario.players().stream().anyMatch(player -> player.exit() != null) ? WIN : ARRIVE;
    }
  }

  /** The highest limit. Every reply of the code is kept, and a longer run could overflow that. */
  public static final int MOST_FRAMES = 6000;

  private static final StudentBehaviour IDLE =
      StudentBehaviour.of(Map.of(), scenario -> (tank, frame, pose, senses) -> "");

  /** The scenario loses its words and bookmarks, which may give a solution away. */
  public ChallengeScenario {
    scenario =
        scenario
            .withSchema("")
            .withTitle("")
            .withNotes("")
            .withBookmarks(List.of())
            .withLab(null)
            .withCompare(false)
            .withSearchTree(false);
  }

  public ChallengeScenario withGoal(Goal changed) {
    return new ChallengeScenario(file, scenario, changed, frames);
  }

  public ChallengeScenario withFrames(int changed) {
    return new ChallengeScenario(file, scenario, goal, changed);
  }

  /** Returns words such as "arrive on maze.json within 600 frames". */
  public String demand() {
    return goal.words() + " on " + file + " within " + Narration.count(frames, "frame");
  }

  String fingerprint() {
    return JsonText.inline(List.of(ScenarioWriter.json(scenario), Settings.spelling(goal), frames));
  }

  /** Makes a whole message of an objection. */
  public String refusal(String objection) {
    return Wording.quoted(file) + " cannot be in a challenge: " + objection;
  }

  public static Optional<String> objectionToFrames(int frames) {
    return frames >= 1 && frames <= MOST_FRAMES
        ? Optional.empty()
        : Optional.of(
            "the limit is a whole number from 1 to " + Narration.count(MOST_FRAMES, "frame"));
  }

  /** Returns the reason why no behaviour could be tested on this scenario, if there is one. */
  public Optional<String> objection() {
    if (!scenario.hasTiles()) {
      return Optional.of("a tank needs a map of tiles, and this is a graph");
    }
    if (!Tank.anyRunsStudentBehaviour(scenario.tanks())) {
      return Optional.of(
          "none of its tanks runs the student's code; give a tank the behaviour my-code");
    }
    if (StudentTanks.first(scenario, false).isPresent()) {
      return Optional.of(
          "one of its tanks runs a student's pathfinder, and a challenge runs only a behaviour");
    }
    return objectionToGoal().or(() -> BrowserLimits.objectionTo(scenario));
  }

  private Optional<String> objectionToGoal() {
    if (goal == Goal.WIN) {
      return Goal.suiting(scenario) == Goal.WIN
          ? Optional.empty()
          : Optional.of("it has no game to win; give a player an exit");
    }
    for (Tank tank : scenario.tanks()) {
      if (tank.runsStudentBehaviour() && !(tank.behaviour() instanceof MyCode)) {
        return Optional.of(
            tank.id() + " runs my-code only as a part of its behaviour, so it has no one target");
      }
      if (tank.runsStudentBehaviour() && tank.goal().isEmpty() && scenario.players().isEmpty()) {
        return Optional.of(tank.id() + " has nowhere to arrive; add a player, or give it a goal");
      }
    }
    return Optional.empty();
  }

  /**
   * Objects if code that does nothing would pass. This runs the whole scenario, which is too slow
   * to do whenever a page opens.
   */
  public Optional<String> objectionToEase() {
    OptionalInt met = new ScenarioTrial(this, IDLE).framesNeeded();
    return met.isEmpty()
        ? Optional.empty()
        : Optional.of("code that does nothing meets its goal, in frame " + met.getAsInt());
  }

  /**
   * Returns the frame in which the goal is met if {@code pathfind} takes the place of the student's
   * code, or nothing if the goal is not met within the limit.
   */
  public OptionalInt framesNeededByPathfind() {
    Scenario solved = scenario;
    for (Tank tank : scenario.tanks()) {
      if (tank.behaviour() instanceof MyCode own) {
        Pathfind search = Pathfind.DEFAULTS.withTarget(own.target()).withGoal(own.goal());
        solved = solved.with(tank.withBehaviour(search));
      }
    }
    return new ScenarioTrial(this, solved, IDLE).framesNeeded();
  }
}
