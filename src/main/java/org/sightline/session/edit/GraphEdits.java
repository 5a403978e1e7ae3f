package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.geometry.Point;
import org.sightline.world.Bookmark;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;

/** The changes that drawing makes to a graph. The caller checks that the result is allowed. */
public final class GraphEdits {
  private GraphEdits() {}

  /**
   * Adds a node. The first is called S, and is the start. Later names go through the alphabet,
   * leaving G for a goal.
   */
  public static DrawnGraph withNodeAt(DrawnGraph graph, Point at) {
    Set<String> used = graph.nodes().stream().map(GraphNode::id).collect(Collectors.toSet());
    String id =
        used.isEmpty()
            ? "S"
            : Stream.concat(
                    "ABCDEFHIJKLMNOPQRTUVWXYZ".chars().mapToObj(Character::toString),
                    Stream.iterate(1, n -> n + 1).map(n -> "N" + n))
                .filter(free -> !used.contains(free))
                .findFirst()
                .orElseThrow();
    return graph
        .withNodes(plus(graph.nodes(), GraphNode.named(id).withAt(at)))
        .withStart(used.isEmpty() ? id : graph.start());
  }

  /** Adds a waypoint. Waypoints are called W1, W2 and so on. */
  public static DrawnGraph withWaypointAt(DrawnGraph graph, Point at) {
    Set<String> used = graph.nodes().stream().map(GraphNode::id).collect(Collectors.toSet());
    String id =
        Stream.iterate(1, n -> n + 1)
            .map(n -> "W" + n)
            .filter(free -> !used.contains(free))
            .findFirst()
            .orElseThrow();
    return graph.withNodes(plus(graph.nodes(), GraphNode.named(id).withAt(at)));
  }

  /** Replaces the node that has this id, and puts its new name wherever the old name stood. */
  public static DrawnGraph changed(DrawnGraph graph, String id, GraphNode now) {
    DrawnGraph changed =
        graph.withNodes(
            graph.nodes().stream().map(node -> node.id().equals(id) ? now : node).toList());
    if (now.id().equals(id)) {
      return changed;
    }
    UnaryOperator<String> name = old -> old.equals(id) ? now.id() : old;
    return changed
        .withStart(id.equals(graph.start()) ? now.id() : graph.start())
        .withGoals(graph.goals().stream().map(name).toList())
        .withEdges(
            graph.edges().stream()
                .map(
                    edge ->
                        edge.touches(id)
                            ? edge.withFrom(name.apply(edge.from())).withTo(name.apply(edge.to()))
                            : edge)
                .toList());
  }

  /** Renames a node in the bookmarks' questions. */
  public static List<Bookmark> renamed(List<Bookmark> bookmarks, String id, String now) {
    return bookmarks.stream()
        .map(
            mark ->
                mark.question() == null
                    ? mark
                    : mark.withQuestion(
                        mark.question()
                            .withNodes(
                                mark.question().nodes().stream()
                                    .map(node -> node.equals(id) ? now : node)
                                    .toList())))
        .toList();
  }

  public static DrawnGraph moved(DrawnGraph graph, UnaryOperator<Point> move) {
    return graph.withNodes(
        graph.nodes().stream().map(node -> node.withAt(move.apply(node.position()))).toList());
  }

  public static DrawnGraph withoutNode(DrawnGraph graph, String id) {
    return new DrawnGraph(
        graph.directed(),
        id.equals(graph.start()) ? null : graph.start(),
        graph.goals().stream().filter(goal -> !goal.equals(id)).toList(),
        graph.nodes().stream().filter(node -> !node.id().equals(id)).toList(),
        graph.edges().stream().filter(edge -> !edge.touches(id)).toList());
  }

  public static DrawnGraph joined(DrawnGraph graph, String from, String to) {
    return graph.withEdges(plus(graph.edges(), new GraphEdge(from, to, null)));
  }

  /** The index of an edge that already leads from one node to the other. */
  public static OptionalInt edgeBetween(DrawnGraph graph, String from, String to) {
    return IntStream.range(0, graph.edges().size())
        .filter(
            index -> {
              GraphEdge edge = graph.edges().get(index);
              return (edge.from().equals(from) && edge.to().equals(to))
                  || (!graph.directed() && edge.from().equals(to) && edge.to().equals(from));
            })
        .findFirst();
  }

  public static DrawnGraph withCost(DrawnGraph graph, int edge, double cost) {
    List<GraphEdge> edges = new ArrayList<>(graph.edges());
    edges.set(edge, edges.get(edge).withCost(cost));
    return graph.withEdges(edges);
  }

  public static DrawnGraph withoutEdge(DrawnGraph graph, int edge) {
    List<GraphEdge> edges = new ArrayList<>(graph.edges());
    edges.remove(edge);
    return graph.withEdges(edges);
  }

  /** Makes a node a goal, or stops it being a goal if it was one. */
  public static DrawnGraph withGoalToggled(DrawnGraph graph, String id) {
    return graph.withGoals(
        graph.goals().contains(id)
            ? graph.goals().stream().filter(goal -> !goal.equals(id)).toList()
            : plus(graph.goals(), id));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
