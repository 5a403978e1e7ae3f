package org.sightline.files.graph.dot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.sightline.files.TextFile;
import org.sightline.files.graph.dot.DotLexer.Kind;
import org.sightline.world.Cancellation;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Parses DOT by Graphviz's published grammar, with a method for each rule. */
public final class DotParser {
  private static final int DEEPEST = 500;
  private static final int MOST_ATTRIBUTE_NAMES = 500;

  /**
   * A file's first graph.
   *
   * @param graphs how many graphs the file holds
   * @param splitNumeral the index at which a numeral first runs into a name
   */
  public record Parsed(DotGraph first, int graphs, OptionalInt splitNumeral) {}

  /** One end of an edge. A subgraph's nodes are asked for only once its statement has ended. */
  private interface End extends Supplier<Collection<DotGraph.Node>> {}

  private final TextFile file;
  private final DotLexer tokens;

  /** Keeps one copy of each attribute's name. */
  private final Map<String, String> attributeNames = new HashMap<>();

  private DotParser(TextFile file) {
    this.file = file;
    tokens = new DotLexer(file);
  }

  public static Parsed parse(TextFile file) throws BadInput {
    DotParser parser = new DotParser(file);
    parser.tokens.advance();
    DotGraph first = parser.graph();
    int graphs = 1;
    for (; parser.tokens.kind() != Kind.END; graphs++) {
      parser.graph();
    }
    return new Parsed(first, graphs, parser.tokens.splitNumeral());
  }

  /** {@code [strict] (graph | digraph) [ID] body} */
  private DotGraph graph() throws BadInput {
    boolean strict = take("strict");
    boolean directed = take("digraph");
    if (!directed && !take("graph")) {
      throw tokens.unexpected("\"graph\" or \"digraph\"");
    }
    DotGraph graph = new DotGraph(file, isId() ? id().text() : "", strict, directed);
    body(graph, graph.root());
    take(";");
    return graph;
  }

  /** Statements between braces, each with or without a semicolon. */
  private void body(DotGraph graph, DotScope scope) throws BadInput {
    expect("{");
    while (!take("}")) {
      Cancellation.check();
      if (!take(";")) {
        statement(graph, scope);
      }
    }
  }

  private void statement(DotGraph graph, DotScope scope) throws BadInput {
    int start = tokens.start();
    if (take("graph")) {
      scope.setAttributes(requiredAttributes());
    } else if (take("node")) {
      scope.setNodeDefaults(requiredAttributes());
    } else if (take("edge")) {
      scope.setEdgeDefaults(requiredAttributes());
    } else if (isSubgraph()) {
      End first = subgraph(graph, scope);
      edges(graph, scope, first, start);
    } else if (isId()) {
      DotText id = id();
      if (take("=")) {
        scope.setAttributes(Map.of(id.text(), id()));
        return;
      }
      List<DotGraph.Node> nodes = nodes(graph, scope, id);
      if (isEdgeOperator()) {
        edges(graph, scope, () -> nodes, start);
      } else {
        Map<String, DotText> attributes = attributes();
        nodes.forEach(node -> node.set(attributes));
      }
    } else {
      throw tokens.unexpected("a node, an edge or \"}\"");
    }
  }

  /** {@code (edgeop (nodes | subgraph))* [attributes]}, after the first end. */
  private void edges(DotGraph graph, DotScope scope, End first, int start) throws BadInput {
    List<End> ends = new ArrayList<>(List.of(first));
    while (isEdgeOperator()) {
      if (!take(graph.isDirected() ? "->" : "--")) {
        throw tokens.fault(
            graph.isDirected()
                ? "the edges of a digraph are written with ->"
                : "the edges of a graph are written with --, and -> is for a digraph");
      }
      if (isSubgraph()) {
        ends.add(subgraph(graph, scope));
      } else {
        List<DotGraph.Node> nodes = nodes(graph, scope, id());
        ends.add(() -> nodes);
      }
    }
    Map<String, DotText> attributes = attributes();
    for (int i = 1; i < ends.size(); i++) {
      graph.join(ends.get(i - 1).get(), ends.get(i).get(), scope, attributes, start);
    }
  }

  /** {@code ID [port] (',' ID [port])*}. A port only says where an edge is drawn to. */
  private List<DotGraph.Node> nodes(DotGraph graph, DotScope scope, DotText first) throws BadInput {
    List<DotGraph.Node> nodes = new ArrayList<>(1);
    do {
      nodes.add(graph.mention(nodes.isEmpty() ? first : id(), scope));
      for (int part = 0; part < 2 && take(":"); part++) {
        id();
      }
    } while (take(","));
    return nodes;
  }

  /** {@code [subgraph [ID]] body} */
  private End subgraph(DotGraph graph, DotScope parent) throws BadInput {
    if (parent.depth() == DEEPEST) {
      throw file.faultAt(
          tokens.start(), "subgraphs are nested too deeply: the limit is " + DEEPEST);
    }
    DotScope scope = parent.open(take("subgraph") && isId() ? id().text() : null);
    body(graph, scope);
    scope.close();
    return scope::nodes;
  }

  private Map<String, DotText> requiredAttributes() throws BadInput {
    if (!is("[")) {
      throw tokens.unexpected("\"[\"");
    }
    return attributes();
  }

  /** {@code ('[' (ID '=' ID [';' | ','])* ']')*} */
  private Map<String, DotText> attributes() throws BadInput {
    Map<String, DotText> attributes = is("[") ? new HashMap<>(4) : Map.of();
    // One loop, since TeaVM leaves the inner of two nested loops too soon here.
    boolean inList = take("[");
    while (inList) {
      if (take("]")) {
        inList = take("[");
      } else {
        readAttribute(attributes);
      }
    }
    return attributes;
  }

  private void readAttribute(Map<String, DotText> attributes) throws BadInput {
    if (!isId()) {
      throw tokens.unexpected("an attribute or \"]\"");
    }
    String name = attributeNames.computeIfAbsent(id().text(), fresh -> fresh);
    if (attributeNames.size() > MOST_ATTRIBUTE_NAMES) {
      throw file.faultAt(
          tokens.start(), Wording.tooMany("kinds of attribute", MOST_ATTRIBUTE_NAMES));
    }
    expect("=");
    attributes.put(name, id());
    if (!take(",")) {
      take(";");
    }
  }

  /** A name, a numeral, an HTML string, or quoted strings that are joined by {@code +}. */
  private DotText id() throws BadInput {
    if (!isId()) {
      throw tokens.unexpected("a name or a value");
    }
    DotText id = new DotText(tokens.text(), tokens.kind() == Kind.HTML, tokens.start());
    boolean joinable = tokens.kind() != Kind.BARE;
    tokens.advance();
    if (!joinable || !is("+")) {
      return id;
    }
    StringBuilder joined = new StringBuilder(id.text());
    while (take("+")) {
      if (tokens.kind() != Kind.QUOTED && tokens.kind() != Kind.HTML) {
        throw tokens.unexpected("text in quotes");
      }
      joined.append(tokens.text());
      tokens.advance();
    }
    return new DotText(joined.toString(), false, id.index());
  }

  private boolean isId() {
    return tokens.kind() != Kind.SYMBOL && tokens.kind() != Kind.END;
  }

  private boolean isSubgraph() {
    return is("{") || is("subgraph");
  }

  private boolean isEdgeOperator() {
    return is("->") || is("--");
  }

  private boolean is(String symbol) {
    return tokens.kind() == Kind.SYMBOL && tokens.text().equals(symbol);
  }

  private boolean take(String symbol) throws BadInput {
    boolean present = is(symbol);
    if (present) {
      tokens.advance();
    }
    return present;
  }

  private void expect(String symbol) throws BadInput {
    if (!take(symbol)) {
      throw tokens.unexpected("\"" + symbol + "\"");
    }
  }
}
