package org.sightline.algorithm.search.nearest;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;

/**
 * Chooses where to go when a goal has no route: the reachable place that is nearest the goal in a
 * straight line. Of places that are equally near, the first listed wins, which is the cheapest to
 * reach.
 */
public final class NearestPlace {
  private static final Listing CODE = new Listing("nearest place");
  public static final Line LIST =
      CODE.step(
          "list the places in reach, cheapest first",
          "From the start, {1} can be reached. The first, {2}, is {3} from the goal in a straight"
              + " line.");
  public static final Line LIST_POINTS =
      CODE.or(
          "Each part of the graph that can be reached offers its point nearest the goal: {1} in"
              + " all. The first, {2}, is {3} from the goal.");
  public static final Line NEARER =
      CODE.text("for each place")
          .step(
              "  if it is nearer the goal: keep it",
              "{1} is {2} from the goal, which is nearer than {3}, so it is the best so far.");
  public static final Line TIE =
      CODE.step(
          "  if it is only as near: pass it by",
          "{1} is also {2} from the goal, but is no cheaper to reach, so {3} stays the best.");
  public static final Line CHOSEN =
      CODE.step(
          "the place kept is the nearest",
          "No place in reach is nearer the goal than {1}, which is {2} from it.");
  public static final Line WAY =
      CODE.step(
          "take the cheapest way to it",
          "The way to {1} is known from the listing, and costs {2}.");

  /** Distances that differ by less than this many pixels are equal. */
  private static final double EQUAL = 1e-6;

  /** A place in reach, by its index in the list. */
  public record Candidate(Reach reach, int index) {
    public Object place() {
      return reach.place().apply(index);
    }

    public Point position() {
      return reach.position().apply(index);
    }

    public double distance() {
      return reach.distance(position());
    }

    public String distanceInWords() {
      return reach.words(distance());
    }

    public boolean isNearerThan(Candidate other) {
      return distance() < other.distance() - EQUAL;
    }
  }

  /**
   * What a step is about: the place that it looks at, and the best place after it.
   *
   * @param way empty until the last step
   */
  public record State(Candidate tried, Candidate best, List<Point> way) {
    State(Candidate tried, Candidate best) {
      this(tried, best, List.of());
    }
  }

  private NearestPlace() {}

  public static Candidate choose(Reach reach, Recorder recorder) {
    Candidate best = new Candidate(reach, 0);
    boolean byCost = reach.kind() != Reach.Kind.POINT;
    recorder.step(
        byCost ? LIST : LIST_POINTS,
        new State(best, best),
        Narration.count(reach.size(), reach.noun()),
        best.place(),
        best.distanceInWords());
    for (int index = 1; index < reach.size(); index++) {
      Candidate tried = new Candidate(reach, index);
      if (tried.isNearerThan(best)) {
        tell(recorder, NEARER, new State(tried, tried), best);
        best = tried;
      } else if (byCost && !best.isNearerThan(tried)) {
        tell(recorder, TIE, new State(tried, best), best);
      }
    }
    tell(recorder, CHOSEN, new State(best, best), best);
    return best;
  }

  /** Records the way that the listing has found to the chosen place. */
  static void take(Candidate best, List<Point> way, double cost, Recorder recorder) {
    recorder.step(WAY, new State(best, best, way), best.place(), cost);
  }

  private static void tell(Recorder recorder, Line line, State state, Candidate before) {
    if (recorder.isOn()) {
      Candidate tried = state.tried();
      recorder.step(line, state, tried.place(), tried.distanceInWords(), before.place());
    }
  }
}
