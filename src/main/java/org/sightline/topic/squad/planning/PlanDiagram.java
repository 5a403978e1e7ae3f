package org.sightline.topic.squad.planning;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.Narration;

/**
 * The picture that goes with a planner, under its title: the reservation table, the constraint
 * tree, or LaCAM's chart.
 */
final class PlanDiagram {
  private static final double TITLE = 24;

  /** A tall pane keeps its foot free for what the window lays over the picture's corners. */
  private static final double TALL = 240;

  private static final double CORNER_BUTTONS = 26;

  private final Sketch sketch;
  private final Box frame;
  private final @Nullable PlanMoment plan;
  private @Nullable TreeDiagram tree;

  PlanDiagram(Moment moment, Box frame) {
    this.frame = frame;
    sketch = Sketch.blank(frame);
    sketch.box(Roles.GROUND, frame);
    plan = PlanMoment.of(moment).orElse(null);
    title(plan == null ? "Step on to see the squad plan." : draw(plan));
  }

  Sketch sketch() {
    return sketch;
  }

  /** Draws the diagram, and returns its title. */
  private String draw(PlanMoment shown) {
    Box area =
        new Box(
            frame.left() + 4,
            frame.top() + TITLE + 2,
            frame.right() - 4,
            frame.bottom() - (frame.height() > TALL ? CORNER_BUTTONS : 7));
    return switch (shown.algorithm()) {
      case COOPERATIVE -> {
        ReservationDiagram table = new ReservationDiagram(sketch, shown, area);
        table.draw();
        yield "Reservation table" + (table.isPartial() ? ": the nearest cells" : "");
      }
      case CBS -> drawTree(shown, area);
      case LACAM -> {
        new ConfigurationChart(sketch, shown, area).draw();
        yield "Moves left in each configuration";
      }
    };
  }

  private String drawTree(PlanMoment shown, Box area) {
    ConstraintTree grown = new ConstraintTree();
    shown.ownSteps().forEach(grown::add);
    TreeDiagram diagram = new TreeDiagram(sketch, shown, grown, area);
    diagram.draw();
    tree = diagram;
    if (grown.size() == 0) {
      return "Constraint tree: no root yet";
    }
    return "Constraint tree"
        + (diagram.isPartial() ? ": part of " + Narration.count(grown.size(), "node") : "");
  }

  private void title(String text) {
    Lettering.write(
        sketch,
        new Box(frame.left(), frame.top() + 2, frame.right(), frame.top() + TITLE - 2),
        text,
        13,
        true);
  }

  /** Returns where the search begins that made the constraint node at a point. */
  Optional<Position> searchAt(Point at) {
    PlanMoment shown = plan;
    return shown == null || tree == null
        ? Optional.empty()
        : tree.branchAt(at).map(branch -> shown.positionOf(branch.begunAt()));
  }
}
