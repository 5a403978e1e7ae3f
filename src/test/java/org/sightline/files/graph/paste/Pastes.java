package org.sightline.files.graph.paste;

import java.util.List;

/** Graphs in the notations that people paste. Each is the same: S to A for 3, and A to G for 4. */
public final class Pastes {
  public static final List<String> UNDIRECTED =
      List.of(
          "S A 3\r\nA G 4\r\n",
          "3 2\nS A 3\nA G 4",
          "3\nS A 3\nA G 4",
          "S,A,3.0\nA,G,4.0",
          "S A 3km\nA G 4km",
          "source,target,distance_km,time_min\nS,A,3,9\nA,G,4,8",
          "origem;destino;peso;lat_origem\nS;A;3;46,1\nA;G;4;45,7",
          "FromStop\tToStop\tLength\n\"S\"\t\"A\"\t3\nA\tG\t4",
          "// roads\ngraph roads\n{\n  S -- A [weight=3];\n  A -- G [color=red][weight=4]\n}",
          "%% roads\nroad('S','A',3).\nroad('A','G',4).",
          "edges = [\n  (\"S\", \"A\", 3),\n  (\"A\", \"G\", 4),\n]",
          "edges = [('S', 'A', 3), ('A', 'G', 4)]",
          "g.add_edge('S', 'A', weight=3)\ng.add_edge('A', 'G', weight=4)");

  public static final List<String> DIRECTED =
      List.of(
          "  S -> A 3;\n  A -> G 4;",
          "digraph trip {S -> A[label=\"3\"];A -> G[label=\"4\"];}",
          "strict digraph {\n\tsize=\"7,7\";\n\tS -> A[label = 3];\n\tA -> G[label = 4];\n}",
          "digraph { node [shape=record] 1 [label=\"<p> S\"] 2 [label=<<b>&#65;</b>>] G"
              + " [label=\"\\N\\n"
              + "\"]\n"
              + "subgraph { 1 -> 2 [cost=3] } 2 -> { G } [label=\"cost = 4\"] }",
          "graph = {\n  'S': [('A',3)],\n  'A': [('G', 4)],\n  'G': []\n}",
          "{\"S\": {\"A\": 3}, \"A\": {\"G\": 4}, \"G\": {}}");

  private Pastes() {}
}
