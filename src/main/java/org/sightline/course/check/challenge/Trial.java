package org.sightline.course.check.challenge;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.KeptReplies;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.TankState;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.topic.code.StudentChaser;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;

/**
 * One run of a behaviour on a challenge's map.
 *
 * @param flaw null if the tank arrived
 * @param frame the frame in which the tank's progress stopped
 * @param last the last frame that was run
 * @param replay gives the same run again without the code
 */
record Trial(
    Scenario map,
    Judgement.@Nullable Flaw flaw,
    String what,
    int frame,
    int last,
    StudentBehaviour replay) {
  private static final int MOST_FRAMES = 6000;

  /** The frames allowed on old ground: enough to drive back along half of the longest outline. */
  private static final int MOST_ON_OLD_GROUND = 900;

  /** For how many frames the tank may stay within 32 px of one point. */
  private static final int MOST_DITHERING = 120;

  static Trial of(Scenario map, StudentBehaviour code) {
    KeptReplies kept = new KeptReplies(code);
    Simulator simulator = Topics.ALL.simulator(map, kept);
    World world = simulator.start();
    Progress progress = new Progress(world.tanks().get(0).body().at());
    while (world.frame() < MOST_FRAMES
        && world.frame() - progress.explored() < MOST_ON_OLD_GROUND
        && world.frame() - progress.anchored() < MOST_DITHERING) {
      world = simulator.next(world);
      TankState tank = world.tanks().get(0);
      int frame = world.frame();
      TankCall fault = ((StudentChaser) tank.controller().chasing().orElseThrow()).fault();
      if (fault != null) {
        Judgement.Flaw flaw =
            fault.kind() == TankCall.Kind.CRASH ? Judgement.Flaw.CRASH : Judgement.Flaw.NEVER_ENDS;
        String what = "in frame " + frame + ", " + StringUtils.uncapitalize(fault.sentence());
        return new Trial(map, flaw, what, frame, frame, kept.replay());
      }
      if (tank.status() == Status.ARRIVED) {
        return new Trial(map, null, "", frame, frame, kept.replay());
      }
      progress.note(frame, tank.body().at());
    }
    String away =
        Narration.rough(world.tanks().get(0).body().at().distanceTo(map.players().get(0).at()))
            + " px from its target.";
    int stopped = Math.max(1, progress.explored());
    String what;
    if (world.frame() - progress.moved() >= MOST_DITHERING / 2) {
      stopped = progress.moved() + 1;
      what = "from frame " + stopped + " it stands still, ";
    } else if (world.frame() - progress.anchored() >= MOST_DITHERING) {
      what =
          "from frame "
              + progress.anchored()
              + " it gets no further than 32 px in "
              + MOST_DITHERING
              + " frames, and it ends ";
    } else if (world.frame() < MOST_FRAMES) {
      what =
          "after frame " + progress.explored() + " it only drives where it has been, and it ends ";
    } else {
      what = "after " + Narration.count(MOST_FRAMES, "frame") + " it is still ";
    }
    return new Trial(
        map, Judgement.Flaw.DOES_NOT_ARRIVE, what + away, stopped, world.frame(), kept.replay());
  }
}
