package org.sightline.topic.squad.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.cbs.Constraint;
import org.sightline.algorithm.mapf.cbs.ConstraintNode;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.topic.graph.TreeLayout;
import org.sightline.topic.search.SearchRoles;
import org.sightline.topic.squad.planning.ConstraintTree.Branch;

/** Draws as much of the constraint tree as fits, round the node in hand. */
final class TreeDiagram {
  private static final double WIDTH = 118;
  private static final double LINE = 14;
  private static final double LEAST_GAP = 8;
  private static final double MOST_GAP = 34;

  private final Sketch sketch;
  private final PlanMoment plan;
  private final Box area;
  private final ConstraintTree tree;

  /** A low pane has no room for the line that counts a node's conflicts. */
  private final int lines;

  private final Map<Branch, Box> boxes = new LinkedHashMap<>();

  TreeDiagram(Sketch sketch, PlanMoment plan, ConstraintTree tree, Box area) {
    this.sketch = sketch;
    this.plan = plan;
    this.tree = tree;
    this.area = area;
    lines = area.height() < 165 ? 2 : 3;
    tree.inHand().map(this::chooseAround).ifPresent(this::layOut);
  }

  private double boxHeight() {
    return lines * LINE + 4;
  }

  /**
   * Returns the nodes to draw, each after its parent: first the way down to the node in hand, then
   * the siblings nearest to it, and then the rest by depth.
   */
  private List<Branch> chooseAround(Branch inHand) {
    int levels = Math.max(2, (int) ((area.height() + LEAST_GAP) / (boxHeight() + LEAST_GAP)));
    int spareLeaves = Math.max(2, (int) (area.width() / (WIDTH + 4))) - 1;
    Map<Branch, List<Branch>> onTheWay = new HashMap<>(Map.of(inHand, inHand.children()));
    spareLeaves -= Math.max(0, inHand.children().size() - 1);
    Branch top = inHand;
    int used = inHand.children().isEmpty() ? 1 : 2;
    for (Branch above = top.parent(); above != null && used < levels; above = above.parent()) {
      int siblings = above.children().size() - 1;
      onTheWay.put(above, siblings <= spareLeaves ? above.children() : List.of(top));
      spareLeaves -= siblings <= spareLeaves ? siblings : 0;
      top = above;
      used++;
    }
    List<Branch> chosen = new ArrayList<>(List.of(top));
    List<Integer> depths = new ArrayList<>(List.of(0));
    for (int i = 0; i < chosen.size(); i++) {
      List<Branch> shown = onTheWay.get(chosen.get(i));
      if (shown == null) {
        List<Branch> children = chosen.get(i).children();
        shown =
            children.size() - 1 <= spareLeaves && depths.get(i) + 1 < levels ? children : List.of();
        spareLeaves -= Math.max(0, shown.size() - 1);
      }
      chosen.addAll(shown);
      depths.addAll(Collections.nCopies(shown.size(), depths.get(i) + 1));
    }
    return chosen;
  }

  private void layOut(List<Branch> chosen) {
    TreeLayout layout =
        new TreeLayout(
            chosen.stream().mapToInt(branch -> chosen.indexOf(branch.parent())).toArray(), false);
    double width = Math.min(area.width(), layout.leaves() * 1.4 * WIDTH);
    double half = Math.min(1.15 * WIDTH, width / layout.leaves() - 4) / 2;
    double pitch =
        Math.min(
            boxHeight() + MOST_GAP,
            (area.height() - boxHeight()) / Math.max(1, layout.levels() - 1));
    for (int i = 0; i < chosen.size(); i++) {
      double x = area.centre().x() + (layout.across(i) - 0.5) * width;
      double top = area.top() + layout.depth(i) * pitch;
      boxes.put(chosen.get(i), new Box(x - half, top, x + half, top + boxHeight()));
    }
  }

  /** Whether some of the tree's nodes are left out. */
  boolean isPartial() {
    return boxes.keySet().stream().filter(branch -> branch.trying() == null).count() < tree.size();
  }

  void draw() {
    boxes.forEach(
        (branch, box) -> {
          Point top = new Point(box.centre().x(), box.top());
          Box above = boxes.get(branch.parent());
          if (above != null) {
            sketch.line(PlanRoles.BRANCH, new Point(above.centre().x(), above.bottom()), top);
          } else if (branch.parent() != null) {
            sketch.line(PlanRoles.BRANCH, top, top.plus(0, -LEAST_GAP / 2));
          }
          if (!boxes.keySet().containsAll(branch.children())) {
            Point foot = top.plus(0, box.height());
            sketch.polyline(PlanRoles.BRANCH, List.of(foot.plus(-8, 5), foot, foot.plus(8, 5)));
          }
          node(branch, box);
        });
  }

  private void node(Branch branch, Box box) {
    ConstraintNode node = branch.node();
    sketch.box(Roles.NODE, box);
    sketch.box(roleOf(branch), box);

    List<String> texts =
        branch.trying() != null
            ? List.of(rule(branch.trying()), "planning again")
            : List.of(
                rule(node.constraint()),
                "node " + node.number() + ", cost " + node.cost(),
                node.conflictCount());
    for (int line = 0; line < Math.min(lines, texts.size()); line++) {
      String text = texts.get(line);
      double type = Math.min(12, (box.width() - 4) / Lettering.widthOf(text, 1));
      sketch.text(
          Roles.NODE_NAME,
          new Point(box.centre().x(), box.top() + 2 + (line + 0.5) * LINE),
          text,
          type,
          false);
    }
  }

  private Role roleOf(Branch branch) {
    if (!tree.inHand().equals(Optional.of(branch))) {
      return branch.isExpanded() ? SearchRoles.CLOSED : Roles.OPEN;
    }
    return branch.isExpanded() && branch.node().conflicts().isEmpty()
        ? PlanRoles.SOLVED_NODE
        : SearchRoles.CURRENT;
  }

  /**
   * Returns a constraint in few letters, as in "A not (3, 1) t=4". An arrow marks a constraint on a
   * move.
   */
  private String rule(@Nullable Constraint constraint) {
    if (constraint == null) {
      return "no constraints";
    }
    return plan.agents().name(constraint.agent())
        + " not "
        + (constraint.isOnMove() ? "→" : "")
        + plan.cell(constraint.cell())
        + " t="
        + constraint.time();
  }

  Optional<Branch> branchAt(Point at) {
    return boxes.entrySet().stream()
        .filter(entry -> entry.getValue().contains(at))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
