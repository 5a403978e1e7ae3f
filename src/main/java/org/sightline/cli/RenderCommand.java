package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.cli.flags.Arguments;
import org.sightline.cli.flags.MapFlags;
import org.sightline.cli.flags.RecordingFlags;
import org.sightline.course.exercise.SheetFeature;
import org.sightline.course.export.ExportFormat;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.Exports;
import org.sightline.course.export.Framing;
import org.sightline.course.export.Range;
import org.sightline.course.export.TableExport;
import org.sightline.course.export.Worksheets;
import org.sightline.course.export.site.LivePage;
import org.sightline.files.AtomicFile;
import org.sightline.scene.Theme;
import org.sightline.session.SessionState;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Lane;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Bookmark;
import org.sightline.world.LayerId;
import org.sightline.world.Limits;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.Recording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "render",
    description =
        "Draws a position as PNG or SVG, or a range as GIF or CSV, or writes a live page as HTML.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand implements Callable<Integer> {
  private static final Pattern SIZE =
      Pattern.compile("(?i)\\s*(\\d{1,9})\\s*[x×]\\s*(\\d{1,9})\\s*");
  private static final int LARGEST_SIDE = 4096;

  @Parameters(paramLabel = "FILE", description = "A scenario, a map or a recording.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "The file to write; its extension picks the kind.")
  private Path target;

  @Option(
      names = "--frame",
      paramLabel = "N",
      description = "The frame to draw, or to begin at. Default: 1 for a picture, 0 for a range.")
  private @Nullable Integer frame;

  @Option(
      names = "--step",
      paramLabel = "K",
      description =
          "The step of that frame, from 1. Default: its last for a picture, its first for a range.")
  private @Nullable Integer step;

  @Option(
      names = "--bookmark",
      paramLabel = "N",
      description = "Takes the place, view and layers from this bookmark, counted from 1.")
  private @Nullable Integer bookmark;

  @Option(
      names = {"--tank", "--agent"},
      paramLabel = "ID",
      description = "Whose steps to show. Default: the first tank's.")
  private @Nullable String tank;

  @Option(
      names = "--to-frame",
      paramLabel = "N",
      description = "Where a range ends. Default: with the run, thinned to fit.")
  private @Nullable Integer toFrame;

  @Option(
      names = "--to-step",
      paramLabel = "K",
      description = "The step at which it ends. Default: the last.")
  private @Nullable Integer toStep;

  @Option(
      names = "--detail",
      paramLabel = "NAME",
      description = "The steps that a range keeps: frames (none), over, decisions or all.")
  private Range.@Nullable Detail detail;

  @Option(names = "--every", paramLabel = "N", description = "Keeps one position of a range in N.")
  private @Nullable Integer every;

  @Option(
      names = "--theme",
      paramLabel = "NAME",
      description =
          "light, dark, high-contrast or plain. Default: light, but a page follows its reader's"
              + " system.")
  private @Nullable Theme theme;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "A picture's size in pixels. Default: 1280x720.")
  private String size = "1280x720";

  @Option(names = "--map-only", description = "Leaves out the title, pseudocode and narration.")
  private boolean mapOnly;

  @Option(names = "--hide", split = ",", paramLabel = "LAYER", description = "Layers to leave out.")
  private List<LayerId> hide = new ArrayList<>();

  @Option(
      names = "--show",
      split = ",",
      paramLabel = "LAYER",
      description = "Layers to put in, such as heat.")
  private List<LayerId> show = new ArrayList<>();

  @Option(
      names = "--worksheets",
      paramLabel = "N",
      description = "Writes N different worksheets to OUT.html, and their answers to OUT-key.html.")
  private @Nullable Integer worksheets;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Picks the worksheets. Default: the scenario's seed.")
  private @Nullable Integer seed;

  @Option(
      names = "--with",
      split = ",",
      paramLabel = "NAME",
      description = "What every worksheet must contain: update, tie or reopening.")
  private List<SheetFeature> features = new ArrayList<>();

  @Option(
      names = "--table",
      description = "Writes the search's table to a .csv: step, expanded, frontier and closed.")
  private boolean table;

  @Mixin private RecordingFlags recording;
  @Mixin private MapFlags maps;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {

    Scenario scenario =
        worksheets == null
            ? maps.read(file, recording, target)
            : maps.read(file, recording, target, Worksheets.keyFor(target));
    try {
      output.wrote(file, target, target, write(scenario));
    } catch (ExportRefused refusal) {
      throw new BadInput(file.toString(), String.valueOf(refusal.getMessage()));
    }
    return ExitStatus.ANSWERED;
  }

  /** Writes the kind of file that the flags ask for, and returns what the file holds. */
  private String write(Scenario scenario) throws BadInput, ExportRefused {
    if (worksheets != null) {
      return worksheets(scenario, worksheets);
    }
    if (table) {
      return table(scenario);
    }
    ExportFormat kind = ExportFormat.of(target);
    return kind == ExportFormat.HTML && features.isEmpty()
        ? page(scenario)
        : export(scenario, kind);
  }

  private String worksheets(Scenario scenario, int count) throws BadInput, ExportRefused {
    Path key =
        Worksheets.write(
            scenario,
            Objects.requireNonNullElse(seed, scenario.seed()),
            within("--worksheets", count, 1, Worksheets.MOST),
            Set.copyOf(features),
            target);
    return Wording.count(count, "worksheet") + "; the answers are in " + key;
  }

  private String table(Scenario scenario) throws BadInput, ExportRefused {
    if (ExportFormat.of(target) != ExportFormat.CSV) {
      throw new BadInput(target.toString(), "a table's name must end in .csv");
    }
    LanePosition place = LanePosition.of(start(scenario, ExportFormat.PNG));
    Exports.Made made =
        TableExport.of(
            Topics.ALL
                .debug(scenario)
                .at(Position.endOf(Math.max(1, place.position().frame())), place.lane()));
    AtomicFile.write(target, made.content());
    return made.holds();
  }

  /**
   * Writes a live page. A page holds the whole run, so flags that end or thin a range do nothing.
   */
  private String page(Scenario scenario) throws BadInput, ExportRefused {
    Bookmark start = start(scenario, ExportFormat.HTML);
    start =
        start
            .withHidden(hidden(start).stream().sorted().toList())
            .withQuestion(frame == null && step == null ? start.question() : null);
    Exports.Made made =
        new LivePage(
                scenario,
                FilenameUtils.getBaseName(String.valueOf(file.getFileName()).replace(':', '_')),
                file.toAbsolutePath().getParent(),
                SessionState.at(start, bookmark == null ? -1 : bookmark - 1),
                theme)
            .alone();
    AtomicFile.write(target, made.content());
    return made.holds();
  }

  private Set<LayerId> hidden(Bookmark start) {
    Set<LayerId> hidden = new HashSet<>(start.hidden());
    hidden.addAll(hide);
    show.forEach(hidden::remove);
    return hidden;
  }

  private String export(Scenario scenario, ExportFormat kind) throws BadInput {
    if (!features.isEmpty()) {
      throw new BadInput(target.toString(), "--with is for --worksheets");
    }
    if (!kind.isRange() && Stream.of(toFrame, toStep, detail, every).anyMatch(Objects::nonNull)) {
      throw new BadInput(
          target.toString(), "a picture shows one position; for a range, write a .gif or .csv");
    }
    Bookmark start = start(scenario, kind);
    Position to = toFrame == null && toStep == null ? null : end(start);
    String question =
        kind.isRange() || frame != null || step != null ? "" : promptAt(scenario, start);
    Framing framing = framing(start, question);
    Integer keptOneIn = every == null ? null : within("--every", every, 1, 100_000_000);
    Range range = new Range(LanePosition.of(start), to, detail, keptOneIn);
    try {
      Exports.Made made = new Exports(scenario, framing, share -> {}).make(kind, range);
      AtomicFile.write(target, made.content());
      return made.holds();
    } catch (ExportRefused refusal) {
      throw new BadInput(
          file.toString(), refusal.getMessage() + " (see --to-frame, --detail and --every)");
    }
  }

  private Position end(Bookmark start) throws BadInput {
    return new Position(
        toFrame == null ? start.frame() : within("--to-frame", toFrame, 0, Limits.LAST_FRAME),
        toStep == null ? Position.LAST : within("--to-step", toStep, 1, Integer.MAX_VALUE) - 1);
  }

  /** Returns where the export starts: the named bookmark or a plain one, changed by the flags. */
  private Bookmark start(Scenario scenario, ExportFormat kind) throws BadInput {
    if (bookmark != null && scenario.bookmarks().isEmpty()) {
      throw new BadInput(file.toString(), "it has no bookmarks");
    }
    Bookmark start =
        bookmark != null
            ? scenario
                .bookmarks()
                .get(within("--bookmark", bookmark, 1, scenario.bookmarks().size()) - 1)
            : Bookmark.DEFAULTS.withFrame(
                kind.isRange() && step == null && (toStep == null || toFrame != null) ? 0 : 1);
    if (frame != null) {
      start = start.withFrame(within("--frame", frame, 0, Limits.LAST_FRAME));
    }
    if (step != null) {
      start = start.withStep(Math.max(1, within("--step", step, 0, Integer.MAX_VALUE)));
    } else if (bookmark == null || frame != null) {
      start = start.withStep(kind.isRange() ? 1 : null);
    }
    List<String> lanes =
        Topics.ALL.debug(scenario).overview().lanes().stream().map(Lane::tank).toList();
    if (tank != null && !lanes.contains(tank)) {
      throw new BadInput(
          file.toString(),
          (Recording.isPlayedIn(scenario) ? "no agent has the name " : "no tank has the id ")
              + Wording.quoted(tank)
              + (lanes.isEmpty() ? "" : "; " + Wording.advice(tank, lanes)));
    }
    return tank == null ? start : start.withLane(tank);
  }

  /** Returns the bookmark's question if it is asked at the bookmark itself, or else no text. */
  private static String promptAt(Scenario scenario, Bookmark start) {
    Question question = start.question();
    if (question == null) {
      return "";
    }
    Debuggee run = Topics.ALL.debug(scenario);
    Moment here = run.at(LanePosition.of(start).position(), start.lane());
    return Topics.ALL
        .predictions()
        .of(question, run, here)
        .filter(asked -> here.isAt(asked.asked().position()))
        .map(Prediction::prompt)
        .orElse("");
  }

  private Framing framing(Bookmark start, String question) throws BadInput {
    Matcher sides = SIZE.matcher(size);
    if (!sides.matches()) {
      throw new BadInput(
          target.toString(), "--size is " + Wording.quoted(size) + ", but must be like 1280x720");
    }

    return new Framing(
        Objects.requireNonNullElse(theme, Theme.LIGHT),
        hidden(start),
        start.framed().orElse(null),
        within("the width", Integer.parseInt(sides.group(1)), mapOnly ? 160 : 640, LARGEST_SIDE),
        within("the height", Integer.parseInt(sides.group(2)), mapOnly ? 160 : 360, LARGEST_SIDE),
        mapOnly,
        question);
  }

  private int within(String name, int value, int least, int most) throws BadInput {
    return Arguments.within(file, name, value, least, most);
  }
}
