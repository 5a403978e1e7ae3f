package org.sightline.topic.decision.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;

/** Changes to a tree that leave it whole. Nodes are numbered as in its {@link Outline}. */
public final class TreeEdits {
  private TreeEdits() {}

  public static Tree replaced(Tree tree, int number, Node node) {
    return tree.withRoot(tree.outline().replaced(number, node));
  }

  /**
   * A decorator goes round the node. Anything else becomes a composite's last child, or follows any
   * other node.
   */
  public static Edited add(Tree tree, int number, NodeType type) {
    Outline outline = tree.outline();
    Node at = outline.node(number);
    if (type.isDecorator()) {
      return new Edited(replaced(tree, number, Node.of(type, List.of(at))), Part.of(number));
    }
    Node added =
        switch (type) {
          case IF -> Node.of(Condition.SEES_PLAYER);
          case DO -> Node.of(Stand.DEFAULTS);
          default -> Node.of(type, List.of());
        };
    if (at.type().isComposite()) {
      return new Edited(
          withChildren(tree, number, children -> children.add(added)),
          Part.of(outline.end(number)));
    }
    if (!isInList(outline, number)) {
      return new Edited(
          replaced(tree, number, Node.of(NodeType.SEQUENCE, List.of(at, added))),
          Part.of(outline.end(number) + 1));
    }
    return new Edited(
        withChildren(
            tree,
            outline.parent(number),
            children -> children.add(indexOf(outline, number) + 1, added)),
        Part.of(outline.end(number)));
  }

  /** Whether it has a sibling this many places on. */
  public static boolean canMove(Outline outline, int number, int places) {
    return isInList(outline, number)
        && indexOf(outline, number) + places >= 0
        && indexOf(outline, number) + places < outline.children(outline.parent(number)).size();
  }

  /** Swaps a node with the sibling before it, for -1, or after it, for 1. */
  public static Edited move(Tree tree, int number, int places) {
    Outline outline = tree.outline();
    int parent = outline.parent(number);
    int index = indexOf(outline, number);
    Tree moved =
        withChildren(tree, parent, children -> Collections.swap(children, index, index + places));
    return new Edited(moved, Part.of(moved.outline().children(parent).get(index + places)));
  }

  /** The sequence or selector that is the node's sibling just before it, or else just after. */
  public static Optional<Integer> compositeBeside(Outline outline, int number) {
    return Stream.of(-1, 1)
        .filter(places -> canMove(outline, number, places))
        .map(
            places ->
                outline.children(outline.parent(number)).get(indexOf(outline, number) + places))
        .filter(sibling -> outline.node(sibling).type().isComposite())
        .findFirst();
  }

  /** Makes a node the last child of the {@link #compositeBeside} it. */
  public static Edited moveIn(Tree tree, int number) {
    Outline outline = tree.outline();
    int beside = compositeBeside(outline, number).orElseThrow();
    // It is numbered as the node was, if it came after it.
    int host = Math.min(beside, number);
    Tree without = removed(tree, number);
    return new Edited(
        withChildren(without, host, children -> children.add(outline.node(number))),
        Part.of(without.outline().end(host)));
  }

  public static boolean canMoveOut(Outline outline, int number) {
    return isInList(outline, number) && isInList(outline, outline.parent(number));
  }

  /** Makes a node the next sibling of its parent. */
  public static Edited moveOut(Tree tree, int number) {
    Outline outline = tree.outline();
    int parent = outline.parent(number);
    Tree without = removed(tree, number);
    return new Edited(
        withChildren(
            without,
            outline.parent(parent),
            children -> children.add(indexOf(outline, parent) + 1, outline.node(number))),
        Part.of(without.outline().end(parent)));
  }

  public static boolean canDelete(Outline outline, int number) {
    return outline.node(number).type().isDecorator() || isInList(outline, number);
  }

  /** A decorator leaves its child in its place. Any other node takes its children with it. */
  public static Edited delete(Tree tree, int number) {
    Outline outline = tree.outline();
    if (outline.node(number).type().isDecorator()) {
      return new Edited(replaced(tree, number, outline.node(number + 1)), Part.of(number));
    }
    return new Edited(removed(tree, number), Part.of(outline.parent(number)));
  }

  private static Tree removed(Tree tree, int number) {
    Outline outline = tree.outline();
    return withChildren(
        tree, outline.parent(number), children -> children.remove(indexOf(outline, number)));
  }

  private static boolean isInList(Outline outline, int number) {
    return number > 0 && outline.node(outline.parent(number)).type().isComposite();
  }

  private static int indexOf(Outline outline, int number) {
    return outline.children(outline.parent(number)).indexOf(number);
  }

  private static Tree withChildren(Tree tree, int number, Consumer<List<Node>> change) {
    Node parent = tree.outline().node(number);
    List<Node> children = new ArrayList<>(parent.children());
    change.accept(children);
    return replaced(tree, number, parent.withChildren(children));
  }
}
