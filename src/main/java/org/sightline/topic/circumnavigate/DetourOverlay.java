package org.sightline.topic.circumnavigate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Label;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.overlay.ClearanceMarks;
import org.sightline.simulation.Moment;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.topic.circumnavigate.detour.Circumnavigation;
import org.sightline.topic.circumnavigate.detour.Detour;
import org.sightline.topic.circumnavigate.detour.OutlineDriver;
import org.sightline.topic.circumnavigate.detour.Side;
import org.sightline.topic.circumnavigate.detour.SideChoice;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.world.Tank;
import org.sightline.world.terrain.Obstacles;

/** A circumnavigating tank's four phases, as far as they have got, and the way that it chose. */
final class DetourOverlay {
  /** Corners are numbered only while so few are in view. */
  private static final int MOST_NUMBERED = 60;

  /** Once the tank drives on, more numbers than this would bury its trail. */
  private static final int MOST_NUMBERED_LATER = 20;

  /** Corners that are fewer screen pixels apart than this are crowded. */
  private static final double ROOM_FOR_NUMBER = 9;

  private static final int MOST_CROWDED = 8;

  /** On a map of smaller cells than this, in screen pixels, "D (corner 3)" is "D (3)". */
  private static final double CELL_FOR_WORDS = 30;

  private static final int SIDES_TRIED = 6;

  private static final int RUNS_SHOWN = 10;

  private final Sketch sketch;
  private final Moment moment;
  private final List<Detour.Corner> corners = new ArrayList<>();
  private final Map<Detour.Corner, String> letters = new HashMap<>();
  private final Set<Detour.Corner> skipped = new HashSet<>();
  private final Map<Side, Detour.Route> routes = new EnumMap<>(Side.class);
  private final Set<Side> whole = EnumSet.noneOf(Side.class);
  private final Deque<ClearanceTest> runs = new ArrayDeque<>();

  /** The runs that made a corner a mark, or that kept every corner from being one. */
  private final List<ClearanceTest> markRuns = new ArrayList<>();

  private @Nullable Ring ring;
  private @Nullable Point contact;
  private @Nullable Point exit;
  private @Nullable Side chosen;

  private DetourOverlay(Sketch sketch, Moment moment) {
    this.sketch = sketch;
    this.moment = moment;
  }

  static void sketch(Sketch sketch, Moment moment, Circumnavigation mind) {

    DetourOverlay overlay = new DetourOverlay(sketch, moment);
    if (mind.decidedIn() > 0) {
      moment.stepsOfDecision().forEach(overlay::read);
    }
    overlay.drawOutline();
    overlay.drawRoutes();
    if (moment.decision().frame() == moment.frame()) {
      overlay.markRuns.forEach(run -> ClearanceMarks.line(sketch, moment, run, run.isClear()));
    }
    if (!moment.isFrameEnd()) {
      overlay.drawRuns();
    }
  }

  /** Says beside each tank of a squad which side it chose. */
  static void squads(Sketch sketch, Moment moment) {
    List<Tank> tanks = moment.scenario().tanks();
    for (int i = 0; i < tanks.size(); i++) {
      Tank tank = tanks.get(i);
      TankState state = moment.tankState(i);
      if (tank.squad() != null
          && tank.squad().equals(moment.tank().map(Tank::squad).orElse(null))) {
        Side side =
            Circumnavigation.rounding(state.controller()).map(detour -> detour.side()).orElse(null);
        if (side != null) {
          String way = side == Side.CLOCKWISE ? "clockwise" : "counter-clockwise";
          sketch.label(tagOf(side), state.body().at(), tank.radius(), way);
        }
      }
    }
  }

  private static Role tagOf(Side side) {
    return side == Side.CLOCKWISE
        ? CircumnavigateRoles.CLOCKWISE_TAG
        : CircumnavigateRoles.COUNTER_CLOCKWISE_TAG;
  }

  private void read(Step step) {
    step.subject(Ring.class).filter(traced -> ring == null).ifPresent(traced -> ring = traced);
    step.subject(Detour.Route.class).ifPresent(route -> routes.put(route.side(), route));
    if (step.is(Detour.MARKED)) {
      runs.stream()
          .filter(ClearanceTest::isClear)
          .reduce((earlier, later) -> later)
          .ifPresent(markRuns::add);
    } else if (step.is(Detour.UNMARKED)) {
      markRuns.addAll(runs.stream().limit(RUNS_SHOWN).toList());
    } else if (step.is(Detour.SKIP)) {
      markRuns.clear();
    }
    Optional<ClearanceTest> run = step.subject(ClearanceTest.class);
    if (run.isPresent()) {
      runs.add(run.get());
    } else if (!step.is(Detour.MARKED)) {
      runs.clear();
    }
    if (step.is(OutlineDriver.MEET)) {
      contact = step.fact(0, Point.class);
    } else if (step.is(Detour.CORNER)) {
      corners.add(step.fact(0, Detour.Corner.class));
    } else if (step.is(Detour.MARKED)) {
      letters.merge(
          step.fact(0, Detour.Corner.class),
          step.fact(1, String.class),
          (earlier, later) -> earlier + ", " + later);
    } else if (step.is(Detour.SKIPPED)) {
      skipped.add(step.fact(1, Detour.Corner.class));
    } else if (step.is(Detour.TOTAL)) {
      whole.add(step.fact(1, Side.class));
    } else if (step.is(Detour.NEAREST)) {
      exit = step.fact(0, Point.class);
    } else if (SideChoice.isMadeIn(step)) {
      chosen = step.fact(0, Side.class);
    }
  }

  private void drawOutline() {
    List<Point> traced = new ArrayList<>(corners.stream().map(Detour.Corner::at).toList());
    if (ring != null && !traced.isEmpty() && traced.size() == ring.size()) {
      traced.add(traced.get(0));
    } else if (contact != null) {
      traced.add(0, contact);
    }
    sketch.polyline(Roles.OUTLINE, traced);
    List<Detour.Corner> inView =
        corners.stream()
            .filter(corner -> sketch.viewport().visible().contains(corner.at()))
            .toList();
    int most = moment.decision().frame() == moment.frame() ? MOST_NUMBERED : MOST_NUMBERED_LATER;
    boolean numbered = inView.size() <= most && areApart(inView);
    for (Detour.Corner corner : inView) {
      String marks = letters.get(corner);
      if (marks != null || inView.size() <= most) {
        double radius = sketch.px(skipped.contains(corner) ? 8 : 3.5);
        sketch.disc(CircumnavigateRoles.CORNER, corner.at(), radius);
        if (skipped.contains(corner)) {
          sketch.cross(Roles.SKIPPED_CORNER, corner.at());
        }
        if (marks != null || numbered) {
          name(corner, marks, radius);
        }
      }
    }
    if (ring != null && contact != null && !moment.isFrameEnd()) {
      nameObstacle(ring);
    }
    if (exit != null) {
      sketch.disc(Roles.AIM, exit, sketch.px(7));
      sketch.label(CircumnavigateRoles.CORNER_MARK, exit, sketch.px(8), "exit");
    }
  }

  /**
   * Whether nearly all the corners are far enough apart on the screen to have numbers of their own.
   */
  private boolean areApart(List<Detour.Corner> some) {
    long crowded =
        some.stream()
            .filter(
                one ->
                    some.stream()
                        .anyMatch(
                            other ->
                                !one.equals(other)
                                    && one.at().distanceTo(other.at())
                                        < sketch.px(ROOM_FOR_NUMBER)))
            .count();
    return crowded <= MOST_CROWDED;
  }

  private void name(Detour.Corner corner, @Nullable String marks, double radius) {
    sketch.labels().keepOff(Subject.place(corner.at(), sketch.px(4)));
    double clearance = radius + sketch.px(2);
    if (marks == null) {
      sketch.label(CircumnavigateRoles.CORNER_NUMBER, corner.at(), clearance, corner.name());
    } else {
      String brief = marks + " (" + corner.name() + ")";
      boolean roomy = sketch.cellPixels() >= CELL_FOR_WORDS;
      sketch.label(
          CircumnavigateRoles.CORNER_MARK,
          corner.at(),
          clearance,
          roomy ? marks + " (" + corner + ")" : brief,
          brief);
    }
  }

  /** Writes the obstacle's name on the obstacle, by a long side, if it has room for that. */
  private void nameObstacle(Ring outline) {
    Obstacles obstacles = moment.terrain().obstacles();
    double radius = moment.tank().orElseThrow().radius();
    List<Point> spots =
        IntStream.range(0, outline.size())
            .mapToObj(outline::side)
            .filter(side -> sketch.viewport().visible().contains(side.at(0.5)))
            .sorted(Comparator.comparingDouble(side -> -side.length()))
            .limit(SIDES_TRIED)
            .flatMap(
                side ->
                    Stream.of(44, 12)
                        .map(
                            inward ->
                                side.at(0.4)
                                    .moved(
                                        side.from().bearingTo(side.to()) - 90,
                                        radius + sketch.px(inward))))
            .toList();
    if (!spots.isEmpty()) {
      sketch
          .labels()
          .add(
              Label.on(CircumnavigateRoles.CORNER_NUMBER, spots, outline.toString())
                  .onlyWhere(
                      plate ->
                          Stream.of(plate.left(), plate.centre().x(), plate.right())
                              .noneMatch(
                                  x ->
                                      obstacles.fits(
                                          new Point(x, plate.centre().y()), sketch.px(3)))));
    }
  }

  private void drawRoutes() {
    for (Detour.Route route : routes.values()) {
      boolean clockwise = route.side() == Side.CLOCKWISE;
      // The last leg is only an estimate: other obstacles may lie across it.
      int last = route.points().size() - 1;
      List<Point> driven =
          whole.contains(route.side()) ? route.points().subList(0, last) : route.points();
      sketch.line(
          CircumnavigateRoles.ESTIMATE, route.points().get(last - 1), route.points().get(last));
      if (route.side() == chosen) {
        sketch.polyline(CircumnavigateRoles.CHOSEN, driven);
      }
      sketch.polyline(
          clockwise ? CircumnavigateRoles.CLOCKWISE : CircumnavigateRoles.COUNTER_CLOCKWISE,
          driven);
      nameLength(route);
    }
  }

  /** Writes a route's length beside one of its legs, as near to the middle leg as there is room. */
  private void nameLength(Detour.Route route) {
    List<Point> points = route.points();
    int middle = points.size() / 2;
    List<Point> spots = new ArrayList<>();
    IntStream.range(
            Math.max(1, middle - SIDES_TRIED), Math.min(points.size(), middle + SIDES_TRIED))
        .boxed()
        .sorted(
            Comparator.comparingInt(
                leg -> leg == points.size() - 1 ? points.size() : Math.abs(leg - middle)))
        .map(leg -> new Segment(points.get(leg - 1), points.get(leg)))
        .forEach(
            leg -> {
              for (int turn : new int[] {90, -90}) {
                Point way =
                    Headings.unit(
                        leg.from().bearingTo(leg.to())
                            + (route.side() == Side.CLOCKWISE ? -turn : turn));
                for (double along : new double[] {0.5, 0.25, 0.75}) {
                  spots.add(leg.at(along).plus(way.x() * sketch.px(50), way.y() * sketch.px(16)));
                }
              }
            });
    spots.removeIf(spot -> !sketch.viewport().visible().contains(spot));
    if (!spots.isEmpty()) {
      String length =
          Narration.exact(route.length()) + " px" + (route.side() == chosen ? " ✓" : "");
      sketch.labels().add(Label.on(tagOf(route.side()), spots, length));
    }
  }

  private void drawRuns() {
    if (moment.decision().frame() == moment.frame()) {
      runs.stream()
          .skip(Math.max(0, runs.size() - RUNS_SHOWN))
          .forEach(run -> ClearanceMarks.line(sketch, moment, run, run.isClear()));
    }
    moment
        .step()
        .flatMap(step -> step.subject(ClearanceTest.class))
        .ifPresent(
            run -> {
              ClearanceMarks.line(sketch, moment, run, run.isClear());
              ClearanceMarks.body(sketch, moment, run);
            });
  }
}
