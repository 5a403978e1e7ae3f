package org.sightline.topic.segments;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Board;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.session.tools.Gesture;
import org.sightline.session.tools.Handle;
import org.sightline.session.tools.Symbol;
import org.sightline.session.tools.Tool;
import org.sightline.session.view.MapView;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.world.Lab;
import org.sightline.world.Scenario;

/** Drags the ends of the lab's segments. It is in use exactly while the lab is open. */
public record LabTool(Edits edits, MapView view) implements Tool {

  @Override
  public Use use(Scenario scenario, Board board) {
    return scenario.lab() == null ? Tool.super.use(scenario, board) : Use.HELD;
  }

  /** Picking the tool opens the lab on its first case, and picking another leaves the lab. */
  @Override
  public void picked(boolean inUse) {
    if (inUse == lab().isEmpty()) {
      edits.abandon();
      edits.apply(
          inUse ? "open the lab" : "leave the lab",
          edits.scenario().withLab(inUse ? LabPreset.CROSSING.lab() : null));
    }
  }

  @Override
  public Face face() {
    return new Face("lab", "Lab", "L", Symbol.FLASK, Group.OTHER);
  }

  @Override
  public String hint() {
    return "Drag an end; Shift stops it snapping. Any other tool leaves the lab.";
  }

  @Override
  public List<Control> options() {
    return List.of(
        new Control.Menu(
            "lab-presets",
            "Cases",
            Stream.of(LabPreset.values())
                .map(preset -> new Control.Choice(preset.label(), () -> choose(preset)))
                .toList()),
        new Control.Check(
            "lab-tile",
            "Against a tile",
            lab().map(Lab::tile).orElse(false),
            () -> lab().ifPresent(this::flipTile)));
  }

  private void flipTile(Lab lab) {
    edits.apply("change the case", edits.scenario().withLab(lab.withTile(!lab.tile())));
  }

  private void choose(LabPreset preset) {
    edits.apply("choose a case", edits.scenario().withLab(preset.lab()));
    view.fit();
  }

  private Optional<Lab> lab() {
    return Optional.ofNullable(edits.scenario().lab());
  }

  private Optional<Integer> endUnder(Pointer pointer) {
    List<Point> ends = lab().map(Lab::points).orElse(List.of());
    ToDoubleFunction<Integer> distance =
        end -> ends.get(end).distanceTo(pointer.at()) * pointer.scale();
    return IntStream.range(0, ends.size())
        .boxed()
        .filter(end -> pointer.isNear(ends.get(end), 1.5 * Handle.REACH))
        .min(Comparator.comparingDouble(distance));
  }

  @Override
  public Optional<Gesture> press(Pointer press) {
    return lab().flatMap(lab -> endUnder(press).map(end -> new Drag(lab, end)));
  }

  @Override
  public PointerShape shapeAt(Pointer pointer) {
    return endUnder(pointer).isPresent() ? PointerShape.HAND : PointerShape.ARROW;
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    lab()
        .ifPresent(
            lab -> lab.points().forEach(end -> sketch.disc(Roles.SELECTION, end, sketch.px(10))));
  }

  private final class Drag implements Gesture {
    private final Lab lab;
    private final int end;

    Drag(Lab lab, int end) {
      this.lab = lab;
      this.end = end;
    }

    @Override
    public void drag(Pointer pointer) {
      Point at = pointer.at();
      Point to =
          pointer.shift()
              ? new Point(Math.rint(at.x() * 10) / 10, Math.rint(at.y() * 10) / 10)
              : LabSnap.snapped(
                  lab,
                  end,
                  at,
                  Handle.REACH / pointer.scale(),
                  LabOverlay.ruling(pointer.scale()) / 2);
      edits.preview(edits.scenario().withLab(lab.withPoint(end, to)));
    }

    @Override
    public void release() {
      edits.commit("move an end");
    }
  }
}
