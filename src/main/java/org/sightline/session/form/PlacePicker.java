package org.sightline.session.form;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.Picture;
import org.sightline.session.block.Diagram;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.view.MapView;
import org.sightline.simulation.Moment;
import org.sightline.world.LayerId;
import org.sightline.world.graph.NodeName;

/**
 * A small copy of the map as it is shown, on which a question's right answers are clicked. The
 * answers are cells or, where a graph is searched, nodes. They are kept as text, which can also be
 * typed.
 */
public final class PlacePicker implements Diagram.Pointing {
  private static final Pattern CELL = Pattern.compile("(\\d{1,4})\\s*,\\s*(\\d{1,4})");
  private static final double HEIGHT = 260;

  private final Picture picture;
  private final Moment moment;
  private final Box shown;
  private final Variable<String> text = new Variable<>("");
  private final Signal clicked = new Signal();

  public PlacePicker(MapView view, Moment moment) {
    this.moment = moment;
    picture = view.picture();
    shown = view.framed().orElse(picture.extent(moment.scenario()));
  }

  boolean picksNodes() {
    return moment.graphSearch().isPresent();
  }

  Variable<String> text() {
    return text;
  }

  Source clicked() {
    return clicked;
  }

  List<Place> picked() {
    List<Place> places = new ArrayList<>();
    if (picksNodes()) {
      Stream.of(text.get().split(";", 0))
          .map(String::strip)
          .filter(id -> !id.isEmpty())
          .forEach(id -> places.add(new NodeName(id)));
    } else {
      Matcher found = CELL.matcher(text.get());
      while (found.find()) {
        places.add(new Cell(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))));
      }
    }
    return places;
  }

  void pick(List<Place> places) {
    // Nodes' names may have spaces and commas, so a semicolon ends each.
    text.set(
        places.stream()
            .map(place -> place instanceof Cell ? place.toString() : place + ";")
            .collect(Collectors.joining(" ")));
  }

  Diagram diagram() {
    return new Diagram(
        "bookmark-map", "Map. Click the right answers", HEIGHT, this::marks, this, this::viewport);
  }

  private Viewport viewport(Box frame) {
    return Viewport.fitting(shown, frame.width(), frame.height(), moment.scenario().tileSize());
  }

  private List<Mark> marks(Box frame) {
    Sketch sketch = new Sketch(moment.scenario(), viewport(frame), LayerId.USUALLY_HIDDEN);
    picture.sketch(sketch, moment);
    picked().forEach(place -> picture.mark(sketch, moment, Roles.RIGHT_ANSWER, place));
    List<Mark> marks = new ArrayList<>(sketch.marks());
    marks.add(0, new Mark.Area(Roles.BACKDROP, sketch.viewport().visible().corners()));
    return marks;
  }

  @Override
  public void click(Box frame, Point at) {
    Viewport viewport = viewport(frame);
    picture
        .placeAt(moment, moment.scenario(), viewport, viewport.toMap(at))
        .filter(place -> place instanceof NodeName == picksNodes())
        .ifPresent(this::toggle);
    clicked.fire();
  }

  private void toggle(Place place) {
    List<Place> picked = picked();
    if (!picked.remove(place)) {
      picked.add(place);
    }
    pick(picked);
  }
}
