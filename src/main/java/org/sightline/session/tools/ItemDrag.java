package org.sightline.session.tools;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Snap;
import org.sightline.session.view.Pointer;
import org.sightline.world.Agent;
import org.sightline.world.Item;
import org.sightline.world.Tank;

/**
 * A drag that makes one item follow the pointer. Where the item cannot go it is drawn as refused,
 * and it stays at the last stage that was allowed.
 */
public final class ItemDrag implements Gesture {
  /** A click that slips by fewer screen pixels than this changes nothing. */
  private static final double SLIP = 4;

  private final Edits edits;
  private final String name;
  private final Point pressedAt;
  private final Function<Pointer, Item> stageAt;
  private boolean moving;
  private @Nullable Item wanted;
  private Optional<String> refusal = Optional.empty();

  public ItemDrag(Edits edits, String name, Pointer press, Function<Pointer, Item> stageAt) {
    this.edits = edits;
    this.name = name;
    this.pressedAt = press.at();
    this.stageAt = stageAt;
  }

  /**
   * Moves an agent's start. With Shift it does not snap, and keeps its distance from the point
   * {@code heldAt} where it was taken.
   */
  static ItemDrag ofAgent(Edits edits, Agent agent, Pointer press, Point heldAt) {
    Point offset = agent.at().minus(heldAt);
    return new ItemDrag(
        edits,
        "move " + Items.kind(agent),
        press,
        pointer ->
            Items.movedTo(
                agent,
                pointer.shift()
                    ? Snap.free(edits.scenario(), pointer.at().plus(offset))
                    : Snap.cellCentre(edits.scenario(), pointer.at())));
  }

  /** Turns a tank toward the pointer: in steps, or with Shift by whole degrees. */
  static Tank facing(Tank tank, Pointer pointer) {
    double bearing = tank.at().bearingTo(pointer.at());
    return Items.facing(tank, Snap.heading(bearing, pointer.shift() ? 1 : Snap.TURN));
  }

  /** Shows a stage without waiting for the pointer to move. */
  ItemDrag showing(Item stage) {
    if (!stage.equals(wanted)) {
      wanted = stage;
      refusal = edits.preview(stage);
    }
    return this;
  }

  @Override
  public void drag(Pointer pointer) {
    moving |= pointer.at().distanceTo(pressedAt) >= pointer.reach(SLIP);
    if (moving) {
      showing(stageAt.apply(pointer));
    }
  }

  @Override
  public void release() {
    edits.commit(name);
    if (wanted != null) {
      edits.scenario().item(wanted.id()).ifPresent(edits::select);
    }
    refusal.ifPresent(why -> edits.refuse(name + " there", why));
  }

  @Override
  public void draw(Sketch sketch) {
    if (wanted != null && refusal.isPresent()) {
      EditorMarks.item(sketch, Roles.REFUSED, wanted);
    }
  }
}
