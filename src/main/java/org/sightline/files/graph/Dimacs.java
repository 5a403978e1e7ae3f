package org.sightline.files.graph;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Imported;
import org.sightline.files.TextFile;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.GraphSearch;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.heuristic.Heuristic;

/**
 * Imports a {@code .gr} of the DIMACS shortest-path challenge, with the coordinates of the {@code
 * .co} beside it.
 */
public final class Dimacs {
  /** The challenge's own coordinates are millionths of a degree. */
  private static final double DEGREE = 1e6;

  private final GraphBuilder graph;
  private int nodes = -1;

  private Dimacs(String name) {
    graph = new GraphBuilder(name);
  }

  public static Imported read(TextFile file, @Nullable Path path) throws BadInput {
    Dimacs reader = new Dimacs(file.name());
    reader.arcs(file);
    Path beside = path == null ? null : coordinatesFor(path).orElse(null);
    if (beside == null) {
      return reader.graph.imported(true);
    }
    reader.coordinates(TextFile.read(beside));
    return reader.onItsMap();
  }

  private static Optional<Path> coordinatesFor(Path file) {
    String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    return Stream.of(".co", ".CO")
        .map(extension -> file.resolveSibling(stem + extension))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private void arcs(TextFile file) throws BadInput {
    int promised = 0;
    int arcs = 0;
    for (Iterator<TextFile.Line> lines = file.lines(); lines.hasNext(); ) {
      TextFile.Line line = lines.next();
      GraphBuilder.Here here = cause -> file.fault(line, cause);
      String[] words = StringUtils.split(line.text());
      if (is(words, "p") && words.length == 4 && nodes < 0) {
        if (!words[1].equalsIgnoreCase("sp")) {
          graph.remark(
              "The problem is "
                  + Wording.quoted(words[1])
                  + " and not \"sp\", so the arcs' numbers may not be meant as costs.");
        }
        nodes = whole("the number of nodes", words[2], 1, Limits.NODES, here);
        promised = whole("the number of arcs", words[3], 0, Limits.EDGES, here);
        for (int node = 1; node <= nodes; node++) {
          graph.node("" + node, here);
        }
      } else if (is(words, "a") && words.length == 4 && nodes > 0) {
        graph.edge(
            id(words[1], here),
            id(words[2], here),
            GraphBuilder.amount("the cost", words[3], here),
            here);
        arcs++;
      } else if (!is(words, "c")) {
        throw here.fault(
            nodes < 0
                ? "a line like \"p sp 3 2\" must come first, with the numbers of nodes and arcs"
                : "an arc is written like \"a 1 2 7\", not " + Wording.quoted(line.text()));
      }
    }
    if (arcs < promised) {
      throw new BadInput(
          file.name(),
          (int) file.text().lines().count(),
          "the file ends after "
              + Wording.count(arcs, "arc")
              + ", but its \"p\" line gives "
              + promised);
    }
  }

  private void coordinates(TextFile file) throws BadInput {
    for (Iterator<TextFile.Line> lines = file.lines(); lines.hasNext(); ) {
      TextFile.Line line = lines.next();
      GraphBuilder.Here here = cause -> file.fault(line, cause);
      String[] words = StringUtils.split(line.text());
      if (is(words, "v") && words.length == 4) {
        graph.put(
            graph
                .node(id(words[1], here), here)
                .withAt(
                    new Point(
                        GraphBuilder.number("x", words[2], here),
                        -GraphBuilder.number("y", words[3], here))));
      } else if (!is(words, "c") && !is(words, "p")) {
        throw here.fault(
            "a position is written like \"v 1 300 200\", not " + Wording.quoted(line.text()));
      }
    }
  }

  /**
   * Draws the graph at the largest scale at which no edge is longer than it costs, so that the
   * straight line is an admissible h.
   */
  private Imported onItsMap() throws BadInput {
    DrawnGraph read = graph.graph(true);
    Point centre = read.bounds().orElseThrow().centre();
    double north = Math.abs(centre.y()) / DEGREE;
    double squeeze = north > 1 && north < 85 ? StrictMath.cos(Math.toRadians(north)) : 1;
    DrawnGraph flat =
        GraphLayout.moved(
            read, at -> new Point((at.x() - centre.x()) * squeeze, at.y() - centre.y()));
    IndexedGraph indexed = new IndexedGraph(flat, false);
    double scale =
        IntStream.range(0, indexed.edgeCount())
            .mapToDouble(
                edge ->
                    indexed.cost(edge)
                        / indexed.at(indexed.from(edge)).distanceTo(indexed.at(indexed.to(edge))))
            .filter(Double::isFinite)
            .min()
            .orElse(0);
    Box bounds = flat.bounds().orElseThrow();
    boolean usable =
        read.nodes().stream().allMatch(node -> node.at() != null)
            && scale * indexed.spacing() >= 20
            && scale * Math.max(bounds.width(), bounds.height()) <= Limits.COORDINATE;
    if (!usable) {
      return graph.imported(Scenario.of(GraphLayout.completed(GraphLayout.toUsualScale(flat))));
    }
    // A little less, so that rounding to a hundredth of a pixel makes no edge too long.
    double safe = 0.98 * scale;
    graph.remark(
        "It is drawn so that no edge is longer than it costs, and its search goes by the straight"
            + " line.");
    return graph.imported(
        Scenario.of(
                GraphLayout.moved(
                    flat,
                    at ->
                        new Point(
                            Math.rint(at.x() * safe * 100) / 100,
                            Math.rint(at.y() * safe * 100) / 100)))
            .withSearches(List.of(GraphSearch.DEFAULTS.withHeuristic(Heuristic.EUCLIDEAN))));
  }

  private static boolean is(String[] words, String kind) {
    return words[0].equalsIgnoreCase(kind);
  }

  private String id(String word, GraphBuilder.Here here) throws BadInput {
    return "" + whole("a node's number", word, 1, nodes, here);
  }

  private static int whole(String what, String word, int least, int most, GraphBuilder.Here here)
      throws BadInput {
    long number = NumberUtils.toLong(word, -1);
    if (number < least || number > most) {
      throw here.fault(Wording.notWhole(what, Wording.quoted(word), least, most));
    }
    return (int) number;
  }
}
