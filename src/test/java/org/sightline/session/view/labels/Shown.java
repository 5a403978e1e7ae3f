package org.sightline.session.view.labels;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.course.lesson.snapshot.RoleNames;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Theme;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.scene.picture.MapBoard;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.topic.Topics;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;

/** One pane as a reader sees it, measured from its finished marks. */
final class Shown {
  /** Text, with its place in the order of drawing. */
  record Text(Mark.Caption caption, int order) {
    String words() {
      return caption.text();
    }

    Role role() {
      return caption.role();
    }

    boolean hasPlate() {
      return Theme.LIGHT.style(role()).fill() != 0;
    }

    /** The area of the plate or else of the letters, which have no room above and below. */
    Box area() {
      Box whole = caption.bounds();
      double spare = hasPlate() ? 0 : whole.height() / 2 - 0.42 * caption.size();
      return new Box(whole.left(), whole.top() + spare, whole.right(), whole.bottom() - spare);
    }

    /** Whether this is one of the numbers that a search writes in its cells. */
    boolean isNumber() {
      return !hasPlate() && role().layer() != null && role() != Roles.GROUND_COST;
    }
  }

  record Round(Point centre, double radius) {
    double gapTo(Box box) {
      return box.distanceTo(centre) - radius;
    }
  }

  final Sketch sketch;
  final Moment moment;
  final boolean isDiagram;
  final List<Mark> marks;
  final List<Text> texts = new ArrayList<>();

  Shown(Sketch sketch, Moment moment, boolean isDiagram) {
    this.sketch = sketch;
    this.moment = moment;
    this.isDiagram = isDiagram;
    marks = sketch.marks();
    for (int i = 0; i < marks.size(); i++) {
      if (marks.get(i) instanceof Mark.Caption caption
          && view().contains(caption.at())
          && !isScrolledAway(caption, i)) {
        texts.add(new Text(caption, i));
      }
    }
  }

  /** A diagram paints ground over what it has scrolled out of its frame. */
  private boolean isScrolledAway(Mark.Caption caption, int order) {
    return isDiagram
        && marks.stream()
            .skip(order)
            .anyMatch(
                mark ->
                    mark instanceof Mark.Area cover
                        && cover.role() == Roles.GROUND
                        && Box.enclosing(cover.corners()).contains(caption.at()));
  }

  Box view() {
    return sketch.viewport().visible();
  }

  double scale() {
    return sketch.viewport().scale();
  }

  Scenario scenario() {
    return moment.scenario();
  }

  boolean isMap() {
    return !isDiagram && MapBoard.isOfMap(moment) && scenario().hasTiles();
  }

  boolean isSearching() {
    return moment.search() != null && moment.search().underWay();
  }

  /** The bodies in this pane, by name. A recording's are the discs in its bodies' roles. */
  Map<String, Round> bodies() {
    Map<String, Round> bodies = new LinkedHashMap<>();
    List<Agent> agents = isMap() ? scenario().agents() : List.of();
    List<Body> drawn = Topics.ALL.picture().bodies(moment);
    for (int i = 0; i < agents.size(); i++) {
      int pane = scenario().compared().indexOf(i - scenario().players().size());
      if (pane < 0 || pane == sketch.pane()) {
        bodies.put(
            agents.get(i).id(),
            new Round(drawn.get(i).at(), AgentMarks.drawnRadius(agents.get(i), scale())));
      }
    }
    for (Mark mark : marks) {
      if (mark instanceof Mark.Disc disc
          && RoleNames.of(disc.role()).matches("[A-Z]+_BODY")
          && !MapBoard.isOfMap(moment)) {
        bodies.put(
            RoleNames.of(disc.role()) + bodies.size(), new Round(disc.centre(), disc.radius()));
      }
    }
    return bodies;
  }

  /** The nodes of a drawn graph, by name. */
  Map<String, Round> towns() {
    Map<String, Round> towns = new LinkedHashMap<>();
    if (!isDiagram && !scenario().hasTiles() && moment.graphQuery() != null) {
      double radius = discs(Roles.NODE).mapToDouble(Mark.Disc::radius).findFirst().orElse(0);
      moment
          .terrain()
          .graph()
          .ifPresent(
              graph ->
                  IntStream.range(0, graph.size())
                      .forEach(i -> towns.put(graph.node(i).id(), new Round(graph.at(i), radius))));
    }
    return towns;
  }

  Stream<Mark.Disc> discs(Role role) {
    return marks.stream()
        .flatMap(mark -> mark instanceof Mark.Disc disc ? Stream.of(disc) : Stream.empty())
        .filter(disc -> disc.role() == role);
  }

  /** Returns the outline of an area or a disc that has one of some roles. */
  static Optional<Shape> outline(Mark mark, Predicate<Role> roles) {
    if (mark instanceof Mark.Disc disc && roles.test(disc.role())) {
      Rectangle2D frame = rectangle(Box.around(disc.centre(), disc.radius()));
      return Optional.of(
          new Ellipse2D.Double(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight()));
    }
    if (mark instanceof Mark.Area area && roles.test(area.role()) && !area.corners().isEmpty()) {
      Path2D path = new Path2D.Double();
      path.moveTo(area.corners().get(0).x(), area.corners().get(0).y());
      area.corners().forEach(corner -> path.lineTo(corner.x(), corner.y()));
      path.closePath();
      return Optional.of(path);
    }
    return Optional.empty();
  }

  static Rectangle2D rectangle(Box box) {
    return new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height());
  }
}
