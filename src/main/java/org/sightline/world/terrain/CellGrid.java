package org.sightline.world.terrain;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Direction;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/**
 * The map as a search sees it: which cells are open, what they cost, and the legal moves. Cells are
 * numbered row by row with a ring of walls round them, so a neighbour never needs a bounds check.
 */
public final class CellGrid {
  /** How many cells are open, and how many pairs of them have a move between them. */
  public record Census(int cells, long straight, long diagonal) {}

  private static final int INVERSE_BITS = 40;

  private final Scenario scenario;
  private final int stride;
  private final int[] offsets = new int[8];
  private final byte[] costs;
  private final byte[] legalMoves;

  /** Multiplying by this and shifting divides any cell's number by the stride, and is quicker. */
  private final long inverseStride;

  private final KeptTables tables = new KeptTables();
  private boolean squeezes;
  private volatile @Nullable JumpScans scans;
  private volatile @Nullable Census census;

  /** The grid for anything that is no wider than a tile. */
  public CellGrid(Scenario scenario) {
    this(scenario, new Obstacles(scenario), 0);
  }

  /** The grid for a body of this radius. */
  public CellGrid(Scenario scenario, Obstacles obstacles, double radius) {
    this.scenario = scenario;
    stride = width() + 2;
    inverseStride = (1L << INVERSE_BITS) / stride + 1;
    costs = new byte[stride * (height() + 2)];
    legalMoves = new byte[costs.length];
    for (int move = 0; move < 8; move++) {
      offsets[move] = Direction.of(move).dy * stride + Direction.of(move).dx;
    }
    Tiles tiles = ShutDoors.asWalls(scenario);
    boolean wide = radius > scenario.tileSize() / 2.0;
    for (int y = 0; y < height(); y++) {
      Cancellation.check();
      for (int x = 0; x < width(); x++) {
        int cost = tiles.cost(x, y);
        boolean tight =
            wide
                && cost != Tiles.WALL
                && !obstacles.fits(scenario.centreOf(new Cell(x, y)), radius);
        costs[index(x, y)] = (byte) (tight ? Tiles.WALL : cost);
      }
    }
    ShapeCover.forEachCell(
        scenario, obstacles.shapes().polygons(), (x, y) -> costs[index(x, y)] = Tiles.WALL);
    findLegalMoves();
    if (wide && !obstacles.shapePolygons().isEmpty()) {
      forbidSqueezes(obstacles, radius);
    }
  }

  private CellGrid(CellGrid truth, IntPredicate known) {
    scenario = truth.scenario;
    stride = truth.stride;
    inverseStride = truth.inverseStride;
    System.arraycopy(truth.offsets, 0, offsets, 0, offsets.length);
    costs = new byte[truth.size()];
    legalMoves = new byte[truth.size()];
    for (int y = 0; y < height(); y++) {
      for (int cell = index(0, y); cell < index(width(), y); cell++) {
        costs[cell] = known.test(cell) ? truth.costs[cell] : Tiles.GROUND;
      }
    }
    findLegalMoves();
    squeezes = truth.squeezes;
    for (int cell = 0; squeezes && cell < costs.length; cell++) {
      for (int move = 0; move < 8; move++) {
        if (canMove(cell, move)
            && !truth.canMove(cell, move)
            && known.test(cell)
            && known.test(neighbour(cell, move))) {
          legalMoves[cell] &= (byte) ~(1 << move);
        }
      }
    }
  }

  /**
   * The grid as it seems to someone who knows only some cells, and takes the rest for open ground.
   */
  public CellGrid asKnown(CellsAlong.CellTest known) {
    return new CellGrid(this, cell -> known.holds(x(cell), y(cell)));
  }

  private void findLegalMoves() {
    for (int cell = stride; cell < costs.length - stride; cell++) {
      if (isOpen(cell)) {
        int open = 0;
        for (int move = 0; move < 8; move++) {
          open |= isOpen(cell + offsets[move]) ? 1 << move : 0;
        }
        // Diagonal 4 + n lies between straight moves n and n + 1, and needs both.
        int straight = open & 0xF;
        int flanked = straight & (straight >> 1 | straight << 3);
        legalMoves[cell] = (byte) (straight | (open & flanked << 4));
      }
    }
  }

  /** A shape's corner can jut between two cells that both have room for a wide body. */
  private void forbidSqueezes(Obstacles obstacles, double radius) {
    for (int cell = 0; cell < costs.length; cell++) {
      Point from = scenario.centreOf(cell(cell));
      if (!isOpen(cell)
          || obstacles
              .shapes()
              .edgesNear(Box.around(from, radius + scenario.tileSize()))
              .isEmpty()) {
        continue;
      }
      Cancellation.check();
      for (int move = 0; move < 8; move++) {
        if (canMove(cell, move)
            && !obstacles.isClear(from, scenario.centreOf(cell(neighbour(cell, move))), radius)) {
          legalMoves[cell] &= (byte) ~(1 << move);
          squeezes = true;
        }
      }
    }
  }

  public Scenario scenario() {
    return scenario;
  }

  public int width() {
    return scenario.tiles().width();
  }

  public int height() {
    return scenario.tiles().height();
  }

  /** One more than the highest cell number. */
  public int size() {
    return costs.length;
  }

  /** How far apart the numbers of a cell and the one below it are. */
  public int stride() {
    return stride;
  }

  public int index(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  public int index(Cell cell) {
    return index(cell.x(), cell.y());
  }

  public int x(int cell) {
    return cell - (y(cell) + 1) * stride - 1;
  }

  public int y(int cell) {
    return (int) ((cell * inverseStride) >>> INVERSE_BITS) - 1;
  }

  public Cell cell(int cell) {
    return new Cell(x(cell), y(cell));
  }

  public boolean contains(Cell cell) {
    return scenario.tiles().contains(cell.x(), cell.y());
  }

  public boolean isOpen(Cell cell) {
    return contains(cell) && isOpen(index(cell));
  }

  public boolean isOpen(int cell) {
    return costs[cell] != Tiles.WALL;
  }

  /** Returns the cost of a cell's ground, by which a move into the cell is multiplied. */
  public int cost(int cell) {
    return costs[cell];
  }

  public int neighbour(int cell, int move) {
    return cell + offsets[move];
  }

  /** A bit for each legal move from a cell. */
  public int legalMoves(int cell) {
    return legalMoves[cell] & 0xFF;
  }

  /** Whether a shape forbids some move between two open cells. */
  public boolean hasSqueezes() {
    return squeezes;
  }

  /** Returns the tables for jump point search, which are built on the first call. */
  public JumpScans scans() {
    JumpScans built = scans;
    if (built == null) {
      built = new JumpScans(this);
      scans = built;
    }
    return built;
  }

  public boolean canMove(int cell, int move) {
    return (legalMoves[cell] >> move & 1) != 0;
  }

  /** Returns why a cell is not open, in words that follow "(3, 4) is", such as "a wall". */
  public String whyClosed(Cell cell) {
    if (!contains(cell)) {
      return "off the map";
    }
    if (scenario.tiles().isWall(cell.x(), cell.y())) {
      return "a wall";
    }
    Optional<Door> door = ShutDoors.at(scenario, cell);
    if (door.isPresent()) {
      return "part of the shut door \"" + door.get().id() + "\"";
    }
    Polygon square = Jts.polygon(scenario.boxOf(cell).grown(-ShapeCover.GRAZE).corners());
    return scenario.shapes().stream()
        .filter(shape -> Jts.polygon(shape.points()).intersects(square))
        .map(shape -> "covered by the shape \"" + shape.id() + "\"")
        .findFirst()
        .orElse(
            MeshOutside.of(scenario).polygons().stream().anyMatch(square::intersects)
                ? "off the mesh"
                : "too tight for the tank's body");
  }

  /** Returns the numbers of open cells and of moves, which are counted on the first call. */
  public Census census() {
    Census known = census;
    if (known == null) {
      int open = 0;
      long straight = 0;
      long diagonal = 0;
      for (int cell = 0; cell < costs.length; cell++) {
        open += isOpen(cell) ? 1 : 0;
        straight += Integer.bitCount(legalMoves(cell) & 0xF);
        diagonal += Integer.bitCount(legalMoves(cell) >> 4);
      }
      known = new Census(open, straight / 2, diagonal / 2);
      census = known;
    }
    return known;
  }

  /**
   * Returns a table that is worked out from this grid, such as the costs from landmarks, making it
   * if it is not one of the last few asked for. A grid never changes, so no table goes stale.
   */
  public <T> T kept(Object key, Class<T> type, Supplier<T> make) {
    return tables.get(key, type, make);
  }
}
