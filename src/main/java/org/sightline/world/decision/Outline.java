package org.sightline.world.decision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A tree's nodes in the order in which they are read, each known by its number. The root is 0. */
public final class Outline {
  public static final int NO_PARENT = -1;

  private final List<Node> nodes = new ArrayList<>();
  private final List<Integer> parents = new ArrayList<>();
  private final List<List<Integer>> children = new ArrayList<>();

  public Outline(Node root) {
    add(root, NO_PARENT);
  }

  private int add(Node node, int parent) {
    int number = nodes.size();
    List<Integer> below = new ArrayList<>();
    nodes.add(node);
    parents.add(parent);
    children.add(below);
    node.children().forEach(child -> below.add(add(child, number)));
    return number;
  }

  public List<Node> nodes() {
    return Collections.unmodifiableList(nodes);
  }

  public int size() {
    return nodes.size();
  }

  public Node node(int number) {
    return nodes.get(number);
  }

  public int parent(int number) {
    return parents.get(number);
  }

  public List<Integer> children(int number) {
    return Collections.unmodifiableList(children.get(number));
  }

  /** Returns how many levels a node is below the root. */
  public int depth(int number) {
    return number == 0 ? 0 : 1 + depth(parent(number));
  }

  /** The first number after all that is below a node. */
  public int end(int number) {
    List<Integer> below = children.get(number);
    return below.isEmpty() ? number + 1 : end(below.get(below.size() - 1));
  }

  /** The root of a copy in which one node is replaced. */
  public Node replaced(int number, Node node) {
    if (number == 0) {
      return node;
    }
    int parent = parent(number);
    List<Node> siblings = new ArrayList<>(node(parent).children());
    siblings.set(children(parent).indexOf(number), node);
    return replaced(parent, node(parent).withChildren(siblings));
  }
}
