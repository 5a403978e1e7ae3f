package org.sightline.files;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.sightline.api.Cell;
import org.sightline.world.Item;
import org.sightline.world.Limits;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.TileRows;

/**
 * Imports rows of 0 and 1, or of . and #, as they are typed, printed or saved from a spreadsheet.
 */
final class PlainGrid {
  private static final String SYMBOLS = "01.#SsGg";
  private static final String MEANINGS = ".#.#....";

  /** What may stand between and round the tiles. */
  private static final Pattern PUNCTUATION = Pattern.compile("[\\s,;|\"'\\[\\]{}()]");

  private PlainGrid() {}

  static Imported read(TextFile file) throws BadInput {
    TileRows rows =
        new TileRows(
            SYMBOLS,
            MEANINGS,
            "use 0 or . for ground, 1 or # for a wall, S for the start and G for the goal. A table"
                + " of edges begins with a header, such as from,to,cost");
    Map<Character, Cell> ends = new TreeMap<>();
    for (Iterator<TextFile.Line> lines = file.lines(); lines.hasNext(); ) {
      TextFile.Line line = lines.next();
      String row = PUNCTUATION.matcher(line.text()).replaceAll("");
      if (row.isEmpty() || (rows.count() == 0 && row.equalsIgnoreCase("sep="))) {
        continue;
      }
      if (rows.count() == Limits.TILES_A_SIDE) {
        throw file.fault(line, Wording.tooMany("rows", Limits.TILES_A_SIDE));
      }
      rows.add(row, (x, cause) -> file.fault(line, cause));
      requireOneEach(file, line);
      for (char end : "SG".toCharArray()) {
        int x = row.toUpperCase(Locale.ROOT).indexOf(end);
        if (x >= 0) {
          ends.putIfAbsent(end, new Cell(x, rows.count() - 1));
        }
      }
    }
    if (rows.count() == 0) {
      throw new BadInput(file.name(), "the file has no rows of tiles");
    }
    Scenario map = Scenario.of(rows.tiles());
    List<Item> agents = new ArrayList<>();
    ends.forEach(
        (end, cell) ->
            agents.add(
                end == 'S'
                    ? Tank.of("t1", map.centreOf(cell), Pathfind.DEFAULTS)
                    : Player.of("p1", map.centreOf(cell))));
    return Imported.checked(
        file.name(),
        map.withItems(agents),
        StringUtils.containsAny(file.text(), "01")
            ? List.of("1 is taken as a wall, and 0 as ground.")
            : List.of());
  }

  /**
   * Refuses a row of separated values unless each value is one tile. In "0,10,,1" the 10 is not two
   * tiles, and the gap is no tile.
   */
  private static void requireOneEach(TextFile file, TextFile.Line line) throws BadInput {
    String[] cells = line.text().split("[,;]", 0);
    for (int x = 0; x < cells.length && cells.length > 1; x++) {
      String cell = PUNCTUATION.matcher(cells[x]).replaceAll("");
      if (cell.length() != 1) {
        throw file.fault(
            line,
            "column "
                + (x + 1)
                + (cell.isEmpty() ? " is empty" : " has " + Wording.quoted(cell))
                + ", but must be one tile: 0 or . for ground, 1 or # for a wall");
      }
    }
  }
}
