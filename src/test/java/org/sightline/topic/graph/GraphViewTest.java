package org.sightline.topic.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;

class GraphViewTest {
  @Test
  void aTimetableShowsItsNodesAndOnlyItsCheapestFlightEachWay() {
    List<GraphEdge> flights =
        IntStream.range(0, 12_000)
            .mapToObj(
                i ->
                    i % 2 == 0
                        ? new GraphEdge("a", "b", 12_000.0 - i)
                        : new GraphEdge("b", "a", 100.0 + i))
            .toList();
    IndexedGraph graph =
        new IndexedGraph(
            new DrawnGraph(
                true,
                "a",
                List.of("b"),
                List.of(
                    new GraphNode("a", 0, new Point(50, 200)),
                    new GraphNode("b", 0, new Point(200, 200))),
                flights),
            false);
    GraphView view = new GraphView(graph, new Viewport(new Box(0, 0, 400, 400), 1));
    assertThat(view.isLabelled()).isTrue();
    assertThat(view.curves())
        .map(curve -> graph.cost(curve.edge()))
        .containsExactlyInAnyOrder(2.0, 101.0);
  }
}
