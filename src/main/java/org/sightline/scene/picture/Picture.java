package org.sightline.scene.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.PaneTitle;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.world.Scenario;

/** Draws any scenario with the help of its topics. The window, the page and every export use it. */
public final class Picture {
  /**
   * A graph is laid out as if it had this shape. Its own shape changes as it is edited, and the
   * panes must not.
   */
  private static final Box GRAPH_SHAPE = new Box(0, 0, 500, 400);

  private final List<Illustrator> topics;
  private final MapBoard map;

  public Picture(List<Illustrator> topics, Controllers controllers) {
    this.topics = topics;
    map = new MapBoard(topics, controllers);
  }

  public Board board(Scenario scenario) {
    return first(topic -> topic.board(scenario)).orElse(map);
  }

  /** Draws one pane of the sketch's scenario at a moment, which may lag an edit behind it. */
  public void sketch(Sketch sketch, Moment moment) {
    Board board = board(sketch.scenario());
    if (board.isAside() || sketch.pane() >= moment.panes().size()) {
      board.sketch(sketch, moment);
      return;
    }
    Moment compared = moment.panes().get(sketch.pane());
    board.sketch(sketch, compared);
    PaneTitle.sketch(
        sketch,
        compared,
        moment.scenario().compared().get(sketch.pane()),
        compared.lane().equals(moment.lane()));
  }

  /** What a view of the whole scenario must hold. */
  public Box extent(Scenario scenario) {
    return board(scenario).extent(scenario);
  }

  /** The diagram beside the map. A comparison leaves no room for one. */
  public Optional<SideDiagram> diagram(Scenario scenario) {
    return board(scenario).isAside() || !scenario.compared().isEmpty()
        ? Optional.empty()
        : first(topic -> topic.diagram(scenario));
  }

  public PaneLayout layout(Scenario scenario, Box area) {
    Box shape = scenario.hasTiles() ? scenario.bounds() : GRAPH_SHAPE;
    return diagram(scenario).isPresent()
        ? PaneLayout.withDiagram(shape, area)
        : PaneLayout.of(Math.max(1, scenario.compared().size()), shape, area);
  }

  /** The nodes of the moment's search; empty if its places are cells. */
  public Optional<Nodes> nodes(Moment moment) {
    return first(topic -> topic.nodes(moment));
  }

  /** Returns where a moment's bodies are drawn, in the order of {@link Scenario#agents}. */
  public List<Body> bodies(Moment moment) {
    return map.posed(moment).bodies();
  }

  /** Returns the point that some topic wants kept in sight at a moment. */
  public Optional<Point> focus(Moment moment) {
    return first(topic -> topic.focus(moment));
  }

  /** Returns the node at a point or else, on a map, the cell there. */
  public Optional<Place> placeAt(Moment moment, Scenario scenario, Viewport viewport, Point point) {
    Cell cell = scenario.cellAt(point);
    boolean onMap = board(scenario).isMap() && scenario.tiles().contains(cell.x(), cell.y());
    return nodes(moment)
        .flatMap(nodes -> nodes.at(point, viewport))
        .or(() -> onMap ? Optional.of(cell) : Optional.empty());
  }

  /** Returns where a place is drawn; empty for a node that the moment does not have. */
  public Optional<Point> centreOf(Moment moment, Place place) {
    return place instanceof Cell cell
        ? Optional.of(moment.scenario().centreOf(cell))
        : nodes(moment)
            .flatMap(nodes -> nodes.centreOf(place))
            .or(
                () ->
                    moment
                        .terrain()
                        .graph()
                        .filter(graph -> graph.number(place.toString()) >= 0)
                        .map(graph -> graph.at(graph.number(place.toString()))));
  }

  /** Outlines a cell, or rings a node. */
  public void mark(Sketch sketch, Moment moment, Role role, Place place) {
    if (place instanceof Cell cell) {
      sketch.cell(role, cell);
    } else {
      double radius =
          nodes(moment).map(nodes -> nodes.ringRadius(sketch)).orElse(sketch.px(Nodes.REACH));
      centreOf(moment, place).ifPresent(at -> sketch.disc(role, at, radius));
    }
  }

  /** The band for a stretch of a lane: that of its mode, or else of how the tank is getting on. */
  public Illustrator.Band band(Lane.Stretch stretch) {
    Role usual =
        switch (stretch.status()) {
          case ACTIVE -> Roles.LANE;
          case ARRIVED, GOAL_TAKEN -> Roles.LANE_GOOD;
          case UNREACHABLE, STUCK -> Roles.LANE_BAD;
        };
    return Optional.ofNullable(stretch.mode())
        .flatMap(mode -> first(topic -> topic.band(mode)))
        .orElse(new Illustrator.Band(usual, false, ""));
  }

  private <T> Optional<T> first(Function<Illustrator, Optional<T>> question) {
    for (Illustrator topic : topics) {
      Optional<T> answer = question.apply(topic);
      if (answer.isPresent()) {
        return answer;
      }
    }
    return Optional.empty();
  }
}
