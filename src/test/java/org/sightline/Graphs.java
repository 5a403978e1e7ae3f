package org.sightline;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;

/** Small graphs for tests. */
public final class Graphs {
  /** Its h is admissible but not consistent. */
  public static final DrawnGraph TRAP =
      of(true, "S A 1, S B 1, A C 1, B C 2, C G 3", "S 2, A 4, B 1, C 1");

  private Graphs() {}

  /** From S to G, given edges as in "S A 1, A G 2" and estimates as in "S 3, A 2". */
  public static DrawnGraph of(boolean directed, String edges, String estimates) {
    List<GraphEdge> read =
        Stream.of(edges.split(", ", 0))
            .map(edge -> edge.split(" ", 0))
            .map(parts -> new GraphEdge(parts[0], parts[1], Double.valueOf(parts[2])))
            .toList();
    Map<String, Double> h =
        Stream.of(estimates.split(", ", 0))
            .filter(pair -> !pair.isEmpty())
            .map(pair -> pair.split(" ", 0))
            .collect(Collectors.toMap(pair -> pair[0], pair -> Double.valueOf(pair[1])));
    List<String> ids =
        Stream.concat(
                read.stream().flatMap(edge -> Stream.of(edge.from(), edge.to())),
                Stream.of("S", "G"))
            .distinct()
            .toList();
    return new DrawnGraph(
        directed,
        "S",
        List.of("G"),
        IntStream.range(0, ids.size())
            .mapToObj(
                i ->
                    new GraphNode(
                        ids.get(i),
                        h.getOrDefault(ids.get(i), 0.0),
                        new Point(110 * i, 100 * (i * i % 3))))
            .toList(),
        read);
  }

  public static GraphQuery query(DrawnGraph graph, Pathfind options) {
    return GraphQuery.of(new SearchableGraph(new IndexedGraph(graph, false)), options)
        .orElseThrow();
  }

  public static RecordedSearch search(DrawnGraph graph, Pathfind options) {
    return new Searcher().record(query(graph, options));
  }

  public static String names(List<? extends Place> places) {
    return places.stream().map(Place::toString).collect(Collectors.joining(" "));
  }
}
