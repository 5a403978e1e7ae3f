package org.sightline.session.tools;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Doors;
import org.sightline.session.edit.Paths;
import org.sightline.session.edit.Shapes;
import org.sightline.session.edit.Snap;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.simulation.SideBySide;
import org.sightline.world.Agent;
import org.sightline.world.Door;
import org.sightline.world.Item;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.graph.NodeName;

/** Picks, moves, turns and reshapes items, and picks a cell for its history. */
record SelectTool(Edits edits, Function<Agent, Point> shownAt, DoorTool doors) implements Tool {
  private static final double EDGE_REACH = 3;

  @Override
  public Face face() {
    return new Face("select", "Select", "V", Symbol.POINTER, Group.POINTING);
  }

  @Override
  public String hint() {

    Item item = edits.selected().orElse(null);
    if (item instanceof Shape) {
      return "Drag the shape or a corner; Shift snaps. Drag a dot to add a corner, right-click a"
          + " corner to remove it.";
    }
    if (item instanceof Player) {
      return "Steer it with W A S D, or with the arrow keys while the run plays. Drag it to move"
          + " its start.";
    }
    if (item instanceof Tank) {
      return "Drag the tank to move its start; Shift frees it from the grid. Drag its handle or"
          + " press R to turn it.";
    }
    if (!edits.scenario().doors().isEmpty()) {
      return "Click a door during the run to open or shut it. Drag a tank, player or shape to move"
          + " it.";
    }
    return "Drag a tank, player or shape to move it, or the map to pan. Click a cell for its"
        + " history.";
  }

  @Override
  public Optional<Gesture> press(Pointer pointer) {
    Optional<Gesture> byGrip =
        edits
            .selected()
            .flatMap(
                item -> Handle.under(pointer, item).map(handle -> take(item, handle, pointer)));
    // In a ring that swaps sides, each goal lies under another tank: the selected one's comes
    // first.
    return byGrip
        .or(() -> goalUnder(edits.selected().stream(), pointer))
        .or(() -> itemUnder(pointer).map(item -> take(item, pointer)))
        .or(() -> goalUnder(edits.scenario().tanks().stream(), pointer));
  }

  private Optional<Gesture> goalUnder(Stream<? extends Item> items, Pointer press) {
    return items
        .filter(Tank.class::isInstance)
        .map(Tank.class::cast)
        .filter(
            tank ->
                !press.secondary()
                    && tank.goal().filter(goal -> press.isNear(goal, Handle.REACH)).isPresent())
        .findFirst()
        .map(
            tank -> {
              edits.select(tank);
              return new ItemDrag(edits, "move goal", press, to -> aimed(tank, to));
            });
  }

  private Tank aimed(Tank tank, Pointer pointer) {
    Point goal = Snap.place(edits.scenario(), pointer.at(), pointer.shift());
    return tank.withBehaviour(((Chase) tank.behaviour()).aimedAt(goal));
  }

  private Gesture take(Item item, Handle handle, Pointer press) {
    if (item instanceof Shape shape) {
      return reshape(shape, handle, press);
    }
    return press.secondary()
        ? Gesture.DONE
        : new ItemDrag(edits, "turn tank", press, to -> ItemDrag.facing((Tank) item, to));
  }

  private Gesture reshape(Shape shape, Handle handle, Pointer press) {
    boolean onCorner = handle.kind() == Handle.Kind.CORNER;
    if (press.secondary()) {
      if (onCorner) {
        edits.put("remove corner", Shapes.withoutCorner(shape, handle.corner()));
      }
      return Gesture.DONE;
    }
    return new ItemDrag(
        edits,
        onCorner ? "move corner" : "add corner",
        press,
        pointer -> {
          Point at = ShapeTool.cornerAt(edits.scenario(), pointer.at(), pointer.shift());
          return onCorner
              ? Shapes.withCornerAt(shape, handle.corner(), at)
              : Shapes.withCornerAfter(shape, handle.corner(), at);
        });
  }

  private Gesture take(Item item, Pointer press) {
    edits.select(item);
    if (press.secondary()) {
      return Gesture.DONE;
    }
    if (item instanceof Agent agent) {
      // Taken by a body that has driven off, the start comes straight to the pointer.
      Point heldAt = covers(agent, agent.at(), press) ? press.at() : agent.at();
      return ItemDrag.ofAgent(edits, agent, press, heldAt);
    }
    Shape shape = (Shape) item;
    Point corner =
        Collections.min(shape.points(), Comparator.comparingDouble(press.at()::distanceTo));
    return new ItemDrag(
        edits,
        "move shape",
        press,
        pointer -> {
          Point by = pointer.at().minus(press.at());
          return Shapes.moved(
              shape,
              pointer.shift()
                  ? Snap.sum(Snap.tileCorner(edits.scenario(), corner.plus(by)), corner.times(-1))
                  : Snap.free(edits.scenario(), by));
        });
  }

  /**
   * Returns the nearest agent whose body or start is under the pointer, or else the topmost shape.
   */
  private Optional<Item> itemUnder(Pointer pointer) {
    Point at = pointer.at();
    Optional<Item> agent =
        edits.scenario().agents().stream()
            .filter(a -> covers(a, a.at(), pointer) || covers(a, shownAt.apply(a), pointer))
            .filter(a -> SideBySide.isIn(edits.scenario(), a, pointer.pane()))
            // Of several on one spot, the selected one is taken.
            .sorted(Comparator.comparing(a -> !a.id().equals(edits.selection().item().get())))
            .min(
                Comparator.comparingDouble(
                    a -> Math.min(a.at().distanceTo(at), shownAt.apply(a).distanceTo(at))))
            .map(Item.class::cast);
    return agent.or(
        () ->
            edits.scenario().shapes().stream()
                .filter(shape -> Shapes.touches(shape, at, pointer.reach(EDGE_REACH)))
                .reduce((below, above) -> above));
  }

  static boolean covers(Agent agent, Point centre, Pointer pointer) {
    return centre.distanceTo(pointer.at())
        <= AgentMarks.drawnRadius(agent, pointer.scale()) + pointer.reach(EDGE_REACH);
  }

  @Override
  public void click(Pointer pointer) {
    Cell cell = pointer.cell();
    Door door = Doors.at(edits.scenario(), cell).orElse(null);
    if (door != null) {
      if (doors.isMidRun() && !pointer.secondary()) {
        doors.toggle(door);
      } else {
        edits.select(door);
      }
      return;
    }
    edits
        .selection()
        .item()
        .set(Paths.at(edits.scenario(), cell).map(PaintedPath::id).orElse(null));
    Place onMap = edits.scenario().tiles().contains(cell.x(), cell.y()) ? cell : null;
    edits
        .selection()
        .place()
        .set(edits.selection().hovered().get() instanceof NodeName node ? node : onMap);
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    if (edits.selected().flatMap(item -> Handle.under(pointer, item)).isPresent()) {
      return PointerShape.HAND;
    }
    return itemUnder(pointer).isPresent()
            || edits.scenario().tanks().stream()
                .flatMap(tank -> tank.goal().stream())
                .anyMatch(goal -> pointer.isNear(goal, Handle.REACH))
        ? PointerShape.MOVE
        : Doors.at(edits.scenario(), pointer.cell()).isPresent()
            ? PointerShape.HAND
            : PointerShape.ARROW;
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    edits
        .selected()
        .filter(item -> SideBySide.isIn(sketch.scenario(), item, sketch.pane()))
        .ifPresent(item -> Handle.drawAll(sketch, item));
  }
}
