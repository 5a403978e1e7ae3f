package org.sightline.algorithm.search.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.api.Cell;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.work.Progress;

/**
 * A grid cut into square clusters. It depends only on the grid, and never on the hierarchies from
 * which it took clusters over. Immutable, so any thread may search it.
 */
public final class Hierarchy {
  /**
   * How a map is cut up.
   *
   * @param side the side of a cluster, in cells; the last row and column may be narrower
   * @param moves 4 or 8
   */
  public record Cut(int width, int height, int side, int moves) {
    private static final int SMALLEST_AUTOMATIC = 4;
    private static final int LARGEST_AUTOMATIC = 32;

    /**
     * Returns the cut that a search asks for. Larger clusters leave fewer entrances to search, but
     * take longer to build, so the automatic side grows slowly with the map.
     */
    public static Cut of(Tiles map, Pathfind options) {
      int automatic = (int) (1.5 * Math.sqrt(Math.max(map.width(), map.height())));
      return new Cut(
          map.width(),
          map.height(),
          Objects.requireNonNullElse(
              options.cluster(),
              Math.max(SMALLEST_AUTOMATIC, Math.min(LARGEST_AUTOMATIC, automatic))),
          options.moves());
    }

    int across() {
      return (width + side - 1) / side;
    }

    int clusters() {
      return across() * ((height + side - 1) / side);
    }

    Area area(int cluster) {
      int left = cluster % across() * side;
      int top = cluster / across() * side;
      return new Area(left, top, Math.min(side, width - left), Math.min(side, height - top));
    }
  }

  private final Cut cut;
  private final Cluster[] clusters;

  /** The index of a cell's cluster is the sum of these, which is quicker than dividing. */
  private final int[] ofColumn;

  private final int[] ofRow;
  private final Beforehand work;

  /**
   * Builds the clusters, except those that one of the {@code earlier} hierarchies has already.
   *
   * @throws TooManyEntrances before any cluster is built, if they could pass {@link
   *     Limits#CLUSTER_BYTES}
   */
  public Hierarchy(CellGrid grid, Cut cut, List<Hierarchy> earlier) {
    this.cut = cut;
    ofColumn = IntStream.range(0, cut.width()).map(x -> x / cut.side()).toArray();
    ofRow = IntStream.range(0, cut.height()).map(y -> y / cut.side() * cut.across()).toArray();
    List<Patch> patches = patchesOf(grid, cut);
    clusters = new Cluster[patches.size()];
    WayFinder finder = new WayFinder(cut.area(0).size());
    for (int i = 0; i < clusters.length; i++) {
      Patch patch = patches.get(i);
      Cluster kept = builtAlready(i, patch, earlier);
      clusters[i] = kept != null ? kept : new Cluster(grid, patch, finder);
      Progress.reached("Building the clusters", i + 1, clusters.length);
    }
    work =
        new Beforehand(
            Narration.count(clusters.length, "cluster"),
            sum(Cluster::expanded),
            sum(Cluster::bytes));
  }

  private static List<Patch> patchesOf(CellGrid grid, Cut cut) {
    List<Patch> patches = new ArrayList<>();
    long bytes = 0;
    for (int i = 0; i < cut.clusters(); i++) {
      Cancellation.check();
      Patch patch = new Patch(grid, cut.area(i), cut.moves());
      patches.add(patch);
      bytes += Cluster.mostBytes(patch);
      if (bytes > Limits.CLUSTER_BYTES) {
        throw new TooManyEntrances(cut.side());
      }
    }
    return patches;
  }

  private @Nullable Cluster builtAlready(int index, Patch patch, List<Hierarchy> earlier) {
    for (Hierarchy other : earlier) {
      if (other.cut.equals(cut) && other.clusters[index].patch().equals(patch)) {
        return other.clusters[index];
      }
    }
    return null;
  }

  public Cut cut() {
    return cut;
  }

  /** Returns the clusters, row by row. */
  public List<Cluster> clusters() {
    return Collections.unmodifiableList(Arrays.asList(clusters));
  }

  public Cluster clusterAt(int x, int y) {
    return clusters[ofRow[y] + ofColumn[x]];
  }

  public Cluster clusterAt(Cell cell) {
    return clusterAt(cell.x(), cell.y());
  }

  /** Returns the clusters that none of the earlier hierarchies has, and so had to be built. */
  public List<Cluster> rebuiltSince(List<Hierarchy> earlier) {
    return IntStream.range(0, clusters.length)
        .filter(i -> builtAlready(i, clusters[i].patch(), earlier) == null)
        .mapToObj(i -> clusters[i])
        .toList();
  }

  /** Returns the work of building every cluster, even if some were taken over. */
  public Beforehand work() {
    return work;
  }

  public long sum(ToLongFunction<Cluster> measure) {
    return Stream.of(clusters).mapToLong(measure).sum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hierarchy same
        && cut.equals(same.cut)
        && Arrays.equals(clusters, same.clusters);
  }

  @Override
  public int hashCode() {
    return Objects.hash(cut, work);
  }
}
