package org.sightline.scene.overlay;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.navigation.PortalGraph;
import org.sightline.algorithm.navigation.VisibilityGraph;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Moment;
import org.sightline.topic.graph.GraphOverlay;
import org.sightline.topic.graph.GraphView;
import org.sightline.topic.navigation.NetworkOverlay;
import org.sightline.topic.navigation.PointSearchOverlay;
import org.sightline.topic.segments.LabOverlay;
import org.sightline.world.Lab;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.NodeName;

/** One pane's whole picture, the same in the window and in every export. */
public final class Picture {
  /**
   * The paper that a graph is begun on, and the room round a finished one for its labels, in
   * pixels.
   */
  private static final Box SMALLEST_GRAPH = new Box(0, 0, 640, 320);

  private static final double ROUND_NODES = 46;

  /** From a node of a graph that stands on the map, in screen pixels. */
  private static final double NODE_REACH = 11;

  private static final double TREE_SHARE = 0.42;
  private static final double NARROW = 560;
  private static final double NARROW_DIAGRAM_SHARE = 0.58;

  /** A diagram narrower than this leaves out what it can. */
  public static final double ROOMY_DIAGRAM = 300;

  private Picture() {}

  /** Draws the sketch's scenario at a moment, which may lag an edit behind it. */
  public static void sketch(Sketch sketch, Moment moment) {
    Lab lab = sketch.scenario().lab();
    if (lab != null) {
      Lab worked = moment.scenario().lab();
      LabOverlay.sketch(
          sketch, worked == null ? lab : worked, worked == null ? List.of() : moment.stepsSoFar());
      return;
    }
    List<Moment> panes = moment.panes();
    Moment shown = sketch.pane() < panes.size() ? panes.get(sketch.pane()) : moment;
    if (sketch.scenario().hasTiles()) {
      MapOverlay.sketch(sketch, shown.tank().orElse(null));
    } else {
      sketch.box(Role.GROUND, sketch.viewport().visible());
    }

    if (sketch.scenario().searchesGraph()) {
      GraphOverlay.sketch(sketch, shown);
    } else if (shown.scenario().bounds().equals(sketch.scenario().bounds())) {
      if (!(shown.network() instanceof PortalGraph || shown.network() instanceof VisibilityGraph)
          && (shown.network() != null || !shown.scenario().compare())) {
        shown.terrain().graph().ifPresent(graph -> NetworkOverlay.drawn(sketch, graph));
      }
      NetworkOverlay.sketch(sketch, shown);
    }
    if (fits(shown, sketch.scenario()) && !sketch.scenario().searchesGraph()) {
      MomentOverlay.sketch(sketch, shown);
    } else {
      MomentOverlay.sketchStart(sketch);
    }
    // Last, since the cost of the current cell often explains the step.
    MapOverlay.groundCosts(sketch);
    if (sketch.pane() < panes.size()) {
      MomentOverlay.title(
          sketch,
          shown,
          moment.scenario().compared().get(sketch.pane()),
          shown.lane().equals(moment.lane()));
    }
  }

  /** While an edit is being run the last moment stays up, as long as it is of the same grid. */
  public static boolean fits(Moment moment, Scenario scenario) {
    return moment.frame() > 0
        && moment.scenario().lab() == null
        && !moment.scenario().searchesGraph()
        && moment.scenario().bounds().equals(scenario.bounds())
        && moment.scenario().tileSize() == scenario.tileSize();
  }

  /** What a view of the whole scenario must hold. */
  public static Box extent(Scenario scenario) {
    Lab lab = scenario.lab();
    DrawnGraph graph = scenario.graph();
    if (lab != null || graph == null) {
      return lab == null ? scenario.bounds() : lab.bounds().grown(20);
    }
    Box nodes = graph.bounds().orElse(SMALLEST_GRAPH);
    if (scenario.hasTiles()) {
      return graph.nodes().isEmpty() ? scenario.bounds() : nodes.joined(scenario.bounds());
    }
    Point half = new Point(SMALLEST_GRAPH.width(), SMALLEST_GRAPH.height()).times(0.5);
    return graph.nodes().size() < 2
        ? Box.between(nodes.centre().minus(half), nodes.centre().plus(half))
        : nodes.grown(ROUND_NODES);
  }

  /** The node of the moment's graph at a point of the map. */
  public static Optional<Place> nodeAt(Moment moment, Viewport viewport, Point point) {
    if (!moment.scenario().searchesGraph()) {
      return PointSearchOverlay.queryOf(moment)
          .flatMap(query -> PointSearchOverlay.nodeAt(query, point, NODE_REACH / viewport.scale()));
    }
    IndexedGraph graph = moment.terrain().graph().orElse(null);
    return graph == null
        ? Optional.empty()
        : new GraphView(graph, viewport)
            .nodeAt(point).stream()
                .<Place>mapToObj(node -> new NodeName(graph.node(node).id()))
                .findFirst();
  }

  /** Empty for a node that the moment's graph does not have. */
  public static Optional<Point> centreOf(Moment moment, Place place) {
    Optional<Point> searched =
        PointSearchOverlay.queryOf(moment)
            .filter(query -> query.node(place) >= 0)
            .map(query -> query.at(place));
    if (searched.isPresent()) {
      return searched;
    }
    return place instanceof Cell cell
        ? Optional.of(moment.scenario().centreOf(cell))
        : moment
            .terrain()
            .graph()
            .filter(graph -> graph.number(place.toString()) >= 0)
            .map(graph -> graph.at(graph.number(place.toString())));
  }

  /** Outlines a cell, or rings a node. */
  public static void mark(Sketch sketch, Moment moment, Role role, Place place) {
    if (place instanceof Cell cell) {
      sketch.cell(role, cell);
    } else {
      centreOf(moment, place)
          .ifPresent(
              at ->
                  sketch.disc(
                      role,
                      at,
                      moment.scenario().searchesGraph()
                          ? new GraphView(moment.terrain().graph().orElseThrow(), sketch.viewport())
                                  .radius()
                              + sketch.px(7)
                          : sketch.px(NODE_REACH)));
    }
  }

  /** Where the search tree, velocity space or a diagram lies in an area, if one is shown. */
  public static Optional<Box> treePane(Scenario scenario, Box area) {
    boolean below = isUpright(area);
    double share =
        scenario.hasDeciders() && area.width() < NARROW ? NARROW_DIAGRAM_SHARE : TREE_SHARE;
    return Optional.of(
            new Box(
                below ? area.left() : Math.floor(area.right() - share * area.width()),
                below ? Math.floor(area.bottom() - share * area.height()) : area.top(),
                area.right(),
                area.bottom()))
        .filter(any -> scenario.showsSidePane());
  }

  /** As on a phone, where two things fit better one above the other. */
  private static boolean isUpright(Box area) {
    return area.width() < NARROW && area.height() >= 0.7 * area.width();
  }

  /** Where each pane lies in an area: side by side, in two rows if there are more than two. */
  public static List<Box> panes(Scenario scenario, Box whole) {
    double gap = scenario.showsSidePane() ? 2 : 12;
    Box area =
        treePane(scenario, whole)
            .map(
                tree ->
                    isUpright(whole)
                        ? new Box(whole.left(), whole.top(), whole.right(), tree.top() - gap)
                        : new Box(whole.left(), whole.top(), tree.left() - gap, whole.bottom()))
            .orElse(whole);
    int panes = Math.max(1, scenario.compared().size());
    int columns = panes == 2 && isUpright(area) ? 1 : Math.min(panes, 2);
    int rows = (panes + columns - 1) / columns;
    double width = Math.floor((area.width() - (columns - 1) * gap) / columns);
    double height = Math.floor((area.height() - (rows - 1) * gap) / rows);
    return IntStream.range(0, panes)
        .mapToObj(
            pane ->
                new Point(
                    area.left() + pane % columns * (width + gap),
                    area.top() + Math.floorDiv(pane, columns) * (height + gap)))
        .map(corner -> Box.between(corner, corner.plus(width, height)))
        .toList();
  }
}
