package org.sightline.session.edit;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.world.Cancellation;
import org.sightline.world.Tiles;

/** Splits the map in two until each part holds one room, and joins the halves of every split. */
final class Rooms {
  private static final int SMALLEST_PLOT = 4;
  private static final int LARGEST_PLOT = 10;
  private static final int SMALLEST_ROOM = 3;

  private final Tiles rock;
  private final Tiles.Editor tiles;
  private final Random random;

  private Rooms(Tiles rock, Random random) {
    this.rock = rock;
    this.tiles = rock.edit();
    this.random = random;
  }

  static Tiles dig(int width, int height, Random random) {
    Rooms rooms = new Rooms(Tiles.filled(width, height, Tiles.WALL), random);
    rooms.divide(new Block(1, 1, width - 2, height - 2));
    return rooms.tiles.done();
  }

  /** Returns the rooms of the plot, all joined to each other. */
  private List<Cell> divide(Block plot) {
    Cancellation.check();
    int length = Math.max(plot.width(), plot.height());
    if (length <= LARGEST_PLOT) {
      return List.of(room(plot));
    }
    // A column or row of wall is left between the halves.
    int margin = Math.max(SMALLEST_PLOT, length / 3);
    int cut = margin + random.nextInt(length - 2 * margin);
    boolean wide = plot.width() == length;
    int x = plot.left() + cut;
    int y = plot.top() + cut;
    List<Cell> first =
        divide(
            new Block(
                plot.left(),
                plot.top(),
                wide ? x - 1 : plot.right(),
                wide ? plot.bottom() : y - 1));
    List<Cell> second =
        divide(
            new Block(
                wide ? x + 1 : plot.left(),
                wide ? plot.top() : y + 1,
                plot.right(),
                plot.bottom()));
    Cell to = nearest(second, first.get(random.nextInt(first.size())));
    corridor(nearest(first, to), to);
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private Cell room(Block plot) {
    int width = side(plot.width());
    int height = side(plot.height());
    int left = plot.left() + random.nextInt(plot.width() - width + 1);
    int top = plot.top() + random.nextInt(plot.height() - height + 1);
    new Block(left, top, left + width - 1, top + height - 1).paint(rock, tiles, Tiles.GROUND);
    return new Cell(left + width / 2, top + height / 2);
  }

  private int side(int most) {
    return Math.max(SMALLEST_ROOM, most - random.nextInt(3));
  }

  private static Cell nearest(List<Cell> rooms, Cell to) {
    return Collections.min(
        rooms,
        Comparator.comparingInt(room -> Math.abs(room.x() - to.x()) + Math.abs(room.y() - to.y())));
  }

  private void corridor(Cell from, Cell to) {
    Cell bend = random.nextBoolean() ? new Cell(from.x(), to.y()) : new Cell(to.x(), from.y());
    Block.between(from, bend).paint(rock, tiles, Tiles.GROUND);
    Block.between(bend, to).paint(rock, tiles, Tiles.GROUND);
  }
}
