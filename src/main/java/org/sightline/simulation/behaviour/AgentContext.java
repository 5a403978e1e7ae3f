package org.sightline.simulation.behaviour;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.outline.Outlines;
import org.sightline.algorithm.outline.Ring;
import org.sightline.algorithm.search.grid.FlowField;
import org.sightline.algorithm.search.incremental.KeptSearch;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.api.Cell;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.chase.Arrival;
import org.sightline.simulation.behaviour.game.GuardSenses;
import org.sightline.simulation.behaviour.game.Shell;
import org.sightline.trace.Line;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.SeededRandom;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Over;
import org.sightline.world.steering.Avoid;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Obstacles;
import org.sightline.world.terrain.Terrain;

/** One tank's view of one frame: what it can sense, and the only ways in which it can act. */
public final class AgentContext {
  private static final double THREAD = 0.01;

  private final Surroundings world;
  private final Tank tank;
  private final Recorder recorder;
  private final Status lastStatus;

  /**
   * How the behaviour that is acting ended the last frame. In a machine or tree that may differ.
   */
  private Status before;

  private @Nullable MoveInCrowd inCrowd;
  private boolean pushedOffCourse;
  private Body body;
  private Status status = Status.ACTIVE;
  private GuardSenses.@Nullable Sighting sighting;
  private double driven;
  private long linesTested;
  private long cellsExpanded;

  public AgentContext(Surroundings world, Tank tank, Body body, Status before, Recorder recorder) {
    this.world = world;
    this.tank = tank;
    this.body = body;
    this.before = before;
    lastStatus = before;
    this.recorder = recorder;
  }

  /** Makes it one of the frame's crowd, if there is one, by its index among the agents. */
  public void join(int index, Motion motion) {
    Crowd crowd = world.crowd();
    inCrowd = crowd == null ? null : new MoveInCrowd(crowd, index, this, motion);
  }

  /** Ends its turn, after its behaviour has had its say. */
  public Motion finishMoving() {
    return inCrowd == null ? Motion.NONE : inCrowd.finish();
  }

  /** Whether other bodies may have taken it to where an obstacle blocked its behaviour's move. */
  public boolean wasPushedOffCourse() {
    return pushedOffCourse;
  }

  public boolean avoids() {
    return tank.avoid() == Avoid.ORCA;
  }

  /** Whether other bodies can change its moves. */
  public boolean heedsBodies() {
    return avoids() || scenario().collide();
  }

  /** A tank that avoids moves in any direction, and so turns at once. */
  public double turnRate() {
    return avoids() ? 180 : tank.turnRate();
  }

  /** Differs from tank to tank, and with the scenario's seed. */
  public long ownSeed() {
    return SeededRandom.seedFor(scenario().seed(), tank.id());
  }

  /** Says what it is going after in this frame. */
  public void chasing(Target target) {
    if (inCrowd != null) {
      inCrowd.chasing(target);
    }
  }

  /** Whether other bodies have the frame: the tank makes way, or stops beside a taken goal. */
  public boolean holdsBack(Target target) {
    return inCrowd != null && inCrowd.holdsBack(target);
  }

  /** Whether other bodies took it off its line in the last frame. */
  public boolean wasJostled() {
    return inCrowd != null && inCrowd.isOffCourse();
  }

  /** Whether it may be off the line to its aim, and so must check that it can still get there. */
  public boolean mayBeOffCourse() {
    return avoids() || wasJostled();
  }

  /** Whether it is on a point of its way, or as near to it as other bodies allow. */
  public boolean hasReached(Point point) {
    return at().equals(point) || (inCrowd != null && inCrowd.isAsNearAsItCanBe(point));
  }

  /** Its move of the last frame. Only a tank in a crowd may ask, as may those below. */
  public Point velocity() {
    return requireNonNull(inCrowd).crowd().get(inCrowd.index()).velocity();
  }

  public Point velocityOf(Target target) {
    int player = target.isPlayer() ? world.players().indexOf(target) : -1;
    return player < 0 ? Point.ZERO : requireNonNull(inCrowd).crowd().get(player).velocity();
  }

  public Crowd crowd() {
    return requireNonNull(inCrowd).crowd();
  }

  public int indexInCrowd() {
    return requireNonNull(inCrowd).index();
  }

  public Body body() {
    return body;
  }

  /** Whether it ended the last frame stuck. */
  public boolean wasStuck() {
    return before == Status.STUCK;
  }

  /** How it ended the last frame. */
  public Status lastStatus() {
    return lastStatus;
  }

  /** Hands the frame to another behaviour, which itself ended the last one with this status. */
  public void beginTask(Status itsLast) {
    before = itsLast;
    status = Status.ACTIVE;
  }

  public Status status() {
    return status;
  }

  public Effort effort() {
    return new Effort(driven, linesTested, cellsExpanded);
  }

  public int frame() {
    return world.frame();
  }

  public Tank tank() {
    return tank;
  }

  public Point at() {
    return body.at();
  }

  public double heading() {
    return body.heading();
  }

  public double radius() {
    return tank.radius();
  }

  public Scenario scenario() {
    return world.map().terrain().scenario();
  }

  public Obstacles obstacles() {
    return world.map().terrain().obstacles();
  }

  public CellGrid grid() {
    return world.map().terrain().grid(radius());
  }

  /** The player with this id or, for null, the nearest. */
  public Optional<Target> player(@Nullable String id) {
    return world.players().stream()
        .filter(player -> id == null || player.id().equals(id))
        .min(Comparator.comparingDouble(player -> player.at().distanceTo(at())));
  }

  /** Nearest first. */
  public Stream<Target> players() {
    return world.players().stream()
        .sorted(Comparator.comparingDouble(player -> player.at().distanceTo(at())));
  }

  /** Tells its squad that it has noticed a player. */
  public void raiseAlarm(Target player) {
    sighting = new GuardSenses.Sighting(tank.id(), player);
    if (tank.squad() != null) {
      world.alarms().putIfAbsent(tank.squad(), sighting);
    }
  }

  /** Its own sighting in this frame, or else its squad's first. */
  public Optional<GuardSenses.Sighting> alarm() {
    return Optional.ofNullable(
        sighting != null || tank.squad() == null ? sighting : world.alarms().get(tank.squad()));
  }

  public void fire(double speed) {
    world.shells().add(new Shell(tank.id(), at().moved(heading(), radius()), heading(), speed));
    emit(event(EventType.FIRED));
  }

  /** The other tanks of its squad. */
  public Stream<Surroundings.Mate> squadMates() {
    return tank.squad() == null
        ? Stream.empty()
        : world.tanks().stream()
            .filter(
                mate ->
                    tank.squad().equals(mate.tank().squad())
                        && !mate.tank().id().equals(tank.id()));
  }

  /** Tests whether the body fits all the way between two points. */
  public ClearanceTest testRun(Point from, Point to) {
    return testRun(from, to, any -> true);
  }

  /** Tests for a clear run up to where the tank has arrived, with the target in sight. */
  public ClearanceTest testRun(Point from, Target target) {
    return testRun(from, target, any -> true);
  }

  public ClearanceTest testRun(Point from, Point to, Predicate<Blocker> counts) {
    return test(new Segment(from, to), radius(), counts);
  }

  public ClearanceTest testRun(Point from, Target target, Predicate<Blocker> counts) {
    ClearanceTest run = testRun(from, arriving(from, target), counts);
    ClearanceTest sight = run.isClear() ? test(new Segment(from, target.at()), 0, counts) : run;
    return sight.isClear() ? run : sight;
  }

  /**
   * Where the tank would have arrived, coming straight from a point. It is just short of touching,
   * as a target in a corner may leave no room for that.
   */
  public Point arriving(Point from, Target target) {
    return target.at().toward(from, arrivalDistance(target));
  }

  /** From centre to centre. */
  public double arrivalDistance(Target target) {
    return radius() + target.radius() + Arrival.GAP - 0.5;
  }

  private ClearanceTest test(Segment way, double width, Predicate<Blocker> counts) {
    linesTested++;
    return new ClearanceTest(way, width, obstacles().blocker(way, width, counts).orElse(null));
  }

  public Outlines outlines() {
    return world.map().outlines(radius() + Outlines.CLEARANCE);
  }

  /** Where one frame's move from a point toward another would enter an outline. */
  public Optional<Ring.Spot> entry(Point from, Point toward, int ignoredGroup) {
    linesTested++;
    return outlines().entry(new Segment(from, from.toward(toward, tank.speed())), ignoredGroup);
  }

  /** Whether a tank of this size has traced the ring's obstacle before. From now on, one has. */
  public boolean outlinedBefore(Ring ring) {
    return !world.outlined().add(new Surroundings.OutlineId(ring.groupId(), radius()));
  }

  /** Whether something as thin as a thread could get to the target. Only the narration asks. */
  public boolean hasGapTo(Target target) {
    return world.map().outlines(THREAD).connect(at(), target.at());
  }

  public SearchResult search(Query query) {
    Searcher searcher = world.cache().searcher();
    SearchResult result =
        !recorder.isOn() && query instanceof GridQuery onGrid
            ? searcher.search(onGrid.grid(), onGrid.start(), onGrid.goal(), query.options())
            : searcher.search(query, recorder);
    cellsExpanded += result.expanded();
    return result;
  }

  /** Runs D* Lite, which repairs its last search if it can. */
  public KeptSearch.Outcome search(GridQuery query, @Nullable KeptSearch last) {
    KeptSearch.Outcome outcome = KeptSearch.search(query, last, recorder);
    cellsExpanded += outcome.result().expanded();
    return outcome;
  }

  /** The graph of this kind for the tank's size. */
  public Network network(Over over) throws TooIntricate {
    return world.map().networks().of(over, radius());
  }

  /** The flow field to a cell, at no charge. */
  public FlowField field(Cell goal) {
    return world.map().field(grid(), goal, world.cache().searcher());
  }

  /** The same as this tank's own work, even if the field was at hand. */
  public FlowField searchField(Cell goal) {
    FlowField field =
        recorder.isOn() ? world.cache().searcher().flowField(grid(), goal, recorder) : field(goal);
    cellsExpanded += field.expanded();
    return field;
  }

  /** The tanks, itself included, that have room in the same cells. */
  public Stream<Surroundings.Mate> tanksOnSameGrid() {
    Terrain terrain = world.map().terrain();
    return world.tanks().stream()
        .filter(mate -> terrain.gridRadius(mate.tank().radius()) == terrain.gridRadius(radius()));
  }

  /** Runs the user's own pathfinder, if one has been picked. */
  public Optional<StudentSearch> ownSearch(GridQuery query) {
    Optional<StudentSearch> search = world.cache().ownSearch(query);
    search.ifPresent(
        found -> {
          recorder.include(found);
          cellsExpanded += found.result().expanded();
        });
    return search;
  }

  public SimulationCache cache() {
    return world.cache();
  }

  /** Makes controllers for this tank, as a guard does for its chase. */
  public Controllers.Spawn spawn() {
    return cache().controllers().spawn(scenario(), tank.id());
  }

  /** Returns a controller that takes over in this frame, wherever the tank has been until now. */
  public Controller begin(Behaviour settings) {
    Controller fresh = spawn().controller(settings);
    return frame() == 1 ? fresh : fresh.begunLate(this);
  }

  /** Runs a call whose steps lie inside the last one. */
  public <T> T inside(Supplier<T> call) {
    return recorder.inside(call);
  }

  /** Runs a search that is known to fail, off the record, to learn which cells can be reached. */
  public Predicate<Cell> flood(GridQuery query) {
    Searcher searcher = world.cache().searcher();
    cellsExpanded += searcher.search(query, Recorder.OFF).expanded();
    return cell -> searcher.reached(query.grid(), cell);
  }

  public void face(double heading) {
    body = new Body(at(), Headings.normal(heading));
  }

  /**
   * Moves to a point that is within the tank's speed, unless an obstacle is in the way. Other
   * bodies may change the way that it returns.
   */
  public ClearanceTest move(Point point) {
    Segment way = new Segment(at(), point);
    ClearanceTest run =
        new ClearanceTest(way, radius(), obstacles().blocker(way, radius()).orElse(null));
    pushedOffCourse |= !run.isClear() && heedsBodies();
    if (!run.isClear()) {
      return run;
    }
    Segment made = inCrowd == null ? way : new Segment(at(), inCrowd.resolve(way));
    body = new Body(made.to(), heading());
    driven += made.length();
    return new ClearanceTest(made, radius(), null);
  }

  /** Faces a point at once and moves toward it, and returns how far. */
  public double drive(Point toward) {
    Point from = at();
    if (from.distanceTo(toward) > 1e-6) {
      face(from.bearingTo(toward));
    }
    move(from.toward(toward, tank.speed()));
    return from.distanceTo(at());
  }

  public void countLine() {
    linesTested++;
  }

  /** Says how things stand in this frame, which is an event if they stood otherwise in the last. */
  public void report(Status now) {
    if (now != before && now != status) {
      now.announcement().ifPresent(type -> emit(event(type)));
    }
    status = now;
  }

  /** Says that things stand as they did in the last frame, unless it has said otherwise. */
  void keepStatus() {
    status = status == Status.ACTIVE ? before : status;
  }

  void reportGoalTaken(String by) {
    if (before != Status.GOAL_TAKEN) {
      emit(event(EventType.GOAL_TAKEN).with("by", by));
    }
    status = Status.GOAL_TAKEN;
  }

  public void announcePlan(double cost, int expanded) {
    emit(event(EventType.PLANNED).with("cost", cost).with("expanded", expanded));
  }

  public Event event(EventType type) {
    return new Event(frame(), tank.id(), type, Map.of());
  }

  public void emit(Event event) {
    world.events().add(event);
    recorder.note(event);
  }

  public void step(Line line, Object... facts) {
    recorder.step(line, facts);
  }

  public Recorder recorder() {
    return recorder;
  }
}
