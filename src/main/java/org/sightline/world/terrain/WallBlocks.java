package org.sightline.world.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.world.Cancellation;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** The walls and shut doors as few rectangles: runs along a row, stacked where they match. */
public final class WallBlocks {
  private WallBlocks() {}

  public static List<Box> of(Scenario scenario) {
    Tiles tiles = ShutDoors.asWalls(scenario);
    double size = scenario.tileSize();
    List<Box> blocks = new ArrayList<>();
    // For each column, the last block that began in it.
    int[] lastAt = new int[tiles.width()];
    Arrays.fill(lastAt, -1);
    for (int y = 0; y < tiles.height(); y++) {
      Cancellation.check();
      for (int x = 0; x < tiles.width(); x++) {
        int first = x;
        while (x < tiles.width() && tiles.isWall(x, y)) {
          x++;
        }
        if (x == first) {
          continue;
        }
        Box above = lastAt[first] < 0 ? null : blocks.get(lastAt[first]);
        if (above != null && above.right() == x * size && above.bottom() == y * size) {
          blocks.set(
              lastAt[first], new Box(above.left(), above.top(), above.right(), (y + 1) * size));
        } else {
          lastAt[first] = blocks.size();
          blocks.add(new Box(first * size, y * size, x * size, (y + 1) * size));
        }
      }
    }
    return blocks;
  }
}
