package org.sightline.files;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Item;
import org.sightline.world.Limits;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.TileRows;

/** Imports a {@code .lay} of the Berkeley Pacman projects. */
final class PacmanLayout {
  private static final String SYMBOLS = "% .oOPpGg1234";
  private static final String MEANINGS = "#............";
  private static final Pathfind FOUR_WAYS = Pathfind.DEFAULTS.withMoves(4);

  private PacmanLayout() {}

  static Imported read(TextFile file) throws BadInput {
    List<String> rows = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    TileRows tiles =
        new TileRows(
            SYMBOLS,
            MEANINGS,
            "use % for a wall, P for Pacman, G for a ghost, . or o for food, or a space");
    for (Iterator<TextFile.Line> lines = file.lines(); lines.hasNext(); ) {
      TextFile.Line line = lines.next();
      if (rows.size() == Limits.TILES_A_SIDE) {
        throw file.fault(line, Wording.tooMany("rows", Limits.TILES_A_SIDE));
      }
      // The first row sets the width, as in Berkeley's own reader. A row that is open at its right
      // end has lost its last spaces.
      int width = rows.isEmpty() ? line.text().length() : rows.get(0).length();
      String row =
          StringUtils.left(
              line.text().endsWith("%") ? line.text() : StringUtils.rightPad(line.text(), width),
              width);
      tiles.add(row, (x, cause) -> new BadInput(file.name(), line.number(), x + 1, cause));
      rows.add(row);
      if (!row.equals(line.text()) && remarks.isEmpty()) {
        remarks.add(
            "Line "
                + line.number()
                + (row.length() < line.text().length()
                    ? " is longer than the first, so its end is left out."
                    : " is short, so ground fills it out."));
      }
    }
    return peopled(file, Scenario.of(tiles.tiles()), rows, remarks);
  }

  /**
   * Adds the agents. Ghosts are tanks that chase Pacman. In a maze with no ghost and one piece of
   * food, Pacman is the tank and goes for the food.
   */
  private static Imported peopled(
      TextFile file, Scenario map, List<String> rows, List<String> remarks) throws BadInput {
    long food =
        rows.stream()
            .flatMapToInt(String::chars)
            .filter(symbol -> ".oO".indexOf(symbol) >= 0)
            .count();
    List<Point> pacmen = placesOf("Pp", map, rows);
    List<Point> ghosts = placesOf("Gg1234", map, rows);
    boolean maze = ghosts.isEmpty() && food == 1;
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < pacmen.size(); i++) {
      String id = "pacman" + (i == 0 ? "" : i + 1);
      items.add(maze ? Tank.of(id, pacmen.get(i), FOUR_WAYS) : Player.of(id, pacmen.get(i)));
    }
    IntStream.range(0, ghosts.size())
        .forEach(i -> items.add(Tank.of("ghost" + (i + 1), ghosts.get(i), FOUR_WAYS)));
    if (maze) {
      items.add(Player.of("food", placesOf(".oO", map, rows).get(0)));
    }
    if (items.size() > Limits.AGENTS) {
      throw new BadInput(file.name(), Wording.tooMany("ghosts and Pacmen", Limits.AGENTS));
    }
    if (pacmen.isEmpty()) {
      remarks.add("It has no Pacman.");
    }
    if (!maze && food > 0) {
      remarks.add("Left out food and capsules: " + food + ".");
    }
    return Imported.checked(file.name(), map.withItems(items), remarks);
  }

  private static List<Point> placesOf(String symbols, Scenario map, List<String> rows) {
    int width = map.tiles().width();
    return IntStream.range(0, width * rows.size())
        .filter(cell -> symbols.indexOf(rows.get(cell / width).charAt(cell % width)) >= 0)
        .limit(Limits.AGENTS + 1)
        .mapToObj(cell -> map.centreOf(new Cell(cell % width, cell / width)))
        .toList();
  }
}
