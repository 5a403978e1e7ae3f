package org.sightline.session.tools;

import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.sightline.api.Cell;
import org.sightline.scene.picture.Board;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Doors;
import org.sightline.session.edit.Stroke;
import org.sightline.session.view.Pointer;
import org.sightline.world.Door;
import org.sightline.world.Scenario;

/** Paints doors, and opens and shuts them in the {@code frame} that is shown. */
record DoorTool(Edits edits, IntSupplier frame) implements Tool {

  @Override
  public Face face() {
    return new Face("door", "Door", "Z", Symbol.DOOR, Group.GROUND);
  }

  @Override
  public String hint() {
    return "Drag to paint a door. Click one to open or shut it in this frame. Right button erases.";
  }

  boolean isMidRun() {
    return frame.getAsInt() > 0;
  }

  /** Opens a shut door, or shuts an open door, from the frame shown. */
  void toggle(Door door) {
    int now = frame.getAsInt();
    Door toggled = Doors.toggledAt(door, now);
    boolean opens = toggled.isToBeOpen(now);
    if (edits.apply((opens ? "open " : "shut ") + door.id(), edits.scenario().with(toggled))) {
      edits.say("\"" + door.id() + "\" " + change(door, now, opens) + ". Undo takes that back.");
    }
  }

  private static String change(Door before, int frame, boolean opens) {
    if (frame == 0) {
      return "is now " + (opens ? "open" : "shut") + " at the start";
    }
    boolean hadLater = before.toggles().stream().anyMatch(toggle -> toggle > frame);
    return (opens ? "opens" : "shuts")
        + " in frame "
        + frame
        + (hadLater ? ", and its later toggles are gone" : "");
  }

  @Override
  public Optional<Gesture> press(Pointer pointer) {
    Cell cell = pointer.cell();
    if (!edits.scenario().tiles().contains(cell.x(), cell.y())) {
      return Optional.empty();
    }
    Optional<Door> under = Doors.at(edits.scenario(), cell);
    Paint stroke =
        new Paint(
            under.orElseGet(() -> Doors.begin(edits.scenario(), cell)).id(),
            cell,
            pointer.secondary());
    if (under.isEmpty() || pointer.secondary()) {
      stroke.paint(List.of(cell));
    }
    return Optional.of(stroke);
  }

  private final class Paint implements Gesture {
    private final String id;
    private final boolean erasing;
    private Cell last;
    private boolean painted;

    Paint(String id, Cell first, boolean erasing) {
      this.id = id;
      this.erasing = erasing;
      last = first;
    }

    private Door door() {
      return (Door) edits.scenario().item(id).orElse(Door.DEFAULTS.withId(id));
    }

    void paint(List<Cell> cells) {
      painted = true;
      edits.preview(
          erasing
              ? Doors.erased(edits.scenario(), cells::contains)
              : Doors.extended(edits.scenario(), door(), cells));
    }

    @Override
    public void drag(Pointer pointer) {
      if (!pointer.cell().equals(last)) {
        paint(Stroke.cells(last, pointer.cell()));
        last = pointer.cell();
      }
    }

    @Override
    public void release() {
      if (painted) {
        edits.commit(erasing ? "erase from door" : "paint door");
        edits.scenario().item(id).filter(any -> !erasing).ifPresent(edits::select);
      } else {
        toggle(door());
      }
    }
  }

  @Override
  public Use use(Scenario scenario, Board board) {
    Use usual = Tool.super.use(scenario, board);
    return usual == Use.SHOWN && scenario.doors().isEmpty() ? Use.ON_REQUEST : usual;
  }
}
