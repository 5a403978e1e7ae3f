package org.sightline.simulation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.search.query.Comparison;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.simulation.cache.MapCache;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Recorder;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** Looks inside a timeline's frames, by running them again with recording on. For one thread. */
public final class Inspector implements Debuggee {
  /** More trails than this are a tangle, so then only the watched tank's is shown. */
  private static final int MOST_TRAILS = 12;

  private record Key(int tank, int frame) {}

  private final Timeline timeline;
  private final Scenario scenario;

  /** The frame records behind the last moment, which the next moment is likely to need again. */
  private final Map<Key, FrameRecord> kept = new HashMap<>();

  private final Set<Key> needed = new HashSet<>();
  private final FindingsSoFar findings = new FindingsSoFar();

  /** The last frame of the tracks that were handed over to be examined. */
  private int queuedTo;

  private final Map<Key, Optional<SearchMoment>> finishedSearches = new HashMap<>();

  /** A run with no natural end is kept at least this many frames ahead of the user. */
  private static final int LOOK_AHEAD = 900;

  /** Takes the {@code code} to run for tanks that ask for a student's code. */
  public Inspector(Scenario scenario, Controllers controllers, StudentProgram code) {
    this(scenario, new Timeline(new Simulator(scenario, controllers, code)));
  }

  Inspector(Scenario scenario, Timeline timeline) {
    this.scenario = scenario;
    this.timeline = timeline;
  }

  @Override
  public Debuggee after(Scenario edited, StudentProgram code) {
    if (!code.equals(timeline.simulator().code())) {
      return new Inspector(edited, timeline.simulator().controllers(), code);
    }
    return edited.equals(scenario) ? this : new Inspector(edited, timeline.after(edited));
  }

  @Override
  public Overview overview() {
    return timeline.overview().with(findings);
  }

  @Override
  public Overview examined() {
    queueGrownTracks();
    while (findings.hasMore()) {
      findings.examineNext();
    }
    return overview();
  }

  @Override
  public boolean hasMore(int frame) {
    return needsFrames(frame) || queuedTo < timeline.tracks().lastFrame() || findings.hasMore();
  }

  private boolean needsFrames(int frame) {
    return !timeline.hasEnded()
        && (!timeline.isEndless() || timeline.lastFrame() < (frame / LOOK_AHEAD + 2) * LOOK_AHEAD);
  }

  @Override
  public void grow(int frame) {
    if (needsFrames(frame)) {
      timeline.grow();
    } else {
      queueGrownTracks();
      findings.examineNext();
    }
  }

  private void queueGrownTracks() {
    if (queuedTo < timeline.tracks().lastFrame()) {
      findings.examine(timeline.tracks().arena());
      queuedTo = timeline.tracks().lastFrame();
    }
  }

  @Override
  public Moment at(Position position, @Nullable String tankId) {
    needed.clear();
    Moment leader = moment(position, indexOf(tankId));
    List<Moment> panes =
        scenario.compared().stream()
            .map(
                tank -> tank == leader.watched() ? leader : moment(keepingPace(leader, tank), tank))
            .toList();
    kept.keySet().retainAll(needed);
    finishedSearches.keySet().retainAll(needed);
    return leader.withPanes(panes);
  }

  /**
   * Returns another tank's position while the leader is inside a search: as many cells into that
   * tank's own search.
   */
  private Position keepingPace(Moment leader, int tank) {
    SearchMoment ahead = leader.search();
    if (ahead == null) {
      return new Position(leader.frame(), leader.isFrameEnd() ? Position.LAST : 0);
    }
    return finished(keep(leader.frame(), tank), tank)
        .filter(other -> ahead.underWay())
        .map(
            other ->
                other.positionOf(
                    Comparison.keepingPace(ahead.search(), ahead.step(), other.search())))
        .orElse(Position.endOf(leader.frame()));
  }

  private FrameRecord keep(int frame, int tank) {
    FrameRecord frameRecord = recordFrame(frame, tank);
    Key key = new Key(tank, frameRecord.frame());
    needed.add(key);
    kept.put(key, frameRecord);
    return frameRecord;
  }

  private Moment moment(Position position, int tank) {
    FrameRecord frameRecord = keep(position.frame(), tank);
    int index = frameRecord.indexOf(position);
    int decidedIn = tank < 0 ? 0 : frameRecord.after().tanks().get(tank).controller().decidedIn();
    FrameRecord decision = decidedIn == 0 ? frameRecord : keep(decidedIn, tank);
    SearchMoment search =
        decision.frame() == frameRecord.frame()
            ? SearchMoment.in(frameRecord, index).orElse(null)
            : finished(decision, tank).orElse(null);
    String narration =
        index < 0
            ? idleNarration(frameRecord.frame())
            : frameRecord.trace().step(index).narration();
    if (index == frameRecord.trace().size() - 1) {
      narration =
          WinCondition.ending(frameRecord.after())
              .map(
                  ending ->
                      WinCondition.verdict(scenario, ending)
                          + (Tank.anyRunsStudentBehaviour(scenario.tanks())
                              ? "."
                              : ". Rewind, and steer again to try another way."))
              .orElse(narration);
    }
    Moment.Subject subject =
        tank < 0
            ? null
            : new Moment.Subject(
                scenario.tanks().get(tank).id(),
                frameRecord.after().tanks().get(tank).controller().listing());
    Moment moment =
        new Moment(
            timeline.simulator().map(frameRecord.after()).terrain(),
            tank,
            subject,
            frameRecord,
            index,
            decision,
            search,
            null,
            tank < 0 ? null : networkOf(frameRecord, decision, tank),
            new TreeMap<>(),
            narration,
            List.of());
    for (int other = 0; other < scenario.tanks().size(); other++) {
      if (other == tank
          || (scenario.tanks().size() <= MOST_TRAILS && scenario.compared().isEmpty())) {
        moment
            .trails()
            .put(
                other,
                timeline.trail(other, frameRecord.frame(), moment.tankState(other).body().at()));
      }
    }
    return moment;
  }

  /** Returns the graph of the tank's plan, with the doors as they stood when the plan was made. */
  private @Nullable Network networkOf(FrameRecord frameRecord, FrameRecord decision, int tank) {
    MapCache map = timeline.simulator().map(decision.after());
    double radius = scenario.tanks().get(tank).radius();
    return frameRecord
        .after()
        .tanks()
        .get(tank)
        .controller()
        .chasing()
        .flatMap(chaser -> chaser.network(map, radius))
        .orElse(null);
  }

  /** Returns the position one step of this size after, or before, a moment. */
  public static Position positionAfter(Moment from, StepSize stepSize, boolean forwards) {
    FrameTrace trace = from.frameRecord().trace();
    int last = trace.size() - 1;
    if (from.graphSearch().isPresent()
        && stepSize == StepSize.OVER
        && (forwards ? from.frame() == 0 : from.isFrameEnd() && last > 0)) {
      // A graph's one frame is all search, so the frame is no stride to take.
      return new Position(1, forwards ? 0 : last - 1);
    }
    if (forwards && from.isFrameEnd()) {
      return new Position(from.frame() + 1, stepSize == StepSize.INTO ? 0 : Position.LAST);
    }
    // A frame's last step stands for the frame itself, which is outside all the others, and a
    // detail stands for the step that it belongs to.
    int depth =
        from.isFrameEnd()
            ? -1
            : trace.depth(from.index()) - trace.step(from.index()).line().depth();
    int direction = forwards ? 1 : -1;
    for (int index = from.index() + direction; index >= 0 && index < last; index += direction) {
      Cancellation.check();
      if (stepSize.stopsAt(trace.depth(index), depth)) {
        return new Position(from.frame(), index);
      }
    }
    return Position.endOf(forwards ? from.frame() : Math.max(0, from.frame() - 1));
  }

  @Override
  public FrameRecord frameRecord(int frame, @Nullable String lane) {
    return recordFrame(frame, indexOf(lane));
  }

  private int indexOf(@Nullable String tankId) {
    List<Tank> tanks = scenario.tanks();
    return IntStream.range(0, tanks.size())
        .filter(i -> tanks.get(i).id().equals(tankId))
        .findFirst()
        .orElseGet(() -> tanks.isEmpty() ? -1 : longestSearcher());
  }

  /** A comparison is led by its longest search, so that the timeline covers all the others. */
  private int longestSearcher() {
    return scenario.compared().stream()
        .max(
            Comparator.comparingLong(
                tank -> timeline.worldAt(1).tanks().get(tank).effort().cells()))
        .orElse(0);
  }

  private FrameRecord recordFrame(int wanted, int tank) {
    int frame = wanted <= timeline.lastFrame() ? wanted : timeline.worldAt(wanted).frame();
    FrameRecord known = kept.get(new Key(tank, frame));
    if (known != null) {
      return known;
    }
    if (frame == 0) {
      return new FrameRecord(timeline.worldAt(0), timeline.worldAt(0), FrameTrace.EMPTY);
    }
    World before = timeline.worldAt(frame - 1);
    Recorder recorder = Recorder.on();
    return new FrameRecord(
        before, timeline.simulator().next(before, tank, recorder), recorder.trace());
  }

  /**
   * Returns a decision's finished search, which is kept because it is shown for frame after frame.
   */
  private Optional<SearchMoment> finished(FrameRecord decision, int tank) {
    return finishedSearches.computeIfAbsent(
        new Key(tank, decision.frame()), key -> SearchMoment.in(decision, Position.LAST));
  }

  private String idleNarration(int frame) {
    if (scenario.tanks().isEmpty()) {
      return frame == 0
          ? "Place a tank and a player on the map, then press Play."
          : "There is no tank, so only the players move.";
    }
    return "This is the start. Press Play to watch, or step to follow one decision at a time.";
  }
}
