package org.sightline.files.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Collectors;
import org.sightline.files.Draft;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.setting.Settings;

/** An imported graph in words that a test can compare. */
record Imports(Imported imported) {
  static Imports dot(String text) throws BadInput {
    return of(Dot.read("a.dot", text.getBytes(UTF_8)), GraphOptions.USUAL);
  }

  static Imports of(Draft draft, GraphOptions options) throws BadInput {
    return new Imports(draft.finish(ImportOptions.of(options)));
  }

  /** In the text, ¶ is the end of a line. */
  static TextFile file(String name, String text) {
    return new TextFile(name, text.replace("¶", "\n"));
  }

  DrawnGraph graph() {
    return imported.scenario().graph();
  }

  GraphNode node(String id) {
    return graph().node(id).orElseThrow();
  }

  /** As in "a>b 2, b>c", or "a-b 2" if undirected. An edge with no cost has no number. */
  String edges() {
    return graph().edges().stream()
        .map(
            edge ->
                edge.from()
                    + (graph().directed() ? ">" : "-")
                    + edge.to()
                    + (edge.cost() == null ? "" : " " + Settings.plain(edge.cost())))
        .collect(Collectors.joining(", "));
  }

  String nodes() {
    return graph().nodes().stream().map(GraphNode::id).collect(Collectors.joining(", "));
  }

  String remarks() {
    return String.join(" ", imported.remarks());
  }
}
