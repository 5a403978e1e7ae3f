package org.sightline.simulation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.query.Listings;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.Terrain;

/**
 * All that is shown at one position. Immutable, so any thread may draw it.
 *
 * @param watched the index of the tank whose steps these are, or -1 if there are no tanks
 * @param index the index of the step shown within the frame record, or -1 if the record has no
 *     steps
 * @param decision the record of the frame whose decision the tank is still acting on, which may be
 *     this frame
 * @param graphQuery what the watched search of a graph is asked, even before its first step
 * @param network the graph over which the watched tank plans, if that is off the grid
 * @param panes when searches are compared, the moment of each search at the same pace
 * @param trails the driven trails, by the index of the tank
 */
public record Moment(
    Terrain terrain,
    int watched,
    @Nullable Subject subject,
    FrameRecord frameRecord,
    int index,
    FrameRecord decision,
    @Nullable SearchMoment search,
    @Nullable GraphQuery graphQuery,
    @Nullable Network network,
    Map<Integer, List<Point>> trails,
    String narration,
    List<Moment> panes) {

  /** The lane whose steps are shown, and its outermost pseudocode. */
  public record Subject(String name, Listing listing) {}

  /** Returns frame 0 of a map, watching no tank. It needs no run, so it can be drawn at once. */
  public static Moment beforeRun(Scenario scenario, World start) {
    FrameRecord still = new FrameRecord(start, start, FrameTrace.EMPTY);
    return new Moment(
        new Terrain(scenario),
        -1,
        null,
        still,
        -1,
        still,
        null,
        null,
        null,
        Map.of(),
        "",
        List.of());
  }

  public Moment withPanes(List<Moment> all) {
    return new Moment(
        terrain,
        watched,
        subject,
        frameRecord,
        index,
        decision,
        search,
        graphQuery,
        network,
        trails,
        narration,
        all);
  }

  public boolean watches(String lane) {
    return subject != null && subject.name().equals(lane);
  }

  public Scenario scenario() {
    return terrain.scenario();
  }

  public int frame() {
    return frameRecord.frame();
  }

  public int steps() {
    return frameRecord.trace().size();
  }

  public boolean isFrameEnd() {
    return index == steps() - 1;
  }

  public Position position() {
    return new Position(frame(), isFrameEnd() ? Position.LAST : index);
  }

  public LanePosition lanePosition() {
    return new LanePosition(position(), subject == null ? null : subject.name());
  }

  /** Whether this is the moment that a position stands for. */
  public boolean isAt(Position position) {
    return position.frame() == frame() && frameRecord.indexOf(position) == index;
  }

  public Optional<Step> step() {
    return index < 0 ? Optional.empty() : Optional.of(frameRecord.trace().step(index));
  }

  /** Returns the pseudocode that is running. */
  public Optional<Listing> listing() {
    return step()
        .map(step -> step.line().listing())
        .or(this::firstSearch)
        .or(() -> Optional.ofNullable(subject).map(Subject::listing));
  }

  /**
   * Before the run starts, a tank that plans shows the pseudocode of its search, and not of its
   * driving.
   */
  private Optional<Listing> firstSearch() {
    return tank()
        .map(Tank::behaviour)
        .flatMap(
            behaviour ->
                frame() == 0
                        && behaviour instanceof Pathfind options
                        && options.myCode() == null
                        && options.over() == Over.GRID
                    ? Optional.of(Listings.of(options, false))
                    : Optional.empty());
  }

  /** Returns the search that opens and closes nodes; see {@link SearchMoment#ofNodes}. */
  public @Nullable SearchMoment searchOfNodes() {
    return search == null ? null : search.ofNodes().orElse(null);
  }

  public Optional<Tank> tank() {
    return watched < 0 ? Optional.empty() : Optional.of(scenario().tanks().get(watched));
  }

  /** Returns the settings of the watched search of a graph, or of the watched tank if it plans. */
  public Optional<Pathfind> searchOptions() {
    if (graphSearch().isPresent()) {
      return graphSearch().map(GraphSearch::options);
    }
    return tank().stream()
        .flatMap(tank -> tank.behaviour().andParts().stream())
        .filter(Pathfind.class::isInstance)
        .map(Pathfind.class::cast)
        .findFirst();
  }

  /** Returns the name of the watched lane, which is empty if there are no lanes. */
  public String lane() {
    return subject == null ? "" : subject.name();
  }

  /** Returns the judgement of the watched search's heuristic, if one has been made. */
  public Optional<HeuristicReport> heuristic() {
    return graphQuery != null
        ? Optional.of(graphQuery.report())
        : Optional.ofNullable(search).map(shown -> shown.search().baseline().heuristic());
  }

  /** Returns the watched tank's own steps of this frame, up to the step shown. */
  public List<Step> stepsSoFar() {
    return frameRecord.trace().ownStepsUpTo(index);
  }

  /**
   * Returns the steps of the decision that the tank is acting on, as far as they have been taken.
   */
  public List<Step> stepsOfDecision() {
    return decision.frame() == frame()
        ? stepsSoFar()
        : decision.trace().ownStepsUpTo(Position.LAST);
  }

  /** Whether the tank will run one of these lines later in this frame. */
  public boolean isStillToCome(Line... lines) {
    List<Step> all = frameRecord.trace().ownStepsUpTo(Position.LAST);
    return all.stream()
        .skip(stepsSoFar().size())
        .anyMatch(step -> List.of(lines).contains(step.line()));
  }

  /**
   * Returns a tank as it is at this step. Partway through a frame, only the tanks before the
   * watched tank have been updated.
   */
  public TankState tankState(int tank) {
    return (isFrameEnd() || tank < watched ? frameRecord.after() : frameRecord.before())
        .tanks()
        .get(tank);
  }

  /** Returns the search of a drawn graph whose lane is watched. */
  public Optional<GraphSearch> graphSearch() {
    return scenario().searches().stream()
        .filter(each -> watched < 0 && watches(each.id()))
        .findFirst();
  }

  /**
   * Returns the controller or chaser that moves the watched tank, as it is at the end of this
   * frame, if it is of this type. It may be acting for a guard, a machine or a tree.
   */
  public <T> Optional<T> acting(Class<T> type) {
    if (watched < 0) {
      return Optional.empty();
    }
    Controller controller = frameRecord.after().tanks().get(watched).controller();
    return Stream.<Object>concat(Stream.of(controller.innermost()), controller.chasing().stream())
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }

  public List<TankState> tankStates() {
    return IntStream.range(0, scenario().tanks().size()).mapToObj(this::tankState).toList();
  }

  /** Returns every body, in the order of {@link Scenario#agents}. */
  public List<Body> bodies() {
    return Stream.concat(
            frameRecord.after().players().stream().map(PlayerState::body),
            tankStates().stream().map(TankState::body))
        .toList();
  }
}
