package org.sightline.files.graph;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.geometry.Point;
import org.sightline.world.format.BadInput;

/**
 * A graph as DOT or GraphML gives it: nodes with labels, and edges with attributes.
 *
 * @param directed what the file declares, which counts only if it has no edges
 */
record FileGraph(
    String file,
    List<Node> nodes,
    List<Edge> edges,
    boolean directed,
    List<EdgeAttribute> attributes,
    List<String> remarks)
    implements GraphDraft {
  /** A node as the file gives it. A node with no label has the empty string. */
  record Node(
      String id, String label, @Nullable Double h, @Nullable Point at, GraphBuilder.Here here) {}

  /** An edge as the file gives it, between the nodes with these ids. */
  record Edge(String from, String to, Way way, GraphBuilder.Here here) {
    Edge renamed(Map<String, String> names) {
      return new Edge(names.getOrDefault(from, from), names.getOrDefault(to, to), way, here);
    }
  }

  static String onlyTheFirstOf(int graphs) {
    return "The file holds " + graphs + " graphs, and only the first is read.";
  }

  @Override
  public List<String> columns() {
    return List.of();
  }

  @Override
  public List<String> costs() {
    return attributes.stream().filter(EdgeAttribute::hasNumber).map(EdgeAttribute::name).toList();
  }

  @Override
  public boolean hasLabels() {
    return nodes.stream()
        .anyMatch(node -> !node.label().isEmpty() && !node.label().equals(node.id()));
  }

  @Override
  public Imported finish(ImportOptions options) throws BadInput {
    GraphOptions chosen = options.graph();
    GraphBuilder graph = new GraphBuilder(file);
    remarks.forEach(graph::remark);
    Map<String, String> names =
        chosen.names() == GraphOptions.Names.IDS || !hasLabels()
            ? Map.of()
            : NodeLabels.names(nodes, graph::remark);
    graph.renamed(names);
    for (Node node : nodes) {
      graph.put(
          graph
              .node(names.getOrDefault(node.id(), node.id()), node.here())
              .withH(node.h() != null ? node.h() : NodeLabels.hIn(node.label()).orElse(0))
              .withAt(node.at()));
    }
    if (nodes.stream()
        .anyMatch(node -> node.h() == null && NodeLabels.hIn(node.label()).isPresent())) {
      graph.remark("A node's h is taken from its label.");
    }
    Optional<EdgeAttribute> written =
        CostChoice.amongAttributes(file, attributes, chosen.cost(), graph::remark);
    @Nullable Double[] costs =
        written.isEmpty()
            ? new Double[edges.size()]
            : Amounts.of(
                written.get(), Amounts.Habit.DECIMAL_POINT, chosen.decimalMark(), graph::remark);
    List<Edge> named =
        names.isEmpty() ? edges : edges.stream().map(edge -> edge.renamed(names)).toList();
    return graph.imported(
        graph.edges(named, costs, chosen.edges()) || (edges.isEmpty() && directed));
  }
}
