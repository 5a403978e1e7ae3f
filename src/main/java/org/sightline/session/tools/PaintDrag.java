package org.sightline.session.tools;

import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Block;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Painting;
import org.sightline.session.edit.Stroke;
import org.sightline.session.view.Pointer;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;

/** One stroke of the brush, line or rectangle. */
final class PaintDrag implements Gesture {
  private final Edits edits;
  private final String name;
  private final PaintMode mode;
  private final int size;
  private final int cost;
  private final Scenario before;
  private final Cell first;
  private Cell last;
  private boolean shift;
  private boolean begun;
  private @Nullable Agent spared;

  PaintDrag(Edits edits, String name, PaintOptions options, int cost, Cell first) {
    this.edits = edits;
    this.name = name;
    this.mode = options.mode().get();
    this.size = options.size();
    this.cost = cost;
    this.before = edits.scenario();
    this.first = first;
    this.last = first;
  }

  @Override
  public void drag(Pointer pointer) {
    if (begun && pointer.cell().equals(last) && pointer.shift() == shift) {
      return;
    }
    begun = true;
    shift = pointer.shift();
    // A brush adds to what it has painted; a line or a rectangle is drawn afresh.
    Painting stage =
        Painting.of(
            mode == PaintMode.BRUSH ? edits.scenario() : before, strokeTo(pointer.cell()), cost);
    last = pointer.cell();
    if (stage.spared() != null || mode != PaintMode.BRUSH) {
      spared = stage.spared();
    }
    edits.preview(stage.scenario()).ifPresent(why -> edits.refuse(name, why));
  }

  private Stroke strokeTo(Cell cell) {
    if (mode == PaintMode.RECTANGLE) {
      return shift ? Stroke.outline(first, cell, size) : Block.between(first, cell);
    }
    if (mode == PaintMode.LINE) {
      return Stroke.line(first, shift ? inLine(cell) : cell, size);
    }
    return Stroke.line(last, cell, size);
  }

  private Cell inLine(Cell cell) {
    return Math.abs(cell.x() - first.x()) >= Math.abs(cell.y() - first.y())
        ? new Cell(cell.x(), first.y())
        : new Cell(first.x(), cell.y());
  }

  @Override
  public void release() {
    edits.commit(name);
    explain(edits, spared);
  }

  static void explain(Edits edits, @Nullable Agent spared) {
    if (spared != null) {
      edits.say(
          "No wall was put where %s \"%s\" starts.".formatted(Items.kind(spared), spared.id()));
    }
  }

  @Override
  public void draw(Sketch sketch) {
    Block block =
        mode == PaintMode.RECTANGLE ? Block.between(first, last) : Block.brush(last, size);
    sketch.box(Roles.SELECTION, block.inPixels(before.tileSize()));
  }
}
