package org.sightline.course.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.scene.Theme;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.WinCondition;
import org.sightline.topic.Topics;
import org.sightline.trace.Line;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.Cancellation;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;

/** Turns a position or a range of a run into a file's content. For one thread only. */
public final class Exports {
  public static final int MOST_PICTURES = 600;

  public static final int MOST_ROWS = 200_000;

  /** A whole run is thinned to this many pictures, which keeps its GIF small enough to send. */
  private static final int USUAL_PICTURES = 200;

  /** A file's content, and words for what it holds, as in "120 pictures". */
  @SuppressWarnings("ArrayRecordComponent") // Written once, and never compared.
  public record Made(byte[] content, String holds) {}

  private final Debuggee run;
  private final Framing framing;
  private final DoubleConsumer progress;

  /** Tells {@code progress} what share is done. */
  public Exports(Scenario scenario, Framing framing, DoubleConsumer progress) {
    this(scenario, StudentProgram.NONE, framing, progress);
  }

  public Exports(Scenario scenario, StudentProgram code, Framing framing, DoubleConsumer progress) {

    this.run = Topics.ALL.debug(scenario, code);
    this.framing = framing;
    this.progress = progress;
  }

  /** A PNG or an SVG shows where the range begins. */
  public Made make(ExportFormat kind, Range range) throws ExportRefused {
    try {
      return switch (kind) {
        case PNG, SVG -> picture(kind, run.at(range.from().position(), range.from().lane()));
        case GIF -> animation(range);
        case HTML ->
            throw new IllegalArgumentException("A page is live, and not made from a range");
        case CSV -> table(range);
      };
    } catch (IOException e) {
      throw new UncheckedIOException("Writing to memory failed", e);
    }
  }

  /** Returns the map alone, as an SVG element to put in a page. */
  public static String figure(Moment moment, int mostWidth, int mostHeight) {
    // The layers that show a heuristic's faults are hidden, since the student must find those.
    // A picture behind the map is hidden, since a figure is printed.
    Set<LayerId> hidden =
        Set.of(LayerId.PICTURE, LayerId.HEAT, LayerId.TOO_HIGH, LayerId.INCONSISTENT);
    Framing plain = new Framing(Theme.PLAIN, hidden, null, mostWidth, mostHeight, true, "");
    return svg(moment, plain.croppedTo(moment.scenario(), mostWidth, mostHeight));
  }

  private Made picture(ExportFormat kind, Moment moment) {
    return new Made(
        kind == ExportFormat.PNG
            ? bitmap(moment, framing).png()
            : svg(moment, framing).getBytes(StandardCharsets.UTF_8),
        placeOf(moment));
  }

  static Bitmap bitmap(Moment moment, Framing framing) {
    Bitmap bitmap = new Bitmap(framing.width(), framing.height());
    Slide.draw(bitmap, moment, framing);
    return bitmap;
  }

  private static String svg(Moment moment, Framing framing) {
    Svg svg = new Svg();
    Slide.draw(svg, moment, framing);
    return svg.document(
        framing.width(),
        framing.height(),
        moment.scenario().title().isBlank() ? "Map" : moment.scenario().title());
  }

  private Made animation(Range range) throws ExportRefused, IOException {
    int most = range.mayBeThinned() ? USUAL_PICTURES : MOST_PICTURES;
    ExportPositions reel = ExportPositions.of(run, range, Range.Detail.OVER, most, "picture");
    Runnable tick = ticker(reel);
    Gif gif = new Gif();
    // Browsers slow a delay of under 2 hundredths of a second to 10. A step needs longer to be
    // seen.
    int driving = Math.max(3, Math.min(20, 100 * reel.every() / Simulator.FRAMES_A_SECOND));
    List<Position> positions = reel.positions();
    for (int i = 0; i < positions.size(); i++) {
      tick.run();
      Moment moment = run.at(positions.get(i), range.from().lane());
      int hundredths = positions.get(i).step() == Position.LAST ? driving : 35;
      gif.add(bitmap(moment, framing).image(), i == positions.size() - 1 ? 200 : hundredths);
    }
    return new Made(gif.finish(), holds(reel, "picture"));
  }

  private Made table(Range range) throws ExportRefused {
    // A table with rows left out would mislead, so it is thinned only on request.
    int every = Objects.requireNonNullElse(range.every(), 1);
    Range whole = new Range(range.from(), range.to(), range.detail(), every);
    ExportPositions reel = ExportPositions.of(run, whole, Range.Detail.ALL, MOST_ROWS, "row");
    Runnable tick = ticker(reel);
    Csv csv =
        new Csv("frame", "step", "lane", "depth", "algorithm", "line", "pseudocode", "narration");
    Moment.Subject subject = run.at(range.from().position(), range.from().lane()).subject();
    FrameRecord frameRecord = run.frameRecord(0, null);
    int rows = 0;
    for (Position position : reel.positions()) {
      tick.run();
      frameRecord =
          frameRecord.frame() == position.frame()
              ? frameRecord
              : run.frameRecord(position.frame(), range.from().lane());
      int index = Math.min(position.step(), frameRecord.trace().size() - 1);
      if (subject != null && index >= 0) {
        Step step = frameRecord.trace().step(index);
        Line line = step.line();
        csv.row(
            position.frame(),
            index + 1,
            subject.name(),
            step.depth(),
            line.listing().title(),
            line.row() + 1,
            line.code(),
            step.narration());
        rows++;
      }
    }
    return new Made(csv.bytes(), Narration.count(rows, "step"));
  }

  private Runnable ticker(ExportPositions reel) {
    AtomicInteger done = new AtomicInteger();
    return () -> {
      Cancellation.check();
      progress.accept(Math.min(1, done.getAndIncrement() / (double) reel.positions().size()));
    };
  }

  private static String holds(ExportPositions reel, String unit) {
    List<Position> positions = reel.positions();
    return Narration.count(positions.size(), unit)
        + " from frame "
        + positions.get(0).frame()
        + " to "
        + positions.get(positions.size() - 1).frame()
        + (reel.every() == 1 ? "" : ", one position in " + reel.every());
  }

  static String placeOf(Moment moment) {
    return "frame "
        + moment.frame()
        + (moment.index() < 0 ? "" : ", step " + (moment.index() + 1) + " of " + moment.steps());
  }

  /** Returns the narration without the window's advice about its own buttons. */
  static String narrationOf(Moment moment) {
    return WinCondition.ending(moment.frameRecord().after())
        .filter(ending -> moment.isFrameEnd())
        .map(ending -> WinCondition.verdict(moment.scenario(), ending) + ".")
        .or(() -> moment.step().map(Step::narration))
        .orElse(moment.frame() == 0 ? "This is the start." : "");
  }
}
