package org.sightline.files.graph.dot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A graph's or subgraph's braces: the defaults that hold there, and the nodes named there. A
 * subgraph with a name may be opened again, and then still has both.
 */
final class DotScope {
  private record Span(int from, int to) {}

  /** Every mention of a node in the whole graph, so that a mention costs the same at any depth. */
  private final List<DotGraph.Node> mentions;

  private final int depth;
  private final Map<String, DotScope> subgraphs = new HashMap<>();
  private final Map<String, DotText> attributes = new HashMap<>();
  private final Map<String, DotText> ownNodeDefaults = new HashMap<>();
  private final Map<String, DotText> ownEdgeDefaults = new HashMap<>();
  private final SortedSet<DotGraph.Node> nodes =
      new TreeSet<>(Comparator.comparingInt(DotGraph.Node::number));

  /** The mentions that belong here, and have not yet been added to {@link #nodes}. */
  private final List<Span> unread = new ArrayList<>();

  private Map<String, DotText> nodeDefaults = Map.of();
  private Map<String, DotText> edgeDefaults = Map.of();
  private int openedAt;

  DotScope(List<DotGraph.Node> mentions, int depth) {
    this.mentions = mentions;
    this.depth = depth;
  }

  int depth() {
    return depth;
  }

  DotScope open(@Nullable String name) {
    DotScope inner =
        name == null
            ? new DotScope(mentions, depth + 1)
            : subgraphs.computeIfAbsent(name, fresh -> new DotScope(mentions, depth + 1));
    inner.nodeDefaults = overlaid(nodeDefaults, Map.copyOf(inner.ownNodeDefaults));
    inner.edgeDefaults = overlaid(edgeDefaults, Map.copyOf(inner.ownEdgeDefaults));
    inner.openedAt = mentions.size();
    return inner;
  }

  void close() {
    unread.add(new Span(openedAt, mentions.size()));
  }

  /**
   * Returns the nodes of this scope and its subgraphs, in the order in which they were first named.
   */
  Collection<DotGraph.Node> nodes() {
    unread.forEach(span -> nodes.addAll(mentions.subList(span.from(), span.to())));
    unread.clear();
    return nodes;
  }

  Map<String, DotText> attributes() {
    return attributes;
  }

  Map<String, DotText> nodeDefaults() {
    return nodeDefaults;
  }

  Map<String, DotText> edgeDefaults() {
    return edgeDefaults;
  }

  void setAttributes(Map<String, DotText> given) {
    attributes.putAll(given);
  }

  void setNodeDefaults(Map<String, DotText> given) {
    ownNodeDefaults.putAll(given);
    nodeDefaults = overlaid(nodeDefaults, given);
  }

  void setEdgeDefaults(Map<String, DotText> given) {
    ownEdgeDefaults.putAll(given);
    edgeDefaults = overlaid(edgeDefaults, given);
  }

  /**
   * Returns {@code under} with {@code over} laid on top. The result may be either map itself, so
   * that nodes and edges can share their attributes.
   */
  static Map<String, DotText> overlaid(Map<String, DotText> under, Map<String, DotText> over) {
    if (under.isEmpty() || over.isEmpty()) {
      return under.isEmpty() ? over : under;
    }
    Map<String, DotText> both = new HashMap<>(under);
    both.putAll(over);
    return both;
  }
}
