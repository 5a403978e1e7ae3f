package org.sightline.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sightline.geometry.Point;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.setting.Settings;

/** Collects the nodes and edges of a graph, for {@link Sightline#of(GraphBuilder)}. */
public final class GraphBuilder {
  private final boolean directed;
  private final Map<String, GraphNode> nodes = new LinkedHashMap<>();
  private final List<GraphEdge> edges = new ArrayList<>();

  private GraphBuilder(boolean directed) {
    this.directed = directed;
  }

  /** Begins a graph whose edges can be followed only one way. */
  public static GraphBuilder directed() {
    return new GraphBuilder(true);
  }

  /** Begins a graph whose edges can be followed both ways. */
  public static GraphBuilder undirected() {
    return new GraphBuilder(false);
  }

  /**
   * Adds a node, or gives a position to one that an edge has added. Positions are needed only for
   * the nearest place, and for a heuristic that measures distance.
   */
  public GraphBuilder node(String id, double x, double y) {
    nodes.put(id, GraphNode.named(id).withAt(new Point(x, y)));
    return this;
  }

  /**
   * Adds an edge, and either of its nodes that is new.
   *
   * @throws IllegalArgumentException if the cost is negative or past the limit
   */
  public GraphBuilder edge(String from, String to, double cost) {
    if (!(cost >= 0 && cost <= Limits.GRAPH_COST)) {
      throw new IllegalArgumentException(
          "the edge from %s to %s costs %s, but a cost must be from 0 to %s"
              .formatted(
                  Wording.quoted(from),
                  Wording.quoted(to),
                  Settings.plain(cost),
                  Limits.GRAPH_COST));
    }
    nodes.computeIfAbsent(from, GraphNode::named);
    nodes.computeIfAbsent(to, GraphNode::named);
    edges.add(new GraphEdge(from, to, cost));
    return this;
  }

  DrawnGraph build() {
    return new DrawnGraph(directed, null, List.of(), List.copyOf(nodes.values()), edges);
  }
}
