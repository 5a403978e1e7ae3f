package org.sightline.behaviour;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.search.Query;
import org.sightline.search.SearchResult;
import org.sightline.trace.Line;
import org.sightline.trace.Recorder;
import org.sightline.world.CellGrid;
import org.sightline.world.Scenario;
import org.sightline.world.Solids;
import org.sightline.world.Tank;

/** One tank's turn in one frame: what it can sense, and the only ways in which it can act. */
public final class Turn {
  private final Surroundings world;
  private final Tank tank;
  private final Recorder recorder;
  private final Status before;
  private Body body;
  private Status status = Status.ACTIVE;

  public Turn(Surroundings world, Tank tank, Body body, Status before, Recorder recorder) {
    this.world = world;
    this.tank = tank;
    this.body = body;
    this.before = before;
    this.recorder = recorder;
  }

  public Body body() {
    return body;
  }

  public Status status() {
    return status;
  }

  int frame() {
    return world.frame();
  }

  Tank tank() {
    return tank;
  }

  Point at() {
    return body.at();
  }

  double heading() {
    return body.heading();
  }

  double radius() {
    return tank.radius();
  }

  Scenario scenario() {
    return world.terrain().scenario();
  }

  Solids solids() {
    return world.terrain().solids();
  }

  CellGrid grid() {
    return world.terrain().grid(radius());
  }

  /** The player with this id or, for null, the nearest. */
  Optional<Target> player(@Nullable String id) {
    return world.players().stream()
        .filter(player -> id == null || player.id().equals(id))
        .min(Comparator.comparingDouble(player -> player.at().distanceTo(at())));
  }

  /** Tests whether the body fits all the way between two points. */
  Run run(Point from, Point to) {
    Segment way = new Segment(from, to);
    return new Run(way, radius(), solids().blocker(way, radius()).orElse(null));
  }

  /** Tests for a clear run up to where the body touches the target, with the target in sight. */
  Run run(Point from, Target target) {
    Run run = run(from, target.at().toward(from, radius() + target.radius()));
    Segment sight = new Segment(from, target.at());
    return run.isClear()
        ? solids().blocker(sight, 0).map(solid -> new Run(sight, 0, solid)).orElse(run)
        : run;
  }

  SearchResult search(Query query) {
    return world.searcher().search(query, recorder);
  }

  /** Whether the last search came to this cell. */
  boolean searchReached(Cell cell) {
    return world.searcher().reached(grid(), cell);
  }

  void face(double heading) {
    body = new Body(at(), Headings.normal(heading));
  }

  /** Moves to a point that is within the tank's speed, unless a solid is in the way. */
  Run move(Point point) {
    Run run = run(at(), point);
    if (run.isClear()) {
      body = new Body(point, heading());
    }
    return run;
  }

  /** Says how things stand in this frame, which is an event if they stood otherwise in the last. */
  void report(Status now) {
    if (now != before && now != status) {
      now.announcement().ifPresent(type -> emit(event(type)));
    }
    status = now;
  }

  Event event(EventType type) {
    return new Event(frame(), tank.id(), type, Map.of());
  }

  void emit(Event event) {
    world.events().add(event);
    recorder.note(event);
  }

  void step(Line line, Object... facts) {
    recorder.step(line, facts);
  }

  Recorder recorder() {
    return recorder;
  }
}
