package org.sightline.world.format.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Narration;
import org.sightline.world.Limits;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Header;
import org.sightline.world.recording.LogText;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.WallChange;

/** Gathers the entries of one run of a game into tracks. */
final class RunBuilder {
  /** The name of an agent that has none, and of what a game says about no agent. */
  private static final String UNNAMED = "agent";

  private static final String GAME = "game";
  private static final int FRAMES_A_SECOND = 60;

  /**
   * A time past this many seconds is the time of day, and is counted from the first line instead.
   */
  private static final double LONGEST_RUN = 1e6;

  /** This many values of z show whether it is a direction on the ground. */
  private static final int SURVEYED = 2000;

  /** A track that is being written, and the frames of its first and last lines. */
  private static final class Growing {
    final Track track;
    final int firstFrame;
    int lastFrame;
    boolean hasLeft;
    @Nullable Track frozen;

    Growing(String name, int frame) {
      track = Track.named(RecordingLimits.shortened(name));
      firstFrame = frame;
      lastFrame = frame;
    }
  }

  private final String file;
  private final Object identity = new Object();
  private final Map<String, Growing> agents = new LinkedHashMap<>();
  private final Timed<WallChange> walls = new Timed<>();
  private final Timed<String> prints = new Timed<>();
  private final Set<String> layers = new LinkedHashSet<>();
  private @Nullable Tiles tiles;
  private int firstFrame = Integer.MAX_VALUE;
  private int lastFrame;
  private int latestFrame;
  private double firstTime = Double.NaN;
  private long bytesOfNotes;
  private int secondPlaces;

  RunBuilder(String file) {
    this.file = file;
  }

  boolean hasFrames() {
    return !agents.isEmpty();
  }

  /**
   * Returns a builder for the game's next run, which begins with the map that this run began with.
   */
  RunBuilder again() {
    RunBuilder next = new RunBuilder(file);
    for (int i = 0; i < walls.countBy(-1); i++) {
      next.walls.add(-1, walls.get(i));
    }
    next.tiles = tiles;
    return next;
  }

  /**
   * Whether an entry takes its agent back to the agent's first frame, as when a game adds a new run
   * to an old file.
   */
  boolean isBegunAgainBy(Entry entry) throws BadLine {
    // Most lines carry on from the latest frame, and need no looking up.
    Growing agent =
        entry.hasPosition && frameOf(entry) < lastFrame ? agents.get(nameIn(entry)) : null;
    return agent != null
        && agent.lastFrame > agent.firstFrame
        && frameOf(entry) <= agent.firstFrame;
  }

  /**
   * Takes the map of what seemed a new run, if an entry shows that the game's frames carry on. It
   * was then only a new level or a new life. Returns whether they do.
   */
  boolean carriesOnWith(RunBuilder next, Entry entry) throws BadLine, BadInput {
    Tiles later = next.tiles;
    boolean fits =
        tiles == null
            || later == null
            || (tiles.width() == later.width() && tiles.height() == later.height());
    if (!fits || lastFrame == firstFrame || frameOf(entry) < lastFrame) {
      return false;
    }
    for (int i = 0; i < next.walls.size(); i++) {
      changeWalls(frameOf(entry), next.walls.get(i));
    }
    agents.values().forEach(agent -> agent.track.positions().startAfresh());
    return true;
  }

  /** Says what seems amiss in the run as a whole. */
  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (secondPlaces > 0) {
      remarks.add(
          Narration.count(secondPlaces, "line")
              + " put an agent in a second place in one frame. If those are other agents, give each"
              + " a name of its own in \"agent\".");
    }
    if (agents.values().stream()
        .map(agent -> agent.track)
        .filter(track -> track.variables().containsKey(Entry.THIRD_AXIS))
        .limit(1)
        .anyMatch(RunBuilder::movesInZ)) {
      remarks.add(
          "The positions change in z far more than in y. If the game's ground is x and z, make the"
              + " first line {\"recording\": 1, \"axes\": \"xz\"}.");
    }
    return remarks;
  }

  private static boolean movesInZ(Track track) {
    Series z = requireNonNull(track.variables().get(Entry.THIRD_AXIS));
    double spread =
        IntStream.range(0, Math.min(z.size(), SURVEYED))
            .mapToDouble(change -> Math.abs(z.code(change) - z.code(0)))
            .reduce(0, Math::max);
    return track.positions().bounds().filter(bounds -> spread > 5 * bounds.height()).isPresent();
  }

  void add(Entry entry) throws BadLine, BadInput {
    if (!entry.isDated() && entry.isOfAgent() && (entry.hasPosition || !hasFrames())) {
      throw new BadLine("it has no \"frame\" or \"time\"");
    }
    int frame = entry.isDated() ? frameOf(entry) : latestFrame;
    if (entry.isOfAgent()) {
      write(entry, agentOf(entry, frame), frame);
      firstFrame = Math.min(firstFrame, frame);
    }
    for (int i = 0; i < entry.walls.size(); i++) {
      changeWalls(hasFrames() ? frame : -1, entry.walls.get(i));
    }
    latestFrame = frame;
    lastFrame = Math.max(lastFrame, frame);
  }

  private int frameOf(Entry entry) throws BadLine {
    double frame =
        Double.isNaN(entry.frame)
            ? Math.floor(seconds(entry.time) * FRAMES_A_SECOND + 0.5)
            : entry.frame;
    if (!(frame >= 0 && frame <= Limits.LAST_FRAME) || frame != Math.floor(frame)) {
      throw new BadLine(
          !entry.isDated()
              ? "it has no \"frame\" or \"time\""
              : Wording.notWhole("its frame", Narration.measured(frame), 0, Limits.LAST_FRAME));
    }
    return (int) frame;
  }

  private double seconds(double time) {
    // A clock that is read today gives under 1e11 seconds, so a larger time is in a smaller unit.
    double seconds = time;
    while (seconds > 1e11 && Double.isFinite(seconds)) {
      seconds /= 1000;
    }
    if (Double.isNaN(firstTime) && Double.isFinite(seconds)) {
      firstTime = seconds < 0 || seconds > LONGEST_RUN ? Math.floor(seconds) : 0;
    }
    return seconds - firstTime;
  }

  private String nameIn(Entry entry) {
    if (entry.agent != null) {
      return entry.agent;
    }
    return entry.hasPosition || agents.containsKey(UNNAMED) ? UNNAMED : GAME;
  }

  private Growing agentOf(Entry entry, int frame) throws BadLine, BadInput {
    String name = nameIn(entry);
    Growing agent = agents.get(name);
    if (agent == null) {
      if (agents.size() == RecordingLimits.AGENTS) {
        throw new BadInput(file, Wording.tooMany("agents", RecordingLimits.AGENTS));
      }
      agent = new Growing(name, frame);
      agents.put(name, agent);
    }
    if (frame < agent.lastFrame) {
      throw new BadLine(
          "it goes back to frame "
              + frame
              + ", but "
              + Wording.quoted(name)
              + " has reached frame "
              + agent.lastFrame);
    }
    agent.lastFrame = frame;
    agent.frozen = null;
    return agent;
  }

  private void write(Entry entry, Growing agent, int frame) throws BadLine {
    Track track = agent.track;
    Positions positions = track.positions();
    int last = positions.size() - 1;
    boolean isSecondPlace =
        entry.hasPosition
            && !Double.isNaN(entry.frame)
            && last >= 0
            && positions.frame(last) == frame
            && (positions.x(last) != entry.x || positions.y(last) != entry.y);
    secondPlaces += isSecondPlace ? 1 : 0;
    // Two agents may be sharing a name, and the step from one to the other is no move.
    if (entry.teleports
        || entry.leaves
        || isSecondPlace
        || (last > 0
            && positions.frame(last - 1) == positions.frame(last)
            && !positions.follows(last))) {
      positions.startAfresh();
    }
    if (entry.hasPosition) {
      positions.add(frame, entry.x, entry.y, entry.heading);
    }
    if (entry.leaves) {
      track.left().set(frame, 1);
      agent.hasLeft = true;
    } else if (entry.hasPosition && agent.hasLeft) {
      track.left().set(frame, null);
      agent.hasLeft = false;
    }
    if (entry.setsTarget) {
      track.aim(frame, entry.target);
    }
    for (int i = 0; i < entry.notes.size(); i++) {
      Note note = entry.notes.get(i);
      if (note instanceof Note.OfSearch line) {
        track.searchLines().add(frame, line);
      } else {
        track.notes().add(frame, note);
      }
      bytesOfNotes += note.roughBytes();
      if (note instanceof Note.Drawn drawn) {
        layers.add(drawn.layer());
      }
    }
    for (int i = 0; i < entry.valueCount; i++) {
      Entry.Value value = entry.values.get(i);
      if (value.isNumber) {
        seriesOf(value, track).set(frame, value.number);
      } else {
        seriesOf(value, track).set(frame, value.word);
      }
    }
  }

  private static Series seriesOf(Entry.Value value, Track track) throws BadLine {
    if (value.held != Entry.Held.VARIABLE) {
      return value.held == Entry.Held.STATE ? track.state() : track.radius();
    }
    Series series = track.variables().get(value.name);
    if (series == null) {
      if (track.variables().size() == RecordingLimits.VARIABLES) {
        throw new BadLine(Wording.tooMany("variables for one agent", RecordingLimits.VARIABLES));
      }
      series = new Series();
      track.variables().put(value.name, series);
    }
    return series;
  }

  private void changeWalls(int frame, WallChange change) throws BadLine, BadInput {
    if (walls.size() == RecordingLimits.WALL_CHANGES) {
      throw new BadInput(
          file, Wording.tooMany("changes of the walls", RecordingLimits.WALL_CHANGES));
    }
    if (change instanceof WallChange.AllTiles all) {
      Tiles before = tiles;
      if (all.tiles().equals(before)
          && walls.size() > 0
          && walls.get(walls.size() - 1).equals(change)) {
        return;
      }
      if (before != null
          && (before.width() != all.tiles().width() || before.height() != all.tiles().height())) {
        throw new BadLine(
            "its tiles differ in size from the first ones. Begin a new recording for a new level");
      }
      tiles = all.tiles();
      bytesOfNotes += (long) all.tiles().width() * all.tiles().height();
    } else if (change instanceof WallChange.AllShapes all) {
      bytesOfNotes += 500L * all.polygons().stream().mapToInt(List::size).sum();
    } else if (tiles != null) {
      bytesOfNotes += 200 + tiles.width() + 4L * tiles.height();
    }
    walls.add(frame, change);
  }

  void print(String line) {
    prints.add(latestFrame, RecordingLimits.shortened(line));
    bytesOfNotes += 56 + 2L * Math.min(line.length(), RecordingLimits.TEXT);
  }

  void requireRoom() throws BadInput {
    if (bytesOfNotes + agents.values().stream().mapToLong(agent -> agent.track.roughBytes()).sum()
        > RecordingLimits.MEMORY) {
      throw new BadInput(
          file,
          "the recording holds too much: the limit is "
              + (RecordingLimits.MEMORY >> 20)
              + " MiB of positions, variables and drawings. Record fewer frames, or less in each");
    }
  }

  GameLog log(Header header, List<String> remarks, LogText text) {
    List<Track> tracks = new ArrayList<>();
    for (Growing agent : agents.values()) {
      if (agent.frozen == null) {
        agent.frozen = agent.track.frozen();
      }
      tracks.add(agent.frozen);
    }
    return new GameLog(
        identity,
        header,
        tracks,
        walls.frozen(),
        prints.frozen(),
        List.copyOf(layers),
        Math.min(firstFrame, lastFrame),
        lastFrame,
        remarks,
        text);
  }
}
