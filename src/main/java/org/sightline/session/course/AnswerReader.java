package org.sightline.session.course;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.scene.picture.Nodes;
import org.sightline.session.course.Unreadable.Field;
import org.sightline.session.properties.Numbers;
import org.sightline.session.properties.Refusal;
import org.sightline.simulation.Moment;
import org.sightline.world.Wording;

/**
 * Reads a typed answer as a place of the map shown and its numbers, or says why it cannot be read.
 */
record AnswerReader(Moment moment, Optional<Nodes> nodes) {
  private static final Pattern CELL =
      Pattern.compile("[(\\[]?\\s*(-?\\d{1,9})\\s*[,; ]\\s*(-?\\d{1,9})\\s*[)\\]]?");
  private static final double LARGEST_NUMBER = 1e15;

  /** Whether the places that are asked for are nodes, and not cells. */
  boolean isOnGraph() {
    return nodes.isPresent();
  }

  Place place(String typed) throws Unreadable {
    String text = typed.strip();
    if (isOnGraph()) {
      return nodes
          .orElseThrow()
          .named(text)
          .orElseThrow(
              () ->
                  new Unreadable(
                      Field.PLACE,
                      (text.isEmpty() ? "" : "No node is named " + Wording.quoted(text) + ". ")
                          + "Click a node, or type its name."));
    }
    Matcher numbers = CELL.matcher(text);
    if (!numbers.matches()) {
      throw new Unreadable(
          Field.PLACE,
          (text.isEmpty() ? "" : Wording.quoted(text) + " is not a cell. ")
              + "Click a cell, or type its column and row, as in 2, 1.");
    }
    Cell cell = new Cell(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    requireOnMap(cell);
    return cell;
  }

  void requireOnMap(Place place) throws Unreadable {
    var tiles = moment.scenario().tiles();
    if (place instanceof Cell cell && !tiles.contains(cell.x(), cell.y())) {
      throw new Unreadable(
          Field.PLACE,
          cell
              + " is not on the map. Its columns are 0 to "
              + (tiles.width() - 1)
              + ", and its rows are 0 to "
              + (tiles.height() - 1)
              + ".");
    }
  }

  /** Reads g or f, with a decimal point or a decimal comma. */
  static double number(Field field, String typed) throws Unreadable {
    String name = field.name().toLowerCase(Locale.ROOT);
    if (typed.isBlank()) {
      throw new Unreadable(field, "Type a number for " + name + ".");
    }
    double number;
    try {
      number = Numbers.parse(typed, "");
    } catch (Refusal refusal) {
      throw new Unreadable(field, refusal.why() + ". Type " + name + " in digits, as in 7 or 2.5.");
    }
    if (Math.abs(number) > LARGEST_NUMBER) {
      throw new Unreadable(
          field, Wording.quoted(typed.strip()) + " is too large for " + name + ".");
    }
    return number;
  }
}
