package org.sightline.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The map's ground and walls. Immutable; an edited copy shares the rows that did not change. */
public final class Tiles {
  /** The cost that stands for a wall. Ground costs from 1 to {@link #HIGHEST_COST}. */
  public static final int WALL = 0;

  public static final int GROUND = 1;
  public static final int HIGHEST_COST = 9;

  /** A tile's symbol in a file, by its cost. */
  public static final String SYMBOLS = "#.23456789";

  /** The tiles of a scenario that has only a graph. */
  public static final Tiles NONE = filled(0, 1, GROUND);

  private final byte[][] rows;
  private volatile @Nullable Integer highestCost;

  private Tiles(byte[][] rows) {
    this.rows = rows;
  }

  public static Tiles filled(int width, int height, int cost) {
    byte[] row = new byte[width];
    Arrays.fill(row, (byte) cost);
    byte[][] rows = new byte[height][];
    Arrays.fill(rows, row);
    return new Tiles(rows);
  }

  /** Makes tiles from rows of {@link #SYMBOLS}, which must all have one length. */
  public static Tiles of(List<String> rows) {
    Editor tiles = filled(rows.get(0).length(), rows.size(), GROUND).edit();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(0).length(); x++) {
        tiles.set(x, y, SYMBOLS.indexOf(rows.get(y).charAt(x)));
      }
    }
    return tiles.done();
  }

  public int width() {
    return rows[0].length;
  }

  public int height() {
    return rows.length;
  }

  public boolean contains(int x, int y) {
    return x >= 0 && y >= 0 && x < width() && y < height();
  }

  /** The cost of entering a tile. Everything off the map is {@link #WALL}. */
  public int cost(int x, int y) {
    return contains(x, y) ? rows[y][x] : WALL;
  }

  public boolean isWall(int x, int y) {
    return cost(x, y) == WALL;
  }

  public boolean hasCostlyGround() {
    return highestCost() > GROUND;
  }

  /** The cost of the costliest ground, or {@link #GROUND} if there is none. */
  public int highestCost() {
    Integer known = highestCost;
    if (known == null) {
      known = Stream.of(rows).mapToInt(Tiles::highestCost).max().orElse(GROUND);
      highestCost = known;
    }
    return known;
  }

  private static int highestCost(byte[] row) {
    int highest = GROUND;
    for (byte cost : row) {
      highest = Math.max(highest, cost);
    }
    return highest;
  }

  /** Returns a copy in which all ground costs 1. */
  public Tiles levelled() {
    return hasCostlyGround()
        ? of(IntStream.range(0, height()).mapToObj(y -> row(y).replaceAll("\\d", ".")).toList())
        : this;
  }

  /** Returns one row, written in {@link #SYMBOLS}. */
  public String row(int y) {
    StringBuilder row = new StringBuilder(width());
    for (byte cost : rows[y]) {
      row.append(SYMBOLS.charAt(cost));
    }
    return row.toString();
  }

  public Editor edit() {
    return new Editor(rows);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tiles tiles && Arrays.deepEquals(rows, tiles.rows);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(rows);
  }

  @Override
  public String toString() {
    return IntStream.range(0, height()).mapToObj(this::row).collect(Collectors.joining("\n"));
  }

  /** Collects changes, copying a row when it is first written to. */
  public static final class Editor {
    private final byte[][] rows;
    private final BitSet copied = new BitSet();

    private Editor(byte[][] original) {
      rows = original.clone();
    }

    public int cost(int x, int y) {
      return rows[y][x];
    }

    public void set(int x, int y, int cost) {
      if (cost < WALL || cost > HIGHEST_COST) {
        throw new IllegalArgumentException("No tile costs " + cost);
      }
      if (rows[y][x] == cost) {
        return;
      }
      if (!copied.get(y)) {
        rows[y] = rows[y].clone();
        copied.set(y);
      }
      rows[y][x] = (byte) cost;
    }

    public Tiles done() {
      copied.clear();
      return new Tiles(rows.clone());
    }
  }
}
