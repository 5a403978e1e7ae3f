package org.sightline.files.graph.dot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sightline.files.TextFile;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** The nodes and edges that a graph's statements make, with the attributes that Graphviz gives. */
public final class DotGraph {
  /** A node or an edge. It takes the defaults that hold where it is first named. */
  public abstract static sealed class Element permits Node, Edge {
    private Map<String, DotText> attributes;

    private Element(Map<String, DotText> defaults) {
      attributes = defaults;
    }

    public Map<String, DotText> attributes() {
      return attributes;
    }

    /** Returns an attribute's text, which is empty if the attribute is not set. */
    public String get(String name) {
      DotText value = attributes.get(name);
      return value == null ? "" : value.text();
    }

    void set(Map<String, DotText> given) {
      attributes = DotScope.overlaid(attributes, given);
    }
  }

  /** A node, numbered in the order in which the file names them. */
  public static final class Node extends Element {
    private final DotText id;
    private final int number;

    private Node(DotText id, int number, Map<String, DotText> defaults) {
      super(defaults);
      this.id = id;
      this.number = number;
    }

    public DotText id() {
      return id;
    }

    int number() {
      return number;
    }
  }

  /** An edge from its tail to its head. */
  public static final class Edge extends Element {
    private final Node tail;
    private final Node head;
    private final int index;

    private Edge(Node tail, Node head, int index, Map<String, DotText> defaults) {
      super(defaults);
      this.tail = tail;
      this.head = head;
      this.index = index;
    }

    public String tail() {
      return tail.id.text();
    }

    public String head() {
      return head.id.text();
    }

    /** Returns where the edge's statement begins in the file's text. */
    public int index() {
      return index;
    }
  }

  /** What makes two statements mean one edge, in a strict graph or with a {@code key}. */
  private record Identity(Node tail, Node head, String key) {}

  private final TextFile file;
  private final String id;
  private final boolean strict;
  private final boolean directed;
  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final List<Edge> edges = new ArrayList<>();
  private final Map<Identity, Edge> identified = new HashMap<>();
  private final List<Node> mentions = new ArrayList<>();
  private final DotScope root = new DotScope(mentions, 0);
  private long edgesListed;

  DotGraph(TextFile file, String id, boolean strict, boolean directed) {
    this.file = file;
    this.id = id;
    this.strict = strict;
    this.directed = directed;
  }

  public String id() {
    return id;
  }

  public boolean isDirected() {
    return directed;
  }

  /** Returns an attribute of the graph itself, which is empty if it is not set. */
  public String get(String name) {
    DotText value = root.attributes().get(name);
    return value == null ? "" : value.text();
  }

  public Collection<Node> nodes() {
    return nodes.values();
  }

  public List<Edge> edges() {
    return edges;
  }

  DotScope root() {
    return root;
  }

  Node mention(DotText name, DotScope scope) throws BadInput {
    Node node = nodes.get(name.text());
    if (node == null) {
      if (nodes.size() == Limits.NODES) {
        throw file.faultAt(name.index(), Wording.tooMany("nodes", Limits.NODES));
      }
      node = new Node(name, nodes.size(), scope.nodeDefaults());
      nodes.put(name.text(), node);
    }
    if (scope.depth() > 0) {
      mentions.add(node);
    }
    return node;
  }

  /** Makes an edge from each tail to each head, or changes the edge that is already there. */
  void join(
      Collection<Node> tails,
      Collection<Node> heads,
      DotScope scope,
      Map<String, DotText> given,
      int index)
      throws BadInput {
    edgesListed += (long) tails.size() * heads.size();
    if (edgesListed > Limits.EDGES) {
      throw file.faultAt(index, Wording.tooMany("edges", Limits.EDGES));
    }
    if (heads.isEmpty()) {
      return;
    }
    DotText key = given.get("key");
    Map<String, DotText> attributes = DotScope.overlaid(scope.edgeDefaults(), given);
    for (Node tail : tails) {
      for (Node head : heads) {
        Edge edge = new Edge(tail, head, index, attributes);
        Edge earlier =
            strict || key != null
                ? identified.putIfAbsent(
                    identity(tail, head, strict || key == null ? "" : key.text()), edge)
                : null;
        if (earlier == null) {
          edges.add(edge);
        } else {
          earlier.set(given);
        }
      }
    }
  }

  private Identity identity(Node tail, Node head, String key) {
    return directed || tail.number <= head.number
        ? new Identity(tail, head, key)
        : new Identity(head, tail, key);
  }
}
