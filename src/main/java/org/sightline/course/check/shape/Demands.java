package org.sightline.course.check.shape;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.api.Cell;
import org.sightline.course.check.TestCase;
import org.sightline.world.Direction;
import org.sightline.world.Tiles;

/**
 * What a learner's function takes for granted about its map.
 *
 * @param size the one size that it takes, as columns and rows; null if it takes any
 * @param isBordered whether it needs walls all round, since it never tests for the edge
 * @param isCornerToCorner whether it always searches from the top left to the bottom right
 */
record Demands(
    @Nullable Cell size, boolean isSquare, boolean isBordered, boolean isCornerToCorner) {
  static final Demands NONE = new Demands(null, false, false, false);

  Demands sized(@Nullable Cell only, boolean square) {
    return new Demands(only, square, isBordered, isCornerToCorner);
  }

  Demands bordered() {
    return new Demands(size, isSquare, true, isCornerToCorner);
  }

  Demands cornerToCorner() {
    return new Demands(size, isSquare, isBordered, true);
  }

  /**
   * Returns a search as near to this one as the function can make. A search that it can make stays
   * as it is.
   */
  TestCase posed(TestCase search) {
    TestCase posed = search;
    if (isCornerToCorner) {
      // Walls beside the map would shut the corner off, so the map is filled out with ground.
      Cell whole = sizeFor(search.tiles());
      posed =
          resized(
              search,
              whole.x(),
              whole.y(),
              0,
              Tiles.GROUND,
              new Cell(0, 0),
              new Cell(whole.x() - 1, whole.y() - 1));
    } else if (size != null) {
      int margin = isBordered && !hasBorder(search.tiles()) ? 2 : 0;
      posed = search.croppedTo(size.x() - margin, size.y() - margin);
    }
    if (!isBordered || hasBorder(posed.tiles())) {
      return posed;
    }
    return resized(
        posed,
        posed.tiles().width() + 2,
        posed.tiles().height() + 2,
        1,
        Tiles.WALL,
        Direction.SOUTH_EAST.from(posed.start()),
        Direction.SOUTH_EAST.from(posed.goal()));
  }

  private static boolean hasBorder(Tiles tiles) {
    return IntStream.range(0, Math.max(tiles.width(), tiles.height()))
        .allMatch(
            i ->
                tiles.isWall(i, 0)
                    && tiles.isWall(i, tiles.height() - 1)
                    && tiles.isWall(0, i)
                    && tiles.isWall(tiles.width() - 1, i));
  }

  private static TestCase resized(
      TestCase search, int width, int height, int margin, int filling, Cell start, Cell goal) {
    Tiles.Editor tiles = Tiles.filled(width, height, filling).edit();
    for (int cell = 0; cell < width * height; cell++) {
      int x = cell % width;
      int y = cell / width;
      if (search.tiles().contains(x - margin, y - margin)) {
        tiles.set(x, y, search.tiles().cost(x - margin, y - margin));
      }
    }
    Stream.of(start, goal)
        .forEach(
            end ->
                tiles.set(end.x(), end.y(), Math.max(Tiles.GROUND, tiles.cost(end.x(), end.y()))));
    return new TestCase(tiles.done(), start, goal, search.rules(), search.use());
  }

  /** Returns the columns and rows of the table that a map is filled out to. */
  Cell sizeFor(Tiles tiles) {
    int side = Math.max(tiles.width(), tiles.height());
    return size != null
        ? size
        : isSquare ? new Cell(side, side) : new Cell(tiles.width(), tiles.height());
  }

  /** Says why the function cannot make this search, as the words that follow "It". */
  Optional<String> objectionTo(Trip trip) {
    Cell whole = sizeFor(trip.grid().scenario().tiles());
    if (whole.x() < trip.grid().width() || whole.y() < trip.grid().height()) {
      return Optional.of(
          "takes maps of " + whole.x() + " × " + whole.y() + " cells, and this map is larger");
    }
    boolean isAtCorners =
        trip.start().equals(new Cell(0, 0))
            && trip.goal().equals(new Cell(whole.x() - 1, whole.y() - 1));
    return isCornerToCorner && !isAtCorners
        ? Optional.of(
            "searches only from the top left to the bottom right"
                + (isSquare ? " of a square map" : ""))
        : Optional.empty();
  }

  /** Returns sentences that each end in a space, or nothing. */
  String sentences() {
    String filled =
        size != null
            ? "Each map is filled out to the program's " + size.x() + " × " + size.y() + " cells. "
            : isSquare
                ? "Each map is filled out to a square, since the program has one size for both"
                    + " sides. "
                : "";
    return filled
        + (isBordered
            ? "Each map has walls all round, since the program never tests for the edge. "
            : "")
        + (isCornerToCorner ? "Each search goes from the top left to the bottom right. " : "");
  }
}
