package org.sightline.algorithm.search.landmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;

/**
 * Keeps the last few sets of landmarks of one map, within a limit on memory. Any thread may ask for
 * a set, and those that want one that is being made wait for it.
 */
public final class LandmarkStore {
  /** The most memory for the tables of one map. A map too large for it still gets one landmark. */
  public static final long MOST_BYTES = 256L << 20;

  /** Enough for every search of a comparison to have its own. */
  private static final int MOST_SETS = 4;

  private static final int MOST_AUTOMATIC = 16;

  private record Request(@Nullable Integer count, List<Point> placed) {}

  private final Sites sites;
  private final long mostBytes;
  private final int places;

  /** The set that was asked for longest ago comes first. */
  private final Map<Request, Landmarks> kept = new LinkedHashMap<>();

  /** Makes an empty store, whose tables may take {@code mostBytes}. */
  public LandmarkStore(Sites sites, long mostBytes) {
    this.sites = sites;
    this.mostBytes = mostBytes;
    places = (int) IntStream.range(0, sites.graph().size()).filter(sites::has).count();
  }

  /** Returns the landmarks that a search's settings ask for. */
  public synchronized Landmarks get(Pathfind options) {
    Request request = new Request(options.landmarks(), options.landmarksAt());
    Landmarks found = kept.remove(request);
    if (found == null) {
      found = choose(request);
      forgetUntilThereIsRoomFor(found.bytes());
    }
    kept.put(request, found);
    return found;
  }

  private Landmarks choose(Request request) {
    int[] placed =
        request.placed().stream()
            .limit(Pathfind.MOST_LANDMARKS)
            .mapToInt(sites::nearest)
            .distinct()
            .toArray();
    int wanted =
        Math.min(
            places,
            Objects.requireNonNullElse(
                request.count(), placed.length > 0 ? placed.length : automaticCount()));
    int count = (int) Math.min(wanted, Math.max(1, mostBytes / Landmarks.bytesEach(sites)));
    Surveyor surveyor =
        new Surveyor(sites, kept.values().stream().flatMap(set -> set.all().stream()).toList());
    Recorder recorder = Recorder.on();
    List<Landmark> chosen =
        new FarthestFirst(sites, surveyor, recorder)
            .choose(
                count,
                placed,
                count < wanted ? " More would take too much memory on a map of this size." : "");
    return new Landmarks(sites, chosen, recorder.trace(), surveyor.expanded());
  }

  /** A small map gets few landmarks, so that each can be followed. */
  private int automaticCount() {
    return Math.max(2, Math.min(MOST_AUTOMATIC, (int) Math.sqrt(places) / 4));
  }

  private void forgetUntilThereIsRoomFor(long bytes) {
    while (!kept.isEmpty()
        && (kept.size() >= MOST_SETS
            || bytes + kept.values().stream().mapToLong(Landmarks::bytes).sum() > mostBytes)) {
      kept.remove(kept.keySet().iterator().next());
    }
  }
}
