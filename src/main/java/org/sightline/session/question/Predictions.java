package org.sightline.session.question;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.circumnavigate.WhichWay;
import org.sightline.topic.crowd.IsItSafe;
import org.sightline.topic.crowd.SumDirection;
import org.sightline.topic.decision.WhichState;
import org.sightline.topic.follow.NextTile;
import org.sightline.topic.follow.ProbeTest;
import org.sightline.topic.guard.WillNotice;
import org.sightline.topic.navigation.FunnelMove;
import org.sightline.topic.navigation.WhichRepaired;
import org.sightline.topic.search.ExpansionByHand;
import org.sightline.topic.search.NextExpansion;
import org.sightline.trace.FrameTrace;
import org.sightline.world.Cancellation;
import org.sightline.world.Question;

/** Finds the next thing worth asking about the watched tank, in any scenario. */
public final class Predictions {
  /** How far ahead it looks: a minute. */
  private static final int MOST_FRAMES = 3600;

  private Predictions() {}

  /** What a bookmark asks, where {@code here} is its moment. */
  public static Optional<Prediction> of(Question question, Debuggee run, Moment here) {
    return question.isAutomatic()
        ? after(run, here)
        : Optional.of(new AuthoredQuestion(here.lanePosition(), question));
  }

  /** One for each expansion of the first search, but for those of the start. */
  public static List<Prediction> byHand(Debuggee run) {
    Moment moment = run.at(Position.endOf(1), null);
    String lane = moment.lanePosition().lane();
    for (FrameTrace.Part part : moment.frameRecord().trace().partsUpTo(Position.LAST)) {
      if (part instanceof FrameTrace.Included included
          && included.trace() instanceof RecordedSearch search) {
        return IntStream.range(0, search.result().expanded())
            .mapToObj(
                expansion ->
                    new NextExpansion(
                        search,
                        search.stepOfExpansion(expansion),
                        new Position(1, part.start()),
                        lane))
            .filter(next -> next.expanded().parent() != null)
            .<Prediction>map(ExpansionByHand::new)
            .toList();
      }
    }
    return List.of();
  }

  /** Whether another question can be asked where the answer to this one shows. */
  public static boolean hasNext(Debuggee run, Prediction asked) {
    return after(run, run.at(asked.answered().position(), asked.answered().lane())).isPresent();
  }

  /** The first that can be asked at this moment or later. */
  public static Optional<Prediction> after(Debuggee run, Moment from) {
    if (from.scenario().searchesGraph()) {
      return NextExpansion.in(
          run.frameRecord(1, from.lane()), from.frame() == 0 ? -1 : from.index(), from.lane());
    }
    if (from.watched() < 0) {
      return Optional.empty();
    }
    String lane = from.lanePosition().lane();
    Optional<Prediction> state = WhichState.after(run, from, lane);
    if (state.isPresent()) {
      return state;
    }
    int sweepBegan = -1;
    for (int frame = from.frame(); frame <= from.frame() + MOST_FRAMES; frame++) {
      Cancellation.check();
      FrameRecord frameRecord = run.frameRecord(frame, lane);
      if (frameRecord.frame() < frame) {
        break;
      }
      boolean begun = frame == from.frame();

      int after = begun ? from.index() : -1;
      boolean probes =
          !begun && !ProbeTest.among(frameRecord.trace().ownStepsUpTo(Position.LAST)).isEmpty();
      sweepBegan = !probes ? -1 : sweepBegan < 0 ? frame : sweepBegan;
      int beforeSweep = sweepBegan - 1;
      Optional<Prediction> found =
          NextExpansion.in(frameRecord, after, lane)
              .or(() -> FunnelMove.in(frameRecord, after, lane))
              .or(() -> WhichRepaired.in(frameRecord, after, lane))
              .or(() -> SumDirection.in(frameRecord, after, lane))
              .or(() -> IsItSafe.in(frameRecord, after, lane))
              .or(() -> WhichWay.in(frameRecord, after, from, lane))
              .or(
                  () ->
                      probes ? NextTile.in(frameRecord, beforeSweep, from, lane) : Optional.empty())
              .or(() -> WillNotice.after(run, frameRecord.after(), from, lane));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
