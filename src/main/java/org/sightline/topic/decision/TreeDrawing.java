package org.sightline.topic.decision;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.topic.decision.controller.Outcome;
import org.sightline.topic.graph.TreeLayout;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.setting.Settings;

/** Draws a behaviour tree with its root on the left, and a row for each leaf, the first on top. */
final class TreeDrawing implements Drawing {
  private static final double WIDEST_LEAF = 220;
  private static final double NARROWEST_LEAF = 150;

  /** In a narrow pane the leaves get this share of the width, and their words take two lines. */
  private static final double LEAF_SHARE = 0.54;

  private static final double NARROWEST_COLUMN = 3;

  /** The width of the word that gives a leaf's outcome. */
  private static final double WORD = 76;

  /** The width of the tick or cross that replaces the word in a narrow pane. */
  private static final double SIGN = 18;

  private final Outline tree;
  private final Map<Part, Box> boxes = new LinkedHashMap<>();
  private final Box area;
  private final double word;
  private final double row;
  private final double column;
  private final double leafLeft;

  TreeDrawing(Outline tree, Box area) {
    this.tree = tree;
    this.area = area;
    TreeLayout layout =
        new TreeLayout(IntStream.range(0, tree.size()).map(tree::parent).toArray(), false);
    int leaves = layout.leaves();
    int levels =
        IntStream.range(0, tree.size())
            .map(node -> tree.depth(node) + (isLeaf(node) ? 0 : 1))
            .max()
            .orElse(0);
    row = Math.max(25, Math.min(50, area.height() / leaves));
    word = area.width() < SideDiagram.ROOMY ? SIGN : WORD;
    column =
        Math.max(
            NARROWEST_COLUMN,
            Math.min(
                56,
                (area.width() - 12 - word - Math.min(NARROWEST_LEAF, LEAF_SHARE * area.width()))
                    / Math.max(1, levels)));
    double spare = area.width() - 12 - word - WIDEST_LEAF - column * levels;
    leafLeft = area.left() + 8 + Math.max(0, spare / 2) + column * levels;
    for (int node = 0; node < tree.size(); node++) {
      place(
          node,
          leafLeft - column * (levels - tree.depth(node)),
          area.top() + row * leaves * layout.across(node));
    }
  }

  private boolean isLeaf(int node) {
    NodeType type = tree.node(node).type();
    return type == NodeType.IF || type == NodeType.DO;
  }

  private void place(int node, double left, double y) {
    double half = Math.min(16, row / 2 - 2);
    boxes.put(
        Part.of(node),
        isLeaf(node)
            ? new Box(
                leafLeft,
                y - half,
                Math.min(leafLeft + WIDEST_LEAF, area.right() - word - 4),
                y + half)
            : new Box(
                left,
                y - half,
                left + Math.min(34, Math.max(column * 0.75, column - 10)),
                y + half));
  }

  @Override
  public Map<Part, Box> boxes() {
    return boxes;
  }

  @Override
  public void draw(Sketch sketch, DecisionProgress decision) {
    for (boolean lit : List.of(false, true)) {
      IntStream.range(1, tree.size())
          .filter(node -> decision.reached(node) == lit)
          .forEach(node -> edge(sketch, node, lit));
    }
    for (int node = 0; node < tree.size(); node++) {
      node(sketch, node, decision);
    }
  }

  private void edge(Sketch sketch, int node, boolean lit) {
    Box parent = boxOf(tree.parent(node));
    Box child = boxOf(node);
    double x = (parent.right() + parent.left() + column) / 2;
    sketch.polyline(
        lit ? DecisionRoles.CHANGE_TAKEN : Roles.CHANGE,
        List.of(
            new Point(parent.right(), parent.centre().y()),
            new Point(x, parent.centre().y()),
            new Point(x, child.centre().y()),
            new Point(child.left(), child.centre().y())));
  }

  private void node(Sketch sketch, int number, DecisionProgress decision) {
    Node node = tree.node(number);
    Box box = boxOf(number);
    List<Point> shape = shapeOf(node.type(), box);
    Outcome outcome = decision.outcomeOf(number).orElse(null);
    sketch.area(Roles.NODE, shape);
    if (outcome != null) {
      sketch.area(roleOf(outcome), shape);
    }
    if (!isLeaf(number)) {
      if (box.width() >= 14) {
        String symbol = node.type().symbol() + (node.memory() ? "*" : "");
        sketch.text(
            Roles.NODE_NAME,
            box.centre(),
            symbol,
            Math.min(15, 1.25 * box.width() / symbol.length()),
            true);
      }
      return;
    }
    String text =
        node.condition() != null
            ? node.condition().text()
            : Settings.spelling(requireNonNull(node.action()).type());
    Lettering.write(
        sketch,
        box,
        (node.id().isEmpty() ? "" : node.id() + ": ") + text,
        14,
        outcome == Outcome.RUNNING);
    Point sign = new Point(box.right() + SIGN / 2, box.centre().y());
    if (word < WORD && outcome == Outcome.SUCCESS) {
      sketch.tick(DecisionRoles.SIGN, sign);
    } else if (word < WORD && outcome == Outcome.FAILURE) {
      sketch.cross(DecisionRoles.SIGN, sign);
    } else if (word >= WORD && outcome != null) {
      Lettering.write(
          sketch,
          new Box(box.right(), box.top(), box.right() + WORD + 4, box.bottom()),
          Settings.spelling(outcome),
          12,
          false);
    }
  }

  private static Role roleOf(Outcome outcome) {
    return switch (outcome) {
      case SUCCESS -> DecisionRoles.SUCCEEDED;
      case FAILURE -> DecisionRoles.FAILED;
      case RUNNING -> DecisionRoles.RUNNING;
      case INTERRUPTED -> DecisionRoles.INTERRUPTED;
    };
  }

  /**
   * Returns a node's shape as textbooks draw it: a condition is round, and a decorator a diamond.
   */
  private static List<Point> shapeOf(NodeType type, Box box) {
    Point centre = box.centre();
    double half = box.height() / 2;
    if (type == NodeType.IF) {
      List<Point> round =
          new ArrayList<>(Sketch.arc(new Point(box.right() - half, centre.y()), half, -90, 180));
      round.addAll(Sketch.arc(new Point(box.left() + half, centre.y()), half, 90, 180));
      return round;
    }
    return type.isDecorator()
        ? List.of(
            new Point(box.left() - 2, centre.y()),
            new Point(centre.x(), box.top() - 2),
            new Point(box.right() + 2, centre.y()),
            new Point(centre.x(), box.bottom() + 2))
        : box.corners();
  }

  private Box boxOf(int node) {
    return requireNonNull(boxes.get(Part.of(node)));
  }
}
