package org.sightline.topic.segments;

import java.util.Optional;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.Intersection;
import org.sightline.world.setting.Settings;

/** One method's answer to a case in the lab, with every step that it took. */
public record MethodResult(
    Lab lab, Intersection method, boolean hit, int operations, FrameTrace trace) {
  public static MethodResult of(Lab lab, Intersection method) {
    Recorder recorder = Recorder.on();
    OperationCounter counter = new OperationCounter(recorder);
    boolean hit =
        lab.tile()
            ? SegmentTests.meets(method, lab.first(), lab.box(), counter)
            : SegmentTests.meets(method, lab.first(), lab.second(), counter);
    return new MethodResult(lab, method, hit, counter.operations(), recorder.trace());
  }

  boolean isRight() {
    return hit == (lab.tile() ? lab.box().meets(lab.first()) : lab.first().meets(lab.second()));
  }

  /** Returns why the method disagrees with the exact answer, or nothing if it agrees. */
  public Optional<String> fault() {
    return fault("AB");
  }

  /** Returns the same reason, with another name for the {@code first} segment. */
  public Optional<String> fault(String first) {
    return isRight()
        ? Optional.empty()
        : Optional.of(
            Settings.spelling(method)
                + " is wrong: "
                + (hit ? falseHit(first) : lostHit(first))
                + ".");
  }

  private String falseHit(String first) {
    double gap =
        lab.tile() ? lab.box().distanceTo(lab.first()) : lab.first().distanceTo(lab.second());
    if (gap < 1e-9) {
      return "they miss, though only by the rounding of their last digits, which its tolerance"
          + " passes over";
    }
    return "they miss by "
        + Narration.precise(gap)
        + " px, but "
        + (method == Intersection.BOXES
            ? "a box is "
                + Narration.precise(lab.first().length() / BoxesMethod.BOXES)
                + " px wide and sticks out past "
                + first
            : "that is within its tolerance of 1e-9");
  }

  private String lostHit(String first) {
    if (!lab.tile()
        && lab.first().sideOf(lab.c()) == 0
        && lab.first().sideOf(lab.d()) == 0
        && lab.first().length() > 0) {
      return "the segments overlap along one line, and it takes equal slopes to mean that they"
          + " never meet";
    }
    return lab.a().x() == lab.b().x()
        ? first + " is vertical, so its slope is infinite, y comes out as NaN and the hit is lost"
        : "a line is so steep, or the two so nearly parallel, that rounding puts the crossing off a"
            + " segment";
  }
}
