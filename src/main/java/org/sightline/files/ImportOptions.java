package org.sightline.files;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.files.graph.GraphOptions;
import org.sightline.files.squad.SquadOptions;
import org.sightline.files.tiled.TileIds;

/**
 * The user's choices for a map that can be read in more than one way. A choice that is null is left
 * to Sightline.
 *
 * @param walls the layers of a Tiled map whose tiles are all walls
 * @param wallTiles the ids of the Tiled tiles that are walls on any layer
 * @param objects the Tiled layers whose objects become shapes and paths
 * @param threshold in a picture, what is darker than this is wall; from 1 to 255
 * @param cellSize how many of a picture's pixels make a cell's side
 * @param squad the squad that a problem set becomes; with none, its first problem is posed alone
 */
public record ImportOptions(
    @Nullable List<String> walls,
    @Nullable TileIds wallTiles,
    @Nullable List<String> objects,
    @Nullable Integer threshold,
    @Nullable Integer cellSize,
    GraphOptions graph,
    @Nullable SquadOptions squad) {
  public static final ImportOptions USUAL = new ImportOptions(null, null, null, null, null);

  /** The choices for a Tiled map or a picture. */
  public ImportOptions(
      @Nullable List<String> walls,
      @Nullable TileIds wallTiles,
      @Nullable List<String> objects,
      @Nullable Integer threshold,
      @Nullable Integer cellSize) {
    this(walls, wallTiles, objects, threshold, cellSize, GraphOptions.USUAL, null);
  }

  public static ImportOptions of(GraphOptions graph) {
    return new ImportOptions(null, null, null, null, null, graph, null);
  }

  public static ImportOptions of(SquadOptions squad) {
    return new ImportOptions(null, null, null, null, null, GraphOptions.USUAL, squad);
  }
}
