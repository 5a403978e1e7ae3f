package org.sightline.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ties;
import org.sightline.world.graph.Neighbours;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** One search of the scenario's graph, which has a lane of the timeline as a tank does. */
@SettingsRecord
public record GraphSearch(
    @Setting(label = "Id", help = "The name of its lane.") String id,
    @Setting(
            label = "Algorithm",
            help = "The search, which may be any but jps, theta, dstar-lite, hpa and polyanya.")
        Algorithm algorithm,
    @Setting(
            label = "Heuristic",
            help =
                "Automatic is each node's own h. Landmarks measures true costs beforehand. Any"
                    + " other name, or a formula in dx and dy, goes by the pixels from a node to"
                    + " the nearest goal.",
            absent = "automatic")
        @Nullable Estimate heuristic,
    @Setting(
            label = "Landmarks",
            help = Pathfind.LANDMARKS_HELP,
            min = 1,
            max = Pathfind.MOST_LANDMARKS,
            absent = "automatic")
        @Nullable Integer landmarks,
    @Setting(label = "Placed", help = Pathfind.LANDMARKS_AT_HELP, unit = "px")
        List<Point> landmarksAt,
    @Setting(label = "Weight", help = Pathfind.WEIGHT_HELP, min = 0, max = 100) double weight,
    @Setting(label = "Ties", help = Pathfind.TIES_HELP) Ties ties,
    @Setting(
            label = "Neighbours",
            help =
                "The order in which a node's neighbours are tried: by name, or as their edges were"
                    + " listed or drawn.")
        Neighbours neighbours,
    @Setting(label = "Reopen", help = Pathfind.REOPEN_HELP) boolean reopen,
    @Setting(label = "Tree search", help = Pathfind.TREE_HELP) boolean tree,
    @Setting(label = "Nearest", help = Pathfind.NEAREST_HELP) boolean nearest)
    implements Item, GraphSearchSettings {
  public static final GraphSearch DEFAULTS = of("search", Pathfind.DEFAULTS);

  public GraphSearch {
    landmarksAt = List.copyOf(landmarksAt);
  }

  @Override
  public Optional<Key> offered(Key key) {
    return options().offered(key);
  }

  /** Makes a search from those of a tank's settings that mean something on a graph. */
  public static GraphSearch of(String id, Pathfind options) {
    return new GraphSearch(
        id,
        options.algorithm(),
        options.heuristic(),
        options.landmarks(),
        options.landmarksAt(),
        options.weight(),
        options.ties(),
        Neighbours.NAME,
        options.reopen(),
        options.tree(),
        options.nearest());
  }

  public Pathfind options() {
    return Pathfind.DEFAULTS
        .withAlgorithm(algorithm)
        .withHeuristic(heuristic)
        .withLandmarks(landmarks)
        .withLandmarksAt(landmarksAt)
        .withWeight(weight)
        .withTies(ties)
        .withReopen(reopen)
        .withTree(tree)
        .withNearest(nearest);
  }
}
