package org.sightline.course.export;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.Facts;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.world.Bookmark;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;

/**
 * The positions of a range, picked before anything is drawn so that too many can be refused.
 *
 * @param every one position in this many was kept
 */
record ExportPositions(List<Position> positions, int every, Range.Detail detail) {
  /** The frames exported of a run with no end: ten seconds, unless its bookmarks go further. */
  private static final int ENDLESS_FRAMES = 600;

  /** The most frames that are run to find where an open-ended range ends. */
  private static final int OPEN_ENDED_FRAMES = 36_000;

  static ExportPositions of(Debuggee run, Range range, Range.Detail usual, int most, String unit)
      throws ExportRefused {
    int every = Objects.requireNonNullElse(range.every(), 1);
    Position to = end(run, range, most, every, unit);
    Range.Detail detail = Objects.requireNonNullElse(range.detail(), usual);
    Picker picker = new Picker(most, every).over(run, range.from(), to, detail);
    if (picker.every > every && !range.mayBeThinned()) {
      throw tooLong(
          Narration.count(picker.seen / every, unit), most, "keep one in " + picker.every);
    }
    if (picker.every > every && detail.compareTo(Range.Detail.OVER) > 0) {
      detail = Range.Detail.OVER;
      picker = new Picker(most, every).over(run, range.from(), to, detail);
    }
    return new ExportPositions(picker.kept, picker.every, detail);
  }

  /** Finds where the range ends. It runs no more frames than the largest export could need. */
  private static Position end(Debuggee run, Range range, int most, int every, String unit)
      throws ExportRefused {
    Position from = range.from().position();
    Position to = range.to();
    if (to == null) {
      Scenario scenario = run.at(Position.START, null).scenario();
      int marked = scenario.bookmarks().stream().mapToInt(Bookmark::frame).max().orElse(0);
      run.frameRecord(1, range.from().lane());
      to =
          Position.endOf(
              run.overview().endless()
                  ? Math.max(marked, from.frame() + ENDLESS_FRAMES)
                  : from.frame() + OPEN_ENDED_FRAMES);
    } else if (Position.IN_ORDER.compare(from, to) > 0) {
      throw new ExportRefused("the range ends before it begins");
    }
    long allowed = range.mayBeThinned() ? Long.MAX_VALUE : from.frame() + (long) most * every;
    int last = run.frameRecord((int) Math.min(to.frame(), allowed), range.from().lane()).frame();
    if (last >= allowed) {
      throw tooLong(
          "more than " + Narration.count(most, unit),
          most,
          "keep one in " + ((to.frame() - from.frame()) / most + 2));
    }
    return last < to.frame() ? Position.endOf(last) : to;
  }

  private static ExportRefused tooLong(String size, int most, String thinning) {
    return new ExportRefused(
        "this range is "
            + size
            + ", and the limit is "
            + Narration.fill("{0}", Facts.of(most))
            + ". End it sooner, choose less detail, or "
            + thinning);
  }

  /**
   * Keeps at most so many positions, evenly spread, by halving them whenever there are too many.
   */
  private static final class Picker {
    private final int most;
    private int every;
    private long seen;
    private List<Position> kept = new ArrayList<>();

    Picker(int most, int every) {
      this.most = most;
      this.every = every;
    }

    Picker over(Debuggee run, LanePosition from, Position to, Range.Detail detail) {
      Set<Integer> deciding = new HashSet<>(List.of(1, from.position().frame()));
      Moment first = run.at(from.position(), from.lane());
      run.overview().lanes().stream()
          .filter(lane -> first.watches(lane.tank()))
          .forEach(lane -> lane.events().forEach(event -> deciding.add(event.frame())));
      if (to.step() != Position.LAST) {
        deciding.add(to.frame());
      }
      for (int frame = first.frame(); frame <= to.frame(); frame++) {
        Cancellation.check();
        if (detail == Range.Detail.ALL
            || (detail != Range.Detail.FRAMES && deciding.contains(frame))) {
          FrameTrace trace = run.frameRecord(frame, from.lane()).trace();
          int until = Math.min(trace.size() - 1, frame == to.frame() ? to.step() : Position.LAST);
          for (int step = frame == first.frame() ? Math.max(0, first.index()) : 0;
              step < until;
              step++) {
            if (detail != Range.Detail.OVER || trace.step(step).line().depth() == 0) {
              offer(new Position(frame, step));
            }
          }
        }
        if (frame < to.frame()) {
          offer(Position.endOf(frame));
        }
      }
      seen++;
      kept.add(to);
      return this;
    }

    private void offer(Position position) {
      if (seen++ % every == 0) {
        kept.add(position);
      }
      if (kept.size() >= most) {
        every *= 2;
        kept =
            IntStream.range(0, kept.size())
                .filter(i -> i % 2 == 0)
                .mapToObj(kept::get)
                .collect(Collectors.toCollection(ArrayList::new));
      }
    }
  }
}
