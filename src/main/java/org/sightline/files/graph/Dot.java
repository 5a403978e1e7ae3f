package org.sightline.files.graph;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sightline.files.TextFile;
import org.sightline.files.graph.dot.DotGraph;
import org.sightline.files.graph.dot.DotParser;
import org.sightline.files.graph.dot.DotText;
import org.sightline.geometry.Point;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;

/** Imports Graphviz's DOT: what its attributes mean for a search. */
public final class Dot {
  private static final Pattern LATIN_1 =
      Pattern.compile("(?i)latin-?1|l1|iso[-_]?8859-1|iso-ir-100");

  /** The attributes of an edge that may be numbers, but only say how it is drawn. */
  private static final Pattern DRAWING =
      Pattern.compile(
          "(?i).*(color|size|port|clip|_lp|url|href|tooltip|target)|_.*|pos|lp|penwidth|minlen"
              + "|constraint|decorate|label(angle|distance|float)|same(head|tail)|layer|showboxes"
              + "|style|dir|arrow(head|tail)|fontname|comment|radius");

  private Dot() {}

  public static GraphDraft read(String name, byte[] content) throws BadInput {
    TextFile unicode = TextFile.decoded(name, content);
    boolean isUnicode = unicode.text().indexOf(JsonText.UNDECODABLE) < 0;
    TextFile file =
        isUnicode
            ? unicode.checked()
            : new TextFile(name, new String(content, StandardCharsets.ISO_8859_1));
    DotParser.Parsed parsed = DotParser.parse(file);
    if (!LATIN_1.matcher(parsed.first().get("charset")).matches()) {
      unicode.checked();
    }
    return draft(file, parsed);
  }

  public static GraphDraft read(TextFile file) throws BadInput {
    return draft(file, DotParser.parse(file));
  }

  private static GraphDraft draft(TextFile file, DotParser.Parsed parsed) throws BadInput {
    DotGraph graph = parsed.first();
    List<FileGraph.Node> nodes = new ArrayList<>();
    for (DotGraph.Node node : graph.nodes()) {
      nodes.add(node(file, graph, node));
    }
    List<FileGraph.Edge> edges =
        graph.edges().stream()
            .map(
                edge ->
                    new FileGraph.Edge(
                        edge.tail(),
                        edge.head(),
                        way(graph, edge),
                        cause -> file.faultAt(edge.index(), cause)))
            .toList();
    return new FileGraph(
        file.name(),
        nodes,
        edges,
        graph.isDirected(),
        attributes(file, graph),
        remarks(file, parsed));
  }

  private static FileGraph.Node node(TextFile file, DotGraph graph, DotGraph.Node node)
      throws BadInput {
    String id = node.id().text();
    DotText label = node.attributes().get("label");
    if (label != null && node.get("shape").toLowerCase(Locale.ROOT).endsWith("record")) {
      label = label.fields();
    }
    DotText h = attribute(node, "h");
    return new FileGraph.Node(
        id,
        label == null || label.text().equals("\\N")
            ? node.id().drawn(id, graph.id())
            : label.drawn(id, graph.id()),
        h == null || h.text().isEmpty()
            ? null
            : GraphBuilder.amount(
                "the h of " + Wording.quoted(id),
                h.text(),
                cause -> file.faultAt(h.index(), cause)),
        position(node.get("pos")),
        cause -> file.faultAt(node.id().index(), cause));
  }

  /**
   * Reads a position, whose y runs upwards. Null leaves the node to be laid out, as in Graphviz.
   */
  private static @Nullable Point position(String pos) {
    String[] parts = pos.replace("!", "").split(",", 3);
    return parts.length < 2 ? null : GraphBuilder.northUp(parts[0], parts[1]);
  }

  /** Returns an edge's direction, which is the way that its arrow is drawn. */
  private static Way way(DotGraph graph, DotGraph.Edge edge) {
    return switch (edge.get("dir")) {
      case "forward" -> Way.FORWARD;
      case "back" -> Way.BACK;
      case "both", "none" -> Way.BOTH;
      default -> graph.isDirected() ? Way.FORWARD : Way.BOTH;
    };
  }

  private static List<EdgeAttribute> attributes(TextFile file, DotGraph graph) {
    List<DotGraph.Edge> edges = graph.edges();
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    edges.forEach(edge -> names.addAll(edge.attributes().keySet()));
    return names.stream()
        .filter(DRAWING.asMatchPredicate().negate())
        .map(
            name ->
                new EdgeAttribute(
                    name,
                    edges.stream()
                        .map(edge -> attribute(edge, name))
                        .map(value -> value == null ? "" : value.drawn("", graph.id()))
                        .toList(),
                    (edge, cause) -> {
                      DotText value = attribute(edges.get(edge), name);
                      return file.faultAt(
                          value == null ? edges.get(edge).index() : value.index(),
                          "the " + Wording.quoted(name) + " of this edge " + cause);
                    }))
        .toList();
  }

  /**
   * Finds an attribute in any letter case. Graphviz ignores {@code Weight}, but its writer meant
   * it.
   */
  private static @Nullable DotText attribute(DotGraph.Element element, String name) {
    for (Map.Entry<String, DotText> attribute : element.attributes().entrySet()) {
      if (attribute.getKey().equalsIgnoreCase(name)) {
        return element.attributes().getOrDefault(name, attribute.getValue());
      }
    }
    return null;
  }

  private static List<String> remarks(TextFile file, DotParser.Parsed parsed) {
    DotGraph graph = parsed.first();
    List<String> remarks = new ArrayList<>();
    if (parsed.graphs() > 1) {
      remarks.add(FileGraph.onlyTheFirstOf(parsed.graphs()));
    }
    parsed
        .splitNumeral()
        .ifPresent(
            index ->
                remarks.add(
                    "On line "
                        + file.text().substring(0, index + 1).lines().count()
                        + " a name begins with a number, and is read as two names, as Graphviz"
                        + " reads it. Put quotes round it."));
    long invisible = count(graph, edge -> edge.get("style").contains("invis"));
    if (invisible > 0) {
      remarks.add("A search can follow " + Wording.count(invisible, "invisible edge") + ".");
    }
    long headless =
        count(
            graph, edge -> way(graph, edge) == Way.FORWARD && edge.get("arrowhead").equals("none"));
    if (headless > 0) {
      remarks.add(
          "The direction is kept on "
              + Wording.count(headless, "edge")
              + " with arrowhead=none; dir=none makes an edge go both ways.");
    }
    return remarks;
  }

  private static long count(DotGraph graph, Predicate<DotGraph.Edge> test) {
    return graph.edges().stream().filter(test).count();
  }
}
