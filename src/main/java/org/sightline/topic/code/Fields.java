package org.sightline.topic.code;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.algorithm.search.variables.Thing;
import org.sightline.algorithm.search.variables.Values;
import org.sightline.algorithm.search.variables.Variable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.world.Scenario;

/** The fields or global variables of a student's behaviour, as they are at the end of a frame. */
record Fields(Thing variables) {
  /** Returns the fields of the watched tank, if it runs a student's behaviour in this frame. */
  static Optional<Fields> in(Moment moment) {
    return moment.frameRecord().trace().ownStepsUpTo(Position.LAST).stream()
        .flatMap(step -> StudentChaser.fieldsIn(step).stream())
        .findFirst()
        .map(text -> new Fields(LineLog.of(text).globals()));
  }

  List<Variable> rows() {
    return IntStream.range(0, variables.size())
        .mapToObj(
            entry ->
                new Variable(
                    "",
                    variables.nameAt(entry),
                    Values.full(variables.valueAt(entry)),
                    false,
                    null))
        .toList();
  }

  /** Marks each field that is a point of the map, and each list of points. */
  void sketch(Sketch sketch) {
    Iterator<Layer> layers = List.of(VariableLayers.CELLS, VariableLayers.MORE_CELLS).iterator();
    for (int entry = 0; entry < variables.size(); entry++) {
      String name = variables.nameAt(entry);
      Object value = variables.valueAt(entry);
      Optional<Point> point = pointIn(value, sketch.scenario());
      List<Point> points =
          value instanceof Thing list && list.isCollection()
              ? list.values().stream()
                  .flatMap(each -> pointIn(each, sketch.scenario()).stream())
                  .toList()
              : List.of();
      if (point.isPresent()) {
        sketch.disc(VariableLayers.MARKERS.role(), point.get(), sketch.px(8));
        sketch.label(VariableLayers.MARKER_NAME, point.get(), sketch.px(9), name);
      } else if (!points.isEmpty() && layers.hasNext()) {
        Role role = layers.next().named(name).role();
        points.forEach(each -> sketch.box(role, Box.around(each, sketch.px(4))));
      }
    }
  }

  /**
   * Reads a position in pixels. Two whole numbers are taken for something else, such as a cell or a
   * count.
   */
  private static Optional<Point> pointIn(Object value, Scenario scenario) {
    if (value instanceof Thing pair
        && pair.size() == 2
        && (pair.isCollection() || pair.nameAt(0).equals("x"))
        && pair.valueAt(0) instanceof Number x
        && pair.valueAt(1) instanceof Number y
        && (x instanceof Double || y instanceof Double || !pair.isCollection())) {
      return Optional.of(new Point(x.doubleValue(), y.doubleValue()))
          .filter(scenario.bounds()::contains);
    }
    return Optional.empty();
  }
}
