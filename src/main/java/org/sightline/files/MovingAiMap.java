package org.sightline.files;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.sightline.files.TextFile.Line;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.TileRows;

/** Imports a {@code .map} of the Moving AI benchmarks. */
final class MovingAiMap {
  private static final List<String> HEADER = List.of("type", "height", "width", "map");

  // Water can be entered only from water, which no cost can express, so it is a wall.
  private static final String SYMBOLS = ".GSgs@OTWotw";
  private static final String MEANINGS = ".....#######";

  private final TextFile file;
  private final Iterator<Line> lines;
  private int width;
  private int height;
  private boolean hasWater;

  private MovingAiMap(TextFile file) {
    this.file = file;
    lines = file.lines();
  }

  static Imported read(TextFile file) throws BadInput {
    MovingAiMap map = new MovingAiMap(file);
    Scenario scenario = Scenario.of(map.rowsAfter(map.header()));
    return new Imported(scenario, map.hasWater ? List.of("Water is made wall.") : List.of());
  }

  /** Reads up to the line "map", and returns that line. */
  private Line header() throws BadInput {
    while (lines.hasNext()) {
      Line line = lines.next();
      String[] words = line.text().strip().split("\\s+", 2);
      String value = words.length > 1 ? words[1] : "";
      switch (words[0].toLowerCase(Locale.ROOT)) {
        case "type" -> {
          // Some generators write "unknown", which says no more than leaving the line out.
          if (!value.matches("(?i)octile|unknown")) {
            throw file.fault(line, "the type is " + Wording.quoted(value) + ", but must be octile");
          }
        }
        case "height" -> height = side(line, "height", value, height);
        case "width" -> width = side(line, "width", value, width);
        case "map" -> {
          if (width == 0 || height == 0) {
            throw file.fault(line, "the header gives no " + (height == 0 ? "height" : "width"));
          }
          return line;
        }
        default ->
            throw file.fault(
                line,
                Wording.quoted(words[0])
                    + " cannot begin a line of a Moving AI map's header; "
                    + Wording.advice(words[0], HEADER));
      }
    }
    throw file.faultAt(file.text().length(), "the file ends before the line \"map\" and its rows");
  }

  private int side(Line line, String name, String value, int earlier) throws BadInput {
    if (earlier != 0) {
      throw file.fault(line, "the " + name + " is given twice");
    }
    int side = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
    if (side < 1 || side > Limits.TILES_A_SIDE) {
      throw file.fault(
          line, Wording.notWhole("the " + name, Wording.quoted(value), 1, Limits.TILES_A_SIDE));
    }
    return side;
  }

  private Tiles rowsAfter(Line headerEnd) throws BadInput {
    TileRows rows =
        new TileRows(SYMBOLS, MEANINGS, "use . G or S for ground, @ O T or W for a wall");
    Line last = headerEnd;
    while (lines.hasNext()) {
      Line line = lines.next();
      if (rows.count() == height) {
        throw file.fault(line, "there are more rows than the height of " + height);
      }
      rows.add(line.text(), (x, cause) -> new BadInput(file.name(), line.number(), x + 1, cause));
      if (line.text().length() != width) {
        String tiles = Wording.count(line.text().length(), "tile");
        throw file.fault(line, "row 1 has " + tiles + ", but the width is " + width);
      }
      last = line;
      hasWater |= line.text().indexOf('W') >= 0 || line.text().indexOf('w') >= 0;
    }
    if (rows.count() < height) {
      String found = Wording.count(rows.count(), "row");
      throw file.fault(last, "the map ends after " + found + ", but its height is " + height);
    }
    return rows.tiles();
  }
}
