package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.sightline.world.Cancellation;
import org.sightline.world.Direction;
import org.sightline.world.Tiles;

/** A maze dug by a random depth-first walk between the tiles whose column and row are both odd. */
final class Maze {
  private Maze() {}

  static Tiles dig(int width, int height, Random random) {
    Tiles.Editor tiles = Tiles.filled(width, height, Tiles.WALL).edit();
    int[] trail = new int[(width / 2) * (height / 2)];
    int depth = 0;
    trail[depth++] = width + 1;
    tiles.set(1, 1, Tiles.GROUND);
    List<Direction> ways = new ArrayList<>();
    while (depth > 0) {
      Cancellation.check();
      int x = trail[depth - 1] % width;
      int y = trail[depth - 1] / width;
      ways.clear();
      for (int move = 0; move < 4; move++) {
        Direction way = Direction.of(move);
        int nextX = x + 2 * way.dx;
        int nextY = y + 2 * way.dy;
        boolean inside = nextX > 0 && nextY > 0 && nextX < width - 1 && nextY < height - 1;
        if (inside && tiles.cost(nextX, nextY) == Tiles.WALL) {
          ways.add(way);
        }
      }
      if (ways.isEmpty()) {
        depth--;
      } else {
        Direction way = ways.get(random.nextInt(ways.size()));
        tiles.set(x + way.dx, y + way.dy, Tiles.GROUND);
        tiles.set(x + 2 * way.dx, y + 2 * way.dy, Tiles.GROUND);
        trail[depth++] = (y + 2 * way.dy) * width + x + 2 * way.dx;
      }
    }
    return tiles.done();
  }
}
