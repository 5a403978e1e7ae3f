package org.sightline.topic.graph;

import java.util.List;
import java.util.Optional;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.Nodes;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.NodeName;

/** The nodes of a drawn graph that is being searched. */
record GraphNodes(IndexedGraph graph) implements Nodes {
  /** The gap between a node and a ring round it, in screen pixels. */
  static final double RING_GAP = 7;

  @Override
  public Optional<Place> at(Point point, Viewport viewport) {
    return new GraphView(graph, viewport)
        .nodeAt(point).stream()
            .<Place>mapToObj(node -> new NodeName(graph.node(node).id()))
            .findFirst();
  }

  @Override
  public Optional<Place> named(String name) {
    List<GraphNode> alike =
        graph.drawn().nodes().stream().filter(node -> node.id().equalsIgnoreCase(name)).toList();
    return (alike.size() == 1 ? Optional.of(alike.get(0)) : graph.drawn().node(name))
        .map(node -> new NodeName(node.id()));
  }

  @Override
  public double ringRadius(Sketch sketch) {
    return new GraphView(graph, sketch.viewport()).radius() + sketch.px(RING_GAP);
  }

  @Override
  public double scaleToAsk() {
    return GraphView.scaleForFrontier(graph);
  }

  @Override
  public double scaleToRead(Viewport viewport) {
    return new GraphView(graph, viewport).isLabelled()
        ? viewport.scale()
        : GraphView.scaleForLabels(graph);
  }
}
