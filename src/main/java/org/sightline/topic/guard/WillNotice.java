package org.sightline.topic.guard;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.vision.Look;
import org.sightline.geometry.Point;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.TankState;
import org.sightline.simulation.World;
import org.sightline.trace.FrameTrace;

/** Asks whether a calm guard will notice a player in the next two seconds. */
public record WillNotice(
    LanePosition asked,
    LanePosition answered,
    String guard,
    Point at,
    boolean notices,
    String reason)
    implements Prediction {
  private static final int FRAMES = 2 * Simulator.FRAMES_A_SECOND;

  /** Returns the question to ask at the end of a frame, about the frames that follow. */
  static Optional<Prediction> after(Debuggee run, World world, Moment from, @Nullable String lane) {
    TankState state = world.tanks().get(from.watched());
    if (GuardState.of(state).orElse(null) != GuardState.IDLE || world.players().isEmpty()) {
      return Optional.empty();
    }
    Look nearest = null;
    String reason = "";
    Position shown = Position.endOf(world.frame());
    for (int frame = world.frame() + 1;
        frame <= world.frame() + FRAMES && !noticed(nearest);
        frame++) {
      FrameRecord frameRecord = run.frameRecord(frame, lane);
      if (frameRecord.frame() < frame) {
        break;
      }
      shown = Position.endOf(frame);
      for (FrameTrace.Own own : frameRecord.trace().ownSteps()) {
        Look look = own.step().subject(Look.class).orElse(null);
        // A look has several steps, and the last one's narration says the most.
        if (look != null && (nearest == null || look.equals(nearest) || isNearer(look, nearest))) {
          nearest = look;
          String when = noticed(look) ? "In frame " : "Its best chance is in frame ";
          reason = when + frame + ": " + own.step().narration();
          shown = noticed(look) ? new Position(frame, own.start()) : shown;
        }
      }
    }
    return nearest == null
        ? Optional.empty()
        : Optional.of(
            new WillNotice(
                new LanePosition(Position.endOf(world.frame()), lane),
                new LanePosition(shown, lane),
                from.tank().orElseThrow().id(),
                state.body().at(),
                noticed(nearest),
                reason));
  }

  private static boolean noticed(@Nullable Look look) {
    return look != null && look.result() == Look.Result.NOTICED;
  }

  /** Whether a look came nearer to noticing: it passed more of the three tests, or was closer. */
  private static boolean isNearer(Look look, Look other) {
    return Comparator.comparing(Look::result)
            .reversed()
            .thenComparingDouble(Look::distance)
            .compare(look, other)
        < 0;
  }

  @Override
  public String prompt() {
    return "Will "
        + guard
        + " notice a player with its own eyes in the next two seconds ("
        + FRAMES
        + " frames)?";
  }

  @Override
  public List<Option> options() {
    return List.of(new Option("Yes", 215), new Option("No", 325));
  }

  @Override
  public Optional<Point> anchor() {
    return Optional.of(at);
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.onChoice(this, (answer.option() == 0) == notices, reason);
  }

  @Override
  public Answer solution() {
    return Answer.of(notices ? 0 : 1);
  }
}
