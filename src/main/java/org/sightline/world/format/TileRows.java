package org.sightline.world.format;

import java.util.ArrayList;
import java.util.List;
import org.sightline.world.Limits;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;

/** Collects a map that is written as rows of symbols, and checks each row as it comes. */
public final class TileRows {
  /** Makes the error for a fault at tile {@code x} of a row. */
  public interface Place {
    BadInput fault(int x, String cause);
  }

  private final String symbols;
  private final String meanings;
  private final String advice;
  private final List<String> rows = new ArrayList<>();

  /**
   * Starts a map with no rows.
   *
   * @param symbols the symbols that the format allows
   * @param meanings what each of those symbols stands for, in {@link Tiles#SYMBOLS}
   * @param advice what to tell someone who used another symbol
   */
  public TileRows(String symbols, String meanings, String advice) {
    this.symbols = symbols;
    this.meanings = meanings;
    this.advice = advice;
  }

  /** Starts a map that is written as a scenario's tiles are. */
  public static TileRows ofScenario() {
    return new TileRows(Tiles.SYMBOLS, Tiles.SYMBOLS, "use . or 2 to 9 for ground, # for a wall");
  }

  public void add(String row, Place place) throws BadInput {
    String name = "row " + (rows.size() + 1);
    if (row.isEmpty()) {
      throw place.fault(0, name + " is empty");
    }
    String length = name + " has " + Wording.count(row.length(), "tile");
    if (row.length() > Limits.TILES_A_SIDE) {
      throw place.fault(0, length + ", and the limit is " + Limits.TILES_A_SIDE);
    }
    char[] tiles = new char[row.length()];
    for (int x = 0; x < tiles.length; x++) {
      int symbol = symbols.indexOf(row.charAt(x));
      if (symbol < 0) {
        String found = Wording.quoted(Character.toString(row.codePointAt(x)));
        throw place.fault(x, name + " has " + found + ", which is not a tile; " + advice);
      }
      tiles[x] = meanings.charAt(symbol);
    }
    if (!rows.isEmpty() && tiles.length != rows.get(0).length()) {
      throw place.fault(0, length + ", but row 1 has " + rows.get(0).length());
    }
    rows.add(new String(tiles));
  }

  public int count() {
    return rows.size();
  }

  public Tiles tiles() {
    return Tiles.of(rows);
  }
}
