package org.sightline.world.recording;

import java.util.List;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Tiles;

/** The map that a game gives, or a change to it. */
public sealed interface WallChange {
  record AllTiles(Tiles tiles) implements WallChange {}

  /** One tile, by the game's column and row. */
  record OneTile(Cell cell, int cost) implements WallChange {}

  /** All the polygons, in the game's units. */
  record AllShapes(List<List<Point>> polygons) implements WallChange {}
}
