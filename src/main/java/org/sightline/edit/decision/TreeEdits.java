package org.sightline.edit.decision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;

/** Changes to a tree that leave it whole. Nodes are numbered as in its {@link Outline}. */
public final class TreeEdits {
  private TreeEdits() {}

  public static Tree around(Activity action) {
    return Tree.DEFAULTS.withRoot(Node.of(NodeType.SELECTOR, List.of(Node.of(action))));
  }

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

  public static boolean canDelete(Outline outline, int number) {
    return outline.node(number).type().isDecorator() || isInList(outline, number);
  }

  /** A decorator leaves its child in its place. Any other node takes its children with it. */
  public static Edited delete(Tree tree, int number) {
    Outline outline = tree.outline();
    if (outline.node(number).type().isDecorator()) {
      return new Edited(replaced(tree, number, outline.node(number + 1)), Part.of(number));
    }
    int parent = outline.parent(number);
    return new Edited(
        withChildren(tree, parent, children -> children.remove(indexOf(outline, number))),
        Part.of(parent));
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
