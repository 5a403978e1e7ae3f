package org.sightline.window.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.TextField;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Moment;
import org.sightline.topic.Topics;
import org.sightline.window.canvas.CanvasPainter;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;
import org.sightline.world.graph.NodeName;

/**
 * The map as it is shown, small, on which a click makes a cell or a node a right answer or stops it
 * being one.
 */
final class PlacePicker extends Canvas {
  private static final Pattern CELL = Pattern.compile("(\\d{1,4})\\s*,\\s*(\\d{1,4})");

  private final Moment moment;
  private final Viewport viewport;
  private final TextField cells;

  /** The field has the cells as text, which can also be typed. */
  PlacePicker(Moment moment, Box shown, TextField cells) {
    super(400, 330);
    this.moment = moment;
    this.cells = cells;
    viewport = Viewport.fitting(shown, getWidth(), getHeight(), moment.scenario().tileSize());
    setId("bookmark-map");
    setAccessibleText("Map. Click the right cells");
    cells.textProperty().addListener((value, before, now) -> paint());
    setOnMouseClicked(
        click ->
            placeAt(viewport.toMap(new Point(click.getX(), click.getY()))).ifPresent(this::toggle));
    paint();
  }

  private Optional<Place> placeAt(Point point) {
    Scenario scenario = moment.scenario();
    return Topics.ALL
        .picture()
        .placeAt(moment, scenario, viewport, point)
        .filter(place -> place instanceof NodeName == picksNodes(moment));
  }

  /** Nodes' names may have spaces and commas, so semicolons part them. */
  static String text(List<Place> places) {
    return places.stream()
        .map(place -> place instanceof Cell ? place.toString() : place + ";")
        .collect(Collectors.joining(" "));
  }

  List<Place> picked() {
    if (picksNodes(moment)) {
      return Stream.of(cells.getText().split(";", 0))
          .map(String::strip)
          .filter(id -> !id.isEmpty())
          .<Place>map(NodeName::new)
          .toList();
    }
    return CELL.matcher(cells.getText())
        .results()
        .<Place>map(
            found -> new Cell(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))))
        .toList();
  }

  private void toggle(Place place) {
    List<Place> picked = new ArrayList<>(picked());
    if (!picked.remove(place)) {
      picked.add(place);
    }
    cells.setText(text(picked));
  }

  private void paint() {
    Sketch sketch = new Sketch(moment.scenario(), viewport, LayerId.USUALLY_HIDDEN);
    Topics.ALL.picture().sketch(sketch, moment);
    picked().forEach(place -> Topics.ALL.picture().mark(sketch, moment, Roles.RIGHT_ANSWER, place));
    new CanvasPainter(this).paintOnBackdrop(sketch, Theme.LIGHT);
  }

  /** Whether a question's answers are nodes, and not cells. */
  static boolean picksNodes(Moment moment) {
    return moment.graphSearch().isPresent();
  }
}
