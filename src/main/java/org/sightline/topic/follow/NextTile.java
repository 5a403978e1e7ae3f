package org.sightline.topic.follow;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Rules;

/**
 * Asks which tile a path follower's probe finds next. Under the original rules, any tile that the
 * probe touches in the same frame is right.
 */
public record NextTile(
    LanePosition asked,
    LanePosition answered,
    Scenario scenario,
    Tank tank,
    Follower follower,
    Point at,
    Step found)
    implements Prediction {

  /** Returns a question about the tile found in this frame, asked where the probe's sweep began. */
  static Optional<Prediction> in(Lookahead ahead) {
    FrameRecord frameRecord = ahead.frameRecord();
    Moment from = ahead.from();
    for (FrameTrace.Own own : ahead.stepsFrom(0)) {
      if (!ahead.isFirst()
          && Stream.of(
                  OriginalFollower.FOUND, RepairedFollower.TOUCHED, RepairedFollower.ACROSS_GAP)
              .anyMatch(own.step()::is)
          && frameRecord.after().tanks().get(from.watched()).controller().innermost()
              instanceof Follower follower) {
        return Optional.of(
            new NextTile(
                new LanePosition(Position.endOf(beforeSweep(ahead)), ahead.lane()),
                ahead.at(own.start()),
                from.scenario(),
                from.tank().orElseThrow(),
                follower,
                frameRecord.before().tanks().get(from.watched()).body().at(),
                own.step()));
      }
    }
    return Optional.empty();
  }

  /** Returns the last frame, since the one shown, in which the tank was not yet probing. */
  private static int beforeSweep(Lookahead ahead) {
    int frame = ahead.frameRecord().frame() - 1;
    while (frame > ahead.from().frame()
        && !ProbeTest.among(
                ahead.run().frameRecord(frame, ahead.lane()).trace().ownStepsUpTo(Position.LAST))
            .isEmpty()) {
      frame--;
    }
    return frame;
  }

  @Override
  public String prompt() {
    return "Which tile will the probe find next"
        + (isOriginal() ? ", as it sweeps clockwise?" : "?");
  }

  @Override
  public Verdict judge(Answer answer) {
    ProbeTest test = found.fact(0, ProbeTest.class);
    List<Place> right =
        follower.followed().tiles().stream()
            .distinct()
            .filter(
                tile ->
                    tile.equals(test.tile())
                        || (isOriginal()
                            && scenario.boxOf(tile).meets(test.probe())
                            && distanceTo(tile) > tank.radius()))
            .map(Place.class::cast)
            .toList();
    Cell given = (Cell) answer.place();
    if (right.contains(given)) {
      return new Verdict(
          true,
          given.equals(test.tile())
              ? found.narration()
              : "The probe touches "
                  + given
                  + " and "
                  + test.tile()
                  + " at once. Looking row by row, this tank comes to "
                  + test.tile()
                  + " first.",
          right);
    }
    return new Verdict(false, whyNot(given) + " It finds " + test.tile() + ".", right);
  }

  private String whyNot(Cell tile) {
    double reach = tank.radius() + follower.settings().sight();
    if (!follower.followed().tiles().contains(tile)) {
      return tile + " is not a tile of the path.";
    }
    if (!isOriginal()) {
      return "The repaired rules look only for the next tile in the order painted, and that is not "
          + tile
          + ".";
    }
    if (distanceTo(tile) <= tank.radius()) {
      return "The tank's body touches " + tile + ", so it does not count.";
    }
    return distanceTo(tile) > reach
        ? tile
            + " begins "
            + Narration.rough(distanceTo(tile))
            + " px away, but the probe reaches only "
            + Narration.rough(reach)
            + "."
        : "The probe stops at the first tile that its test accepts, before it has swept round to "
            + tile
            + ".";
  }

  private double distanceTo(Cell tile) {
    return scenario.boxOf(tile).distanceTo(at);
  }

  private boolean isOriginal() {
    return follower.settings().rules() == Rules.ORIGINAL;
  }

  @Override
  public Answer solution() {
    return Answer.of(found.fact(0, ProbeTest.class).tile(), Double.NaN);
  }
}
