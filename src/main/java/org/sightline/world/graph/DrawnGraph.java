package org.sightline.world.graph;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** Nodes, the edges between them, and where a search of them begins and may end. */
@SettingsRecord
public record DrawnGraph(
    @Setting(label = "Directed", help = "Whether an edge can be followed only one way.")
        boolean directed,
    @Setting(label = "Start", help = "The id of the node at which searches begin.", absent = "none")
        @Nullable String start,
    @Setting(label = "Goals", help = "The ids of the nodes at which a search may end.")
        List<String> goals,
    @Setting(label = "Nodes", help = "The nodes.") List<GraphNode> nodes,
    @Setting(label = "Edges", help = "The edges.") List<GraphEdge> edges)
    implements DrawnGraphSettings {
  public static final DrawnGraph DEFAULTS =
      new DrawnGraph(false, null, List.of(), List.of(), List.of());

  public DrawnGraph {
    goals = List.copyOf(goals);
    nodes = List.copyOf(nodes);
    edges = List.copyOf(edges);
  }

  public Optional<GraphNode> node(@Nullable String id) {
    return nodes.stream().filter(node -> node.id().equals(id)).findFirst();
  }

  /** Returns the box round the centres of the nodes, or nothing if there are no nodes. */
  public Optional<Box> bounds() {
    return nodes.stream().map(node -> Box.around(node.position(), 0)).reduce(Box::joined);
  }

  /**
   * Returns the scenario that follows from pasting this graph over another. A graph's scenario
   * keeps its title, notes and searches, and a map is replaced whole.
   */
  public Scenario pastedOver(Scenario old) {
    return old.searchesGraph() ? old.withGraph(this) : Scenario.of(this);
  }
}
