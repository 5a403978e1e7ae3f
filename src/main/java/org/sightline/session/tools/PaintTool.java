package org.sightline.session.tools;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Block;
import org.sightline.session.edit.Fill;
import org.sightline.session.edit.Painting;
import org.sightline.session.view.Pointer;
import org.sightline.world.Tiles;

/** Paints walls, costly ground or plain ground. The right button always erases. */
record PaintTool(Edits edits, PaintOptions paint, Ink ink) implements Tool {
  enum Ink {
    WALL("paint walls"),
    COSTLY_GROUND("paint costly ground"),
    GROUND("erase");

    final String action;

    Ink(String action) {
      this.action = action;
    }
  }

  @Override
  public Face face() {
    return switch (ink) {
      case WALL -> new Face("wall", "Wall", "B", Symbol.WALL, Group.GROUND);
      case COSTLY_GROUND -> new Face("cost", "Cost", "M", Symbol.WAVES, Group.GROUND);
      case GROUND -> new Face("erase", "Erase", "E", Symbol.ERASER, Group.GROUND);
    };
  }

  @Override
  public String hint() {
    String more = ink == Ink.GROUND ? "" : " The right button erases.";
    return paint.mode().get().hint(ink.action) + more;
  }

  @Override
  public List<Control> options() {
    return paint.controls(ink == Ink.COSTLY_GROUND);
  }

  @Override
  public Optional<Gesture> press(Pointer pointer) {
    Ink used = pointer.secondary() ? Ink.GROUND : ink;
    int cost =
        switch (used) {
          case WALL -> Tiles.WALL;
          case COSTLY_GROUND -> paint.cost();
          case GROUND -> Tiles.GROUND;
        };
    if (paint.mode().get() == PaintMode.FILL) {
      fill(used.action, pointer.cell(), cost);
      return Optional.of(Gesture.DONE);
    }
    Gesture stroke = new PaintDrag(edits, used.action, paint, cost, pointer.cell());
    stroke.drag(pointer);
    return Optional.of(stroke);
  }

  private void fill(String name, Cell seed, int cost) {
    edits.compute(
        name,
        before -> Painting.of(before, new Fill(seed), cost),
        painting -> {
          if (edits.apply(name, painting.scenario())) {
            PaintDrag.explain(edits, painting.spared());
          }
        });
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    PaintMode mode = paint.mode().get();
    if (pointer != null && (mode == PaintMode.BRUSH || mode == PaintMode.LINE)) {
      Box brush = Block.brush(pointer.cell(), paint.size()).inPixels(sketch.scenario().tileSize());
      if (paint.size() > 1 && brush.meets(sketch.scenario().bounds())) {
        sketch.box(Roles.PREVIEW, brush);
      }
    }
  }
}
