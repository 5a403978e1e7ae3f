package org.sightline.topic.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.finding.Arena;
import org.sightline.algorithm.finding.Finding;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FindingsSoFar;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Event;
import org.sightline.topic.recording.search.SearchJudge;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;
import org.sightline.world.terrain.Terrain;

/**
 * A recording as a run, with a lane for each agent. Nothing is simulated: each frame is looked up.
 */
final class RecordingInspector implements Debuggee {
  private final Terrain terrain;
  private final World still;
  private final GameLog log;
  private final Arena arena;
  private final SearchJudge judge;
  private final FindingsSoFar findings;
  private final SearchVerdicts verdicts;
  private final Map<String, List<Event>> wrongSearches;

  /** The agents whose searches are still to be judged. */
  private final Deque<Track> searchers;

  private final List<Lane> lanes;
  private @Nullable Overview overview;

  RecordingInspector(Scenario scenario) {
    this(scenario, new FindingsSoFar(), new SearchVerdicts(), new HashMap<>());
  }

  private RecordingInspector(
      Scenario scenario,
      FindingsSoFar findings,
      SearchVerdicts verdicts,
      Map<String, List<Event>> wrongSearches) {
    this.findings = findings;
    this.verdicts = verdicts;
    this.wrongSearches = wrongSearches;
    terrain = new Terrain(scenario);
    still = World.withoutTanks(scenario);
    log = requireNonNull(scenario.recording()).lines();
    arena = Arena.ofRecording(scenario);
    judge = new SearchJudge(arena.walls(), arena.units());
    findings.examine(arena);
    searchers =
        new ArrayDeque<>(
            log.tracks().stream().filter(track -> track.searchLines().size() > 0).toList());
    lanes =
        log.tracks().stream()
            .map(track -> RecordedLanes.of(track, log.firstFrame(), log.lastFrame()))
            .toList();
  }

  @Override
  public Debuggee after(Scenario edited, StudentProgram code) {
    Scenario before = terrain.scenario();
    if (edited.equals(before)) {
      return this;
    }
    // While a game runs, its marks stay on the lanes until newer ones replace them.
    boolean carriesOn =
        requireNonNull(edited.recording()).lines().run().equals(log.run())
            && edited.tiles().equals(before.tiles())
            && Units.of(edited).equals(arena.units());
    return carriesOn
        ? new RecordingInspector(edited, findings, verdicts, wrongSearches)
        : new RecordingInspector(edited);
  }

  /** The timeline starts just before the game's first frame, unless that is frame 0. */
  private int start() {
    return Math.max(0, log.firstFrame() - 1);
  }

  /**
   * With no lane named, the first agent that decides something is watched, since the first of all
   * is often the player.
   */
  private Optional<Track> agentOf(@Nullable String lane) {
    return log.track(lane)
        .or(
            () ->
                log.tracks().stream()
                    .filter(
                        track ->
                            track.hasTargets()
                                || track.state().size() > 0
                                || track.searchLines().size() > 0)
                    .findFirst())
        .or(() -> log.tracks().stream().filter(track -> track.positions().size() > 0).findFirst())
        .or(() -> log.tracks().stream().findFirst());
  }

  @Override
  public Moment at(Position position, @Nullable String lane) {
    FrameRecord frameRecord = frameRecord(position.frame(), lane);
    int index = frameRecord.indexOf(position);
    Moment.Subject subject =
        agentOf(lane)
            .map(agent -> new Moment.Subject(agent.name(), RecordedSteps.CODE))
            .orElse(null);
    return new Moment(
        terrain,
        -1,
        subject,
        frameRecord,
        index,
        frameRecord,
        null,
        null,
        null,
        Map.of(),
        index < 0 ? opening() : frameRecord.trace().step(index).narration(),
        List.of());
  }

  private String opening() {
    return log.tracks().isEmpty()
        ? "The recording has no agents yet. Start your game, and they appear here as it writes"
            + " them."
        : "This recording has "
            + Narration.count(log.tracks().size(), "agent")
            + " over "
            + Narration.count(log.lastFrame() - start(), "frame")
            + ". Press Play to watch. Findings lists what went wrong.";
  }

  @Override
  public FrameRecord frameRecord(int wanted, @Nullable String lane) {
    int frame = Math.max(start(), Math.min(wanted, log.lastFrame()));
    Recorder recorder = Recorder.on();
    recorder.note(new Scenery(arena.walls().at(frame), arena.units()));
    agentOf(lane)
        .filter(agent -> frame >= log.firstFrame())
        .ifPresent(
            agent ->
                new RecordedSteps(log, arena, agent, frame, recorder)
                    .tell(upToDateFindings(agent), verdicts.inFrame(agent, frame, judge)));

    FrameTrace trace = recorder.trace();
    World world =
        new World(
            frame,
            still.players(),
            List.of(),
            List.of(),
            still.doors(),
            Set.of(),
            trace.notedUpTo(Position.LAST, Event.class),
            frame == log.lastFrame());
    return new FrameRecord(world, world, trace);
  }

  private List<Finding> upToDateFindings(Track agent) {
    List<Finding> before = findings.of(agent.name());
    List<Finding> now = findings.upToDate(agent.name());
    overview = now.equals(before) ? overview : null;
    return now;
  }

  @Override
  public boolean hasMore(int frame) {
    return findings.hasMore() || !searchers.isEmpty();
  }

  @Override
  public void grow(int frame) {
    if (findings.hasMore()) {
      findings.examineNext();
    } else {
      Track agent = searchers.element();
      wrongSearches.put(agent.name(), verdicts.marks(agent, judge));
      searchers.remove();
    }
    overview = null;
  }

  @Override
  public Overview examined() {
    while (hasMore(0)) {
      grow(0);
    }
    return overview();
  }

  @Override
  public Overview overview() {
    if (overview == null) {
      overview =
          new Overview(
                  start(),
                  log.lastFrame(),
                  true,
                  false,
                  lanes.stream().map(this::withWrongSearches).toList())
              .with(findings);
    }
    return overview;
  }

  private Lane withWrongSearches(Lane lane) {
    List<Event> wrong = wrongSearches.getOrDefault(lane.tank(), List.of());
    return wrong.isEmpty() ? lane : lane.withEvents(wrong, lane.events());
  }
}
