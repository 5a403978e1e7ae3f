package org.sightline.topic.circumnavigate.detour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.outline.MapOutlines;
import org.sightline.topic.circumnavigate.outline.Outlines;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;

/**
 * The parts of the four phases that find both ways round an outline: trace, mark, skip and sum.
 * Each set of rules puts them together in its own way.
 */
public final class Detour {
  static final Listing CODE = new Listing("which way");
  private static final Line TRACE =
      CODE.step(
          "1  trace the outline, obstacle on the left",
          "Trace the outline of {0}, {1~} px out from it. {2}.");
  public static final Line CORNER = CODE.detail("     number each corner", "{1} is at {2}{3}.");
  private static final Line MARK =
      CODE.step("2  mark A, B, C and D by clear runs", "Find {0}: {1}.");
  private static final Line CLEAR =
      CODE.detail("     test a run", "From {1} to {2} the run is clear.");
  private static final Line BLOCKED = CODE.or("From {1} to {2}: no, {3}.");
  public static final Line MARKED = CODE.detail("     set the mark", "{1} is {0}.");
  public static final Line UNMARKED = CODE.or("There is no {0}: {1}.");
  public static final Line NEAREST =
      CODE.step(
          "   no B or C (repaired): nearest point",
          "{1}, so head for the exit: the ring's point nearest the target, at {2}. From there this"
              + " ring cannot be in the way.");
  private static final Line NEAREST_CORNER =
      CODE.or(
          "The ring's nearest point has no clear run to the target, but {0} has one, so that is the"
              + " exit.");
  public static final Line SKIP =
      CODE.step(
          "3  skip needless corners", "Going {0}, leave out each {1} that a clear run can pass.");
  public static final Line SKIPPED =
      CODE.detail(
          "     if a clear run passes it: skip it",
          "Skip {1}: there is a clear run from {2} to {3}.");
  private static final Line KEPT = CODE.or("Keep {1}: from {2} to {3}, {4}.");
  private static final Line SUM =
      CODE.step("4  add up each way", "Add up the {0} way, in eight-direction lengths.");
  public static final Line LEG =
      CODE.detail("     add a straight part", "From {1} to {2} is {3}, which makes {4}.");
  public static final Line TOTAL = CODE.or("The {1} way is {2} {3}.");

  /** What marking gives when no corner has a clear run to the target. */
  static final int NO_MARK = -1;

  /** What may block the run from a corner to the target. */
  enum Sight {
    ALL_OBSTACLES,
    THIS_OBSTACLE
  }

  /** The corners on one side of the obstacle, before any is skipped. */
  record Way(Side side, List<Corner> corners) {
    Way leavingAt(Ring.Spot exit) {
      return new Way(
          side,
          Stream.concat(corners.stream(), Stream.of(new Corner("the exit", exit.at()))).toList());
    }
  }

  /**
   * A point of a way round.
   *
   * @param name its label on the map, such as "3"
   * @param phrase what the narration calls it, such as "corner 3"
   */
  public record Corner(String name, String phrase, Point at, boolean inside) {
    /** Makes a point that is not a corner of the ring, such as the tank. */
    Corner(String name, Point at) {
      this(name, name, at, false);
    }

    @Override
    public String toString() {
      return phrase;
    }
  }

  /** One way round, from the tank to the target. */
  public record Route(Side side, List<Corner> stops, double length) {
    public List<Point> points() {
      return stops.stream().map(Corner::at).toList();
    }
  }

  /**
   * Both ways round.
   *
   * @param byMarks whether the ways end at the marks B and C, rather than at the ring's point
   *     nearest the target
   */
  record Routes(Route clockwise, Route counterClockwise, boolean byMarks) {
    Route on(Side side) {
      return side == Side.CLOCKWISE ? clockwise : counterClockwise;
    }
  }

  private final AgentContext context;
  private final Target target;
  private final Ring.Spot contact;
  private final ClearanceTester tester;
  private final boolean metBefore;
  private final Corner tank;
  private final Corner goal;
  private final List<Corner> corners = new ArrayList<>();

  Detour(
      AgentContext context,
      Target target,
      Ring.Spot contact,
      ClearanceTester tester,
      boolean metBefore) {
    this.context = context;
    this.target = target;
    this.contact = contact;
    this.tester = tester;
    this.metBefore = metBefore;
    this.tank = new Corner("the tank", context.at());
    this.goal = new Corner(target.id(), target.at());
  }

  /** Whether the tank has met this ring since the target last moved. */
  boolean wasMetBefore() {
    return metBefore;
  }

  void trace() {
    Ring ring = contact.ring();
    context.step(
        TRACE,
        ring,
        context.radius() + Outlines.CLEARANCE,
        MapOutlines.wasTracedBefore(context, ring)
            ? "It was computed earlier, and is reused"
            : "It is computed now, and kept for next time");
    for (int number = 0; number < ring.size(); number++) {
      int index = contact.side() + 1 + number;
      Corner corner =
          new Corner(
              String.valueOf(number),
              "corner " + number,
              ring.corner(index),
              ring.isInsideCorner(index));
      corners.add(corner);
      context.step(
          CORNER,
          corner,
          "Corner " + number,
          corner.at(),
          corner.inside() ? ", an inside corner" : "");
    }
  }

  int markA() {
    return markRun(
        "A", "the last corner that the tank can reach, going on unbroken from corner 0", 0, 1);
  }

  int markB(Sight sight) {
    return markView("B", "the first corner with a clear run to the target", 0, 1, sight);
  }

  int markC(Sight sight) {
    return markView(
        "C", "the last corner with a clear run to the target", corners.size() - 1, -1, sight);
  }

  int markD() {
    int last = corners.size() - 1;
    return markRun(
        "D",
        "the first corner that the tank can reach, going back unbroken from corner " + last,
        last,
        -1);
  }

  /**
   * Marks the last of the unbroken row of corners that the tank can reach, and returns its number.
   * If the tank can reach none, that is the number before {@code first}.
   */
  private int markRun(String letter, String meaning, int first, int step) {
    context.step(MARK, letter, meaning);
    int index = first;
    while (exists(index)
        && test(tester.to(tank.at(), corners.get(index).at()), tank, corners.get(index))) {
      index += step;
    }
    return mark(letter, index - step, "the tank must go by the point where it met the outline");
  }

  /**
   * Marks the first corner, counting one way, from which the target can be reached, and returns its
   * number.
   */
  private int markView(String letter, String meaning, int first, int step, Sight sight) {
    boolean alone = sight == Sight.THIS_OBSTACLE;
    ClearanceTester lookout = alone ? tester.seeingOnly(contact.ring()) : tester;
    context.step(MARK, letter, meaning + (alone ? ", if this were the only obstacle" : ""));
    int index = first;
    while (exists(index)
        && !test(lookout.to(corners.get(index).at(), target), corners.get(index), goal)) {
      Cancellation.check();
      index += step;
    }
    return mark(letter, exists(index) ? index : NO_MARK, "the target is hidden from every corner");
  }

  private boolean test(ClearanceTester.Verdict way, Corner from, Corner to) {
    context.step(way.isOpen() ? CLEAR : BLOCKED, way.run(), from, to, way);
    return way.isOpen();
  }

  private int mark(String letter, int index, String whyNot) {
    if (exists(index)) {
      context.step(MARKED, corners.get(index), letter);
    } else {
      context.step(UNMARKED, letter, whyNot);
    }
    return index;
  }

  private boolean exists(int index) {
    return index >= 0 && index < corners.size();
  }

  /**
   * Returns where to leave a ring when the marks are no help. If the ring cuts the target off, the
   * exit needs a clear run to it.
   */
  Optional<Ring.Spot> findExit() {
    Ring ring = contact.ring();
    Ring.Spot nearest = ring.nearest(target.at());
    if (!ring.cutsOff(target.at()) || tester.to(nearest.at(), target).isOpen()) {
      context.step(
          NEAREST,
          nearest.at(),
          metBefore ? "It has met this ring before" : "There is no B or C",
          nearest.at());
      return Optional.of(nearest);
    }
    Optional<Corner> other =
        corners.stream().filter(corner -> tester.to(corner.at(), target).isOpen()).findFirst();
    other.ifPresent(corner -> context.step(NEAREST_CORNER, corner));
    return other.map(corner -> ring.nearest(corner.at()));
  }

  /**
   * Returns the number of the last corner before a spot, or -1 if the spot comes before corner 0.
   */
  int cornerBefore(Ring.Spot spot) {
    Point first = corners.get(0).at();
    boolean ahead =
        spot.side() == contact.side()
            && spot.at().distanceTo(first) <= contact.at().distanceTo(first);
    return ahead ? -1 : Math.floorMod(spot.side() - contact.side() - 1, corners.size());
  }

  Way counterClockwise(int a, int b) {
    return new Way(Side.COUNTER_CLOCKWISE, between(Math.min(a, b), b, 1));
  }

  Way clockwise(int d, int c) {
    return new Way(Side.CLOCKWISE, between(Math.max(d, c), c, -1));
  }

  /**
   * Returns the tank and then the corners from one number to another. A number off either end
   * stands for the point where the tank met the outline.
   */
  private List<Corner> between(int from, int to, int step) {
    List<Corner> way = new ArrayList<>(List.of(tank));
    for (int index = from; index != to + step; index += step) {
      way.add(exists(index) ? corners.get(index) : new Corner("the contact", contact.at()));
    }
    return way;
  }

  void beginSkipping(Side side, String which) {
    context.step(SKIP, side, which);
  }

  /** Whether a clear run to the next corner passes the last one that was kept. */
  boolean canSkipLast(List<Corner> kept, Corner next) {
    Cancellation.check();
    Corner middle = kept.get(kept.size() - 1);
    Corner before = kept.get(kept.size() - 2);
    ClearanceTester.Verdict past = tester.to(before.at(), next.at());
    context.step(past.isOpen() ? SKIPPED : KEPT, past.run(), middle, before, next, past);
    return past.isOpen();
  }

  Routes sum(List<Corner> counterClockwise, List<Corner> clockwise, boolean byMarks) {
    Route first = sum(Side.COUNTER_CLOCKWISE, counterClockwise);
    return new Routes(sum(Side.CLOCKWISE, clockwise), first, byMarks);
  }

  private Route sum(Side side, List<Corner> kept) {
    context.step(SUM, side);
    List<Corner> way = List.copyOf(Stream.concat(kept.stream(), Stream.of(goal)).toList());

    List<Double> legs = new ArrayList<>();
    double total = 0;
    for (int i = 1; i < way.size(); i++) {
      legs.add(EightWays.length(way.get(i - 1).at(), way.get(i).at()));
      total += legs.get(i - 1);
      context.step(
          LEG,
          new Route(side, way.subList(0, i + 1), total),
          way.get(i - 1),
          way.get(i),
          legs.get(i - 1),
          total);
    }
    Route route = new Route(side, way, total);
    context.step(TOTAL, route, side, new Sum(legs, total), total);
    return route;
  }

  /** The sum of a way's legs, which is written out only if it is shown. */
  private record Sum(List<Double> legs, double total) {
    @Override
    public String toString() {
      return legs.size() > 8
          ? legs.size() + " legs ="
          : legs.stream().map(Narration::exact).collect(Collectors.joining(" + "))
              + " "
              + Narration.sumSign(total, legs.stream().mapToDouble(leg -> leg).toArray());
    }
  }
}
