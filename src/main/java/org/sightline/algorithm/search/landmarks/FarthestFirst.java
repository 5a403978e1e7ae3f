package org.sightline.algorithm.search.landmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.work.Progress;

/**
 * Chooses landmarks, each as far as possible from those before. A landmark gives a good h when it
 * lies behind the start or beyond the goal, so the edges and dead ends of a map are good places.
 */
public final class FarthestFirst {
  public static final Listing CODE = new Listing("choose landmarks");

  private static final Line BEGIN =
      CODE.step(
          "once for the map, before any search",
          "Before the search, choose {0}. This is done once, and serves every search until the map"
              + " changes.{1}");
  private static final Line PLACED =
      CODE.text("until there are enough landmarks")
          .step("  if one was put by hand: use it", "{1} is at {0}, where it was put by hand.");
  private static final Line FIRST =
      CODE.step(
          "  if none yet: the farthest from anywhere",
          "No landmark is in this region yet, so begin anywhere: at {2}. The farthest {4} from"
              + " there is {0}, at a cost of {3}, so that is {1}.");
  private static final Line FARTHEST =
      CODE.step(
          "  else the farthest from its nearest landmark",
          "{1} goes to {0}. Its nearest landmark is a cost of {2} away{4}, and no other {3} is"
              + " farther from one.");
  private static final Line MEASURE =
      CODE.step(
          "  store its true costs, by Dijkstra",
          "Dijkstra's algorithm expands {2} to find the true cost from {1} to every {3} that it can"
              + " reach.");
  private static final Line MEASURE_BOTH_WAYS =
      CODE.or(
          "Costs differ by direction here, so Dijkstra's algorithm runs twice, from {1} and toward"
              + " it, and expands {2}.");
  private static final Line DONE =
      CODE.step(
          "h = the largest difference of two costs",
          "The tables took {0}. By the triangle inequality, the way from a {1} to the goal costs at"
              + " least the difference of their costs from a landmark.{2}");

  private final Sites sites;
  private final Surveyor surveyor;
  private final Recorder recorder;
  private final Regions regions;
  private final List<Landmark> landmarks = new ArrayList<>();

  /** How far each node is from the nearest landmark of its region. A landmark itself has -1. */
  private final long[] gaps;

  FarthestFirst(Sites sites, Surveyor surveyor, Recorder recorder) {
    this.sites = sites;
    this.surveyor = surveyor;
    this.recorder = recorder;
    regions = new Regions(sites);
    gaps = new long[sites.graph().size()];
    Arrays.fill(gaps, Long.MAX_VALUE);
  }

  /**
   * Returns {@code count} landmarks, which is no more than there are nodes.
   *
   * @param placed the different nodes on which the first landmarks have been put by hand
   * @param remark why there are fewer than were asked for, or the empty string
   */
  List<Landmark> choose(int count, int[] placed, String remark) {
    recorder.step(BEGIN, Narration.count(count, "landmark"), remark);
    while (landmarks.size() < count) {
      Progress.reached("Measuring from landmarks", landmarks.size(), count);
      int region = regions.neediest();
      int node;
      if (landmarks.size() < placed.length) {
        node = placed[landmarks.size()];
        recorder.step(PLACED, sites.place(node), nextName());
      } else if (!regions.hasLandmark(region)) {
        Landmark anywhere = surveyor.measure(regions.firstNodeOf(region));
        node = farthestIn(region, anywhere::apart);
        recorder.step(
            FIRST,
            sites.place(node),
            nextName(),
            sites.place(anywhere.node()),
            sites.shown(anywhere.apart(node)),
            sites.noun());
      } else {
        node = farthestIn(region, other -> gaps[other]);
        recorder.step(
            FARTHEST,
            sites.place(node),
            nextName(),
            sites.shown(gaps[node]),
            sites.noun(),
            sites.isSymmetric() ? "" : " (the mean of there and back)");
      }
      Landmark landmark = surveyor.measure(node);
      recorder.step(
          sites.isSymmetric() ? MEASURE : MEASURE_BOTH_WAYS,
          sites.place(node),
          nextName(),
          Narration.count(landmark.expanded(), sites.noun()),
          sites.noun());
      add(landmark);
    }
    Progress.reached("Measuring from landmarks", count, count);
    recorder.step(
        DONE,
        Narration.count(surveyor.expanded(), "expansion"),
        sites.noun(),
        count > GoalBounds.MOST_ACTIVE
            ? " In each search, the "
                + GoalBounds.MOST_ACTIVE
                + " that give the start the highest h are active."
            : "");
    return List.copyOf(landmarks);
  }

  private int farthestIn(int region, IntToLongFunction distance) {
    int farthest = regions.firstNodeOf(region);
    for (int node = farthest; node < gaps.length; node++) {
      if (regions.contains(region, node)
          && distance.applyAsLong(node) > distance.applyAsLong(farthest)) {
        farthest = node;
      }
    }
    return farthest;
  }

  private void add(Landmark landmark) {
    landmarks.add(landmark);
    int region = regions.addLandmark(landmark.node());
    for (int node = 0; node < gaps.length; node++) {
      if (regions.contains(region, node)) {
        gaps[node] = Math.min(gaps[node], landmark.apart(node));
      }
    }
    gaps[landmark.node()] = -1;
  }

  private String nextName() {
    return Landmarks.name(landmarks.size());
  }
}
