package org.sightline.topic.recording;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sightline.algorithm.finding.Arena;
import org.sightline.algorithm.finding.Finding;
import org.sightline.geometry.Point;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Watch;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.recording.search.SearchSteps;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.WallChange;
import org.sightline.world.setting.Settings;

/** Tells what a game wrote about one agent in one frame, as steps. */
record RecordedSteps(GameLog log, Arena arena, Track agent, int frame, Recorder recorder) {
  static final Listing CODE = new Listing("a recorded frame");
  private static final Line PRINT =
      CODE.step("the game prints, or changes a wall", "The game prints: {0}");
  private static final Line WALL = CODE.or("The game {0}.");
  private static final Line SEARCH =
      CODE.step("it searches, draws or says something", "{0} searches.");
  private static final Line DRAW = CODE.or("{1} draws {2} in the layer “{3}”.");
  private static final Line SAY = CODE.or("{0} says “{1}”.");
  private static final Line STATE =
      CODE.step("it changes state", "{1} changes state from {2} to {3}.");
  private static final Line FIRST_STATE = CODE.or("{1} is in the state {3}.");
  private static final Line TARGET = CODE.step("it gets a target", "{0}'s target is now {1}.");
  private static final Line NO_TARGET = CODE.or("{0} has no target now.");
  private static final Line VARIABLES = CODE.step("its variables change", "{1}.");
  private static final Line WRONG = CODE.step("something goes wrong", "{0}");
  private static final Line MOVE = CODE.step("it moves", "{1}{2} {3}.");

  private static final int MOST_NAMED_VARIABLES = 4;

  /** Records the frame. {@code blame} has what is wrong with any search lines, by their indexes. */
  void tell(List<Finding> findings, Map<Integer, String> blame) {
    log.prints().in(frame).forEach(line -> recorder.step(PRINT, Wording.visible(line)));
    log.walls().in(frame).forEach(change -> recorder.step(WALL, inWords(change)));
    searches(blame);
    List<Note> notes = agent.notes().in(frame);
    notes.forEach(this::note);
    state();
    target();
    variables();
    for (Finding finding : findings) {
      if (finding.from() == frame) {
        recorder.note(Lane.beginningOf(finding));
        recorder.step(WRONG, finding.message());
      }
    }
    findings.stream().filter(finding -> finding.covers(frame)).forEach(recorder::note);
    // While the run plays, a frame's last step is the one that is read.
    String said =
        notes.stream()
            .filter(Note.Said.class::isInstance)
            .map(note -> "“" + ((Note.Said) note).text() + "” – ")
            .reduce("", (earlier, later) -> later);
    recorder.step(
        MOVE,
        new Watch.Changes(
            Measures.changes(agent, List.of(Measures.SPEED, Measures.DISTANCE), frame)),
        said,
        agent.title(),
        Narration.lazily(this::movement));
  }

  private static String inWords(WallChange change) {
    if (change instanceof WallChange.OneTile one) {
      return "makes cell " + one.cell() + (one.cost() == Tiles.WALL ? " a wall" : " ground");
    }
    return change instanceof WallChange.AllTiles ? "gives its tiles" : "gives its shapes";
  }

  private void searches(Map<Integer, String> blame) {
    Timed<Note.OfSearch> lines = agent.searchLines();
    int first = lines.countBy(frame - 1);
    int end = lines.countBy(frame);
    if (first == end) {
      return;
    }
    recorder.note(RecordedLanes.searchIn(agent, frame));
    recorder.step(SEARCH, agent.title());
    recorder.inside(
        () -> {
          for (int line = first; line < end; line++) {
            Optional<String> wrong = Optional.ofNullable(blame.get(line));
            wrong.ifPresent(
                sentence -> recorder.note(RecordedLanes.wrongSearchIn(agent, frame, sentence)));
            SearchSteps.tell(recorder, lines.get(line), wrong.orElse(""));
          }
          return end;
        });
  }

  private void note(Note note) {
    if (note instanceof Note.Said said) {
      recorder.step(SAY, agent.title(), said.text());
    } else if (note instanceof Note.Drawn drawn) {
      String figure =
          drawn.figure() == Note.Figure.CELLS
              ? Narration.count(drawn.numbers().length / 2, "cell")
              : "a " + Settings.spelling(drawn.figure());
      recorder.step(DRAW, drawn, agent.title(), figure, drawn.layer());
    }
  }

  private void state() {
    Object before = agent.state().at(frame - 1);
    Object now = agent.state().at(frame);
    if (!Objects.equals(before, now)) {
      recorder.note(new Event(frame, agent.name(), EventType.ENTERED, Map.of()));
      recorder.step(
          before == null ? FIRST_STATE : STATE,
          new Watch.Changes(List.of(new Watch.Change(Measures.STATE, before, now))),
          agent.title(),
          Series.say(before),
          Series.say(now));
    }
  }

  private void target() {
    Optional<Point> now = agent.targetAt(frame);
    if (!now.equals(agent.targetAt(frame - 1))) {
      recorder.step(
          now.isPresent() ? TARGET : NO_TARGET,
          agent.title(),
          Narration.lazily(() -> Narration.measured(now.orElseThrow())));
    }
  }

  private void variables() {
    List<Watch.Change> changes = Measures.changes(agent, agent.variables().keySet(), frame);
    if (!changes.isEmpty()) {
      int unnamed = changes.size() - MOST_NAMED_VARIABLES;
      recorder.step(
          VARIABLES,
          new Watch.Changes(changes),
          Narration.lazily(
              () ->
                  changes.stream()
                          .limit(MOST_NAMED_VARIABLES)
                          .map(RecordedSteps::inWords)
                          .collect(Collectors.joining("; "))
                      + (unnamed > 0 ? "; and " + unnamed + " more" : "")));
    }
  }

  private static String inWords(Watch.Change change) {
    return change.variable()
        + (change.before() == null ? " is " : " goes from " + Series.say(change.before()) + " to ")
        + Series.say(change.now());
  }

  private String movement() {
    Positions positions = agent.positions();
    int sample = positions.sampleBy(frame);
    if (sample < 0) {
      return positions.size() == 0
          ? "has no position in this recording"
          : "is not in the game until frame " + positions.frame(0);
    }
    Point at = positions.at(sample);
    String place = Narration.measured(at);
    if (!agent.isPresent(frame)) {
      return "is not in the game. It was last at "
          + place
          + ", in frame "
          + positions.frame(sample);
    }
    if (!at.isFinite()) {
      return "is at " + place + ", which is no place";
    }
    if (positions.frame(sample) < frame) {
      return "has no line in this frame. In frame "
          + positions.frame(sample)
          + " it was at "
          + place;
    }
    double moved = positions.follows(sample) ? at.distanceTo(positions.at(sample - 1)) : Double.NaN;
    double heading = arena.units().degrees(positions.heading(sample));
    String went = moved == 0 ? "stands at " : "moves " + arena.length(moved) + " to ";
    return (Double.isNaN(moved) ? "is at " : went)
        + place
        + (Double.isFinite(heading) ? ", facing " + Narration.rough(heading) + "°" : "")
        + agent
            .targetAt(frame)
            .map(target -> ". Its target is " + arena.length(at.distanceTo(target)) + " away")
            .orElse("");
  }
}
