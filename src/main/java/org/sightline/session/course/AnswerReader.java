package org.sightline.session.course;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.course.Unreadable.Field;
import org.sightline.session.properties.Numbers;
import org.sightline.session.properties.Refusal;
import org.sightline.simulation.Moment;
import org.sightline.topic.navigation.PointSearchOverlay;
import org.sightline.world.format.Wording;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.NodeName;

/** Reads a typed answer as a place of the map shown and its numbers, or says why it is none. */
record AnswerReader(Moment moment) {
  private static final Pattern CELL =
      Pattern.compile("[(\\[]?\\s*(-?\\d{1,9})\\s*[,; ]\\s*(-?\\d{1,9})\\s*[)\\]]?");
  private static final double LARGEST_NUMBER = 1e15;

  /** Whether the places that are asked for are nodes, and not cells. */
  boolean isOnGraph() {
    return moment.scenario().searchesGraph() || PointSearchOverlay.queryOf(moment).isPresent();
  }

  Place place(String typed) throws Unreadable {
    String text = typed.strip();
    if (isOnGraph()) {
      return node(text)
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

  /** A node's name may be typed in any letter case, unless that leaves a choice. */
  private Optional<Place> node(String name) {
    PointQuery onMap = PointSearchOverlay.queryOf(moment).orElse(null);
    if (onMap != null) {
      return Stream.of(name, name.toUpperCase(Locale.ROOT), name.toLowerCase(Locale.ROOT))
          .<Place>map(NodeName::new)
          .filter(node -> onMap.node(node) >= 0)
          .findFirst();
    }
    DrawnGraph graph = Objects.requireNonNullElse(moment.scenario().graph(), DrawnGraph.DEFAULTS);
    List<GraphNode> alike =
        graph.nodes().stream().filter(node -> node.id().equalsIgnoreCase(name)).toList();
    return (alike.size() == 1 ? Optional.of(alike.get(0)) : graph.node(name))
        .map(node -> new NodeName(node.id()));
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
