package org.sightline.topic.follow;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Paths;
import org.sightline.session.edit.Stroke;
import org.sightline.session.tools.Gesture;
import org.sightline.session.tools.Symbol;
import org.sightline.session.tools.Tool;
import org.sightline.session.view.Pointer;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** Paints a path in order, and extends, trims, closes, reverses and hands it out. */
record PathTool(Edits edits) implements Tool {

  @Override
  public Face face() {
    return new Face("path", "Path", "H", Symbol.MARKED_PATH, Group.GROUND);
  }

  @Override
  public String hint() {
    return "Drag to paint or extend. Right button erases. Shift+click leaves a gap.";
  }

  @Override
  public List<Control> options() {
    return chosen().map(this::optionsFor).orElse(List.of());
  }

  private List<Control> optionsFor(PaintedPath path) {
    return List.of(
        new Control.Check(
            "path-loop",
            "Loop",
            path.loop(),
            () -> edits.put(path.loop() ? "open loop" : "close loop", path.withLoop(!path.loop()))),
        Control.button(
            "path-reverse", "Reverse", () -> edits.put("reverse path", Paths.reversed(path))),
        new Control.Menu("path-give", "Give to", takers(path)));
  }

  /** Returns the selected path, or else the scenario's only path. */
  private Optional<PaintedPath> chosen() {
    List<PaintedPath> paths = edits.scenario().paths();
    return edits
        .selected()
        .filter(PaintedPath.class::isInstance)
        .map(PaintedPath.class::cast)
        .or(() -> paths.size() == 1 ? Optional.of(paths.get(0)) : Optional.empty());
  }

  private List<Control.Choice> takers(PaintedPath path) {
    return Stream.concat(
            Stream.of(taker("A new tank", () -> follower(edits.scenario(), path))),
            edits.scenario().tanks().stream()
                .map(tank -> taker(tank.id(), () -> Followers.given(tank, path))))
        .toList();
  }

  private Control.Choice taker(String name, Supplier<Tank> tank) {
    return new Control.Choice(name, () -> edits.put("give path", tank.get()));
  }

  @Override
  public Optional<Gesture> press(Pointer pointer) {
    Cell cell = pointer.cell();
    if (!edits.scenario().tiles().contains(cell.x(), cell.y())) {
      return Optional.empty();
    }
    if (pointer.secondary()) {
      return Optional.of(new Erase(cell));
    }
    Optional<PaintedPath> under =
        chosen()
            .filter(path -> path.tiles().contains(cell))
            .or(() -> Paths.at(edits.scenario(), cell));
    if (under.isEmpty()) {
      Optional<PaintedPath> acrossGap =
          chosen().filter(path -> pointer.shift()).map(path -> Paths.with(path, cell));
      return Optional.of(
          new Paint(acrossGap.orElseGet(() -> Paths.begin(edits.scenario(), cell)), false));
    }
    PaintedPath path = under.get();
    edits.select(path);
    boolean atEnd = cell.equals(path.tiles().get(path.tiles().size() - 1));
    return Optional.of(
        atEnd || cell.equals(path.tiles().get(0)) ? new Paint(path, !atEnd) : Gesture.DONE);
  }

  private Cell onMap(Pointer pointer) {
    Scenario scenario = edits.scenario();
    return scenario.cellAt(scenario.bounds().grown(-0.5).nearestTo(pointer.at()));
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    List<Cell> tiles = chosen().map(PaintedPath::tiles).orElse(List.of());
    if (!tiles.isEmpty()) {
      for (Cell end : List.of(tiles.get(0), tiles.get(tiles.size() - 1))) {
        sketch.disc(Roles.HANDLE, sketch.scenario().centreOf(end), sketch.px(5));
      }
    }
  }

  /** Paints on from the path's last tile or, {@code backwards}, from its first. */
  private final class Paint implements Gesture {
    private final boolean backwards;
    private PaintedPath path;
    private Cell last;

    Paint(PaintedPath start, boolean backwards) {
      this.backwards = backwards;
      path = backwards ? Paths.reversed(start) : start;
      last = path.tiles().get(path.tiles().size() - 1);
      edits.preview(start);
    }

    @Override
    public void drag(Pointer pointer) {
      if (!onMap(pointer).equals(last)) {
        last = onMap(pointer);
        path = Paths.paintedTo(path, last);
        edits.preview(backwards ? Paths.reversed(path) : path);
      }
    }

    @Override
    public void release() {
      edits.preview(Followers.handedOver(edits.scenario(), path));
      edits.commit("paint path");
      edits.select(path);
    }
  }

  private final class Erase implements Gesture {
    private Cell last;

    Erase(Cell first) {
      last = first;
      edits.preview(Paths.erased(edits.scenario(), List.of(first)));
    }

    @Override
    public void drag(Pointer pointer) {
      edits.preview(Paths.erased(edits.scenario(), Stroke.cells(last, onMap(pointer))));
      last = onMap(pointer);
    }

    @Override
    public void release() {
      edits.commit("erase from path");
    }
  }

  /** Returns a new tank on the path's first tile, facing its second. */
  private static Tank follower(Scenario scenario, PaintedPath path) {
    Point start = scenario.centreOf(path.tiles().get(0));
    double heading =
        start.bearingTo(scenario.centreOf(path.tiles().get(Math.min(1, path.tiles().size() - 1))));
    return Items.facing(Followers.given(Items.newTank(scenario, start), path), Math.rint(heading));
  }
}
