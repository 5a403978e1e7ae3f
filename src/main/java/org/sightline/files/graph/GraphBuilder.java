package org.sightline.files.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Imported;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphCheck;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.ParallelEdges;

/** Gathers the nodes and edges that a reader comes upon, and makes a scenario of them. */
final class GraphBuilder {
  /** Says where in the file the reader is. */
  interface Here {
    BadInput fault(String cause);
  }

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d+)([eE][+-]?\\d{1,3})?");

  private final String file;
  private final Map<String, GraphNode> nodes = new LinkedHashMap<>();
  private final List<GraphEdge> edges = new ArrayList<>();
  private final List<String> goals = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private Map<String, String> renamed = Map.of();
  private @Nullable String start;

  GraphBuilder(String file) {
    this.file = file;
  }

  static boolean isNumber(String text) {
    return Quantity.isPlain(text) || NUMBER.matcher(text.strip()).matches();
  }

  static double number(String what, String text, Here here) throws BadInput {
    if (!isNumber(text)) {
      throw here.fault(
          what + " is " + Wording.quoted(text) + ", but must be a number like 3 or 2.5");
    }
    return Double.parseDouble(text.strip()) + 0.0;
  }

  /** Returns the point (x, y), or null unless both are finite numbers. */
  static @Nullable Point point(String x, String y) {
    if (x.isEmpty() || !isNumber(x) || !isNumber(y)) {
      return null;
    }
    Point point = new Point(Double.parseDouble(x.strip()), Double.parseDouble(y.strip()));
    return Double.isFinite(point.x()) && Double.isFinite(point.y()) ? point : null;
  }

  /** Reads a point whose y runs upwards, as on a map. Sightline's y runs downwards. */
  static @Nullable Point northUp(String x, String y) {
    Point point = point(x, y);
    return point == null ? null : new Point(point.x(), -point.y());
  }

  /** Reads a cost or an h, and refuses a value that is out of range. */
  static double amount(String what, String text, Here here) throws BadInput {
    double amount = number(what, text, here);
    Optional<String> objection = GraphCheck.objectionTo(amount);
    if (objection.isPresent()) {
      throw here.fault(what + " is " + text.strip() + ", but " + objection.get());
    }
    return amount;
  }

  /** Returns the node with this id, and adds the node if it is new. */
  GraphNode node(String id, Here here) throws BadInput {
    if (id.isEmpty()) {
      throw here.fault("a node has no name");
    }
    if (nodes.size() == Limits.NODES && !nodes.containsKey(id)) {
      throw here.fault(Wording.tooMany("nodes", Limits.NODES));
    }
    return nodes.computeIfAbsent(id, GraphNode::named);
  }

  /** Records the name of each node that is not called by its id in the file. */
  void renamed(Map<String, String> names) {
    renamed = names;
  }

  void put(GraphNode node) {
    nodes.put(node.id(), node);
  }

  void edge(String from, String to, @Nullable Double cost, Here here) throws BadInput {
    Cancellation.check();
    if (edges.size() == Limits.EDGES) {
      throw here.fault(Wording.tooMany("edges", Limits.EDGES));
    }
    // The nodes' own ids are kept, and not a copy for each edge.
    edges.add(new GraphEdge(node(from, here).id(), node(to, here).id(), cost));
  }

  /**
   * Adds the edges, and returns whether the graph is directed. In a directed graph, an edge that
   * goes both ways becomes two.
   */
  boolean edges(
      List<FileGraph.Edge> listed, @Nullable Double[] costs, GraphOptions.@Nullable Edges chosen)
      throws BadInput {
    boolean anyOneWay = listed.stream().anyMatch(edge -> edge.way() != Way.BOTH);
    boolean directed = chosen == null ? anyOneWay : chosen == GraphOptions.Edges.DIRECTED;
    for (int i = 0; i < listed.size(); i++) {
      FileGraph.Edge edge = listed.get(i);
      if (edge.way() != Way.BACK) {
        edge(edge.from(), edge.to(), costs[i], edge.here());
      }
      if (edge.way() == Way.BACK
          || (edge.way() == Way.BOTH
              && chosen == null
              && directed
              && !edge.from().equals(edge.to()))) {
        edge(edge.to(), edge.from(), costs[i], edge.here());
      }
    }
    if (anyOneWay && !directed) {
      remark("The file's directions are left out, so every edge goes both ways.");
    }
    remarkOnMissing(listed, costs);
    return directed;
  }

  private void remarkOnMissing(List<FileGraph.Edge> listed, @Nullable Double[] costs) {
    int[] missing = IntStream.range(0, costs.length).filter(i -> costs[i] == null).toArray();
    if (missing.length == 0) {
      return;
    }
    FileGraph.Edge first = listed.get(missing[0]);
    String ends = "from " + Wording.quoted(first.from()) + " to " + Wording.quoted(first.to());
    remark(
        missing.length == costs.length
            ? "No edge has a cost, so every edge costs 1."
            : missing.length == 1
                ? "The edge " + ends + " has no cost, so it costs 1."
                : missing.length
                    + " edges have no cost, so each costs 1. The first is "
                    + ends
                    + ".");
  }

  void start(String id) {
    start = id;
  }

  void goal(String id) {
    goals.add(id);
  }

  void remark(String sentence) {
    remarks.add(sentence);
  }

  /**
   * Returns the graph as it was read. If the file gave no start or goal, they are the nodes called
   * S or Start and G or Goal, or else the first and last nodes.
   */
  DrawnGraph graph(boolean directed) throws BadInput {
    List<GraphNode> all = List.copyOf(nodes.values());
    if (all.isEmpty()) {
      throw new BadInput(file, "the graph has no nodes");
    }
    String from = start != null ? start : named("(?i)s|start").orElse(all.get(0).id());
    List<String> to =
        !goals.isEmpty()
            ? goals
            : List.of(named("(?i)g|goal").orElse(all.get(all.size() - 1).id()));
    return new DrawnGraph(directed, from, to, all, edges);
  }

  private Optional<String> named(String pattern) {
    Predicate<String> fits = Pattern.compile(pattern).asMatchPredicate();
    return nodes.keySet().stream()
        .filter(fits)
        .findFirst()
        .or(() -> renamed.keySet().stream().filter(fits).sorted().findFirst().map(renamed::get));
  }

  Imported imported(boolean directed) throws BadInput {
    return imported(Scenario.of(GraphLayout.completed(GraphLayout.toUsualScale(graph(directed)))));
  }

  Imported imported(Scenario scenario) throws BadInput {
    DrawnGraph graph = requireNonNull(scenario.graph());
    long undrawn = ParallelEdges.undrawn(graph);
    if (undrawn > 0) {
      remarks.add(
          "Where many edges join the same two nodes, only the cheapest is drawn. That hides "
              + Narration.count(undrawn, "edge")
              + ", which still count in a search.");
    }
    if (start == null || goals.isEmpty()) {
      remarks.add(
          "The start is %s, and the goal %s, unless you choose others."
              .formatted(
                  Wording.quoted(String.valueOf(graph.start())),
                  Wording.quoted(graph.goals().get(0))));
    }
    return new Imported(scenario, Imported.checked(file, scenario, remarks).remarks(), renamed);
  }
}
