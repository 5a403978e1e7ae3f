package org.sightline.session.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.observe.Variable;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.MapView;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerHandler;
import org.sightline.session.view.PointerShape;

/** The pen and the spotlight. Ink sticks to the map, and is not saved. */
public final class PenAndSpotlight implements PointerHandler {
  /** In screen pixels. */
  private static final double SPOT = 95;

  private final MapView view;
  private final MapInput input;
  private final Variable<Boolean> pen = new Variable<>(false);
  private final Variable<Boolean> spotlight = new Variable<>(false);
  private final List<List<Point>> strokes = new ArrayList<>();

  public PenAndSpotlight(MapView view, MapInput input) {
    this.view = view;
    this.input = input;
    pen.listen((before, on) -> input.shape().set(on ? PointerShape.CROSSHAIR : PointerShape.ARROW));
    spotlight.onChange(view::redraw);
    input
        .pointer()
        .onChange(
            () -> {
              if (spotlight.get()) {
                view.redraw();
              }
            });
  }

  public Variable<Boolean> pen() {
    return pen;
  }

  public Variable<Boolean> spotlight() {
    return spotlight;
  }

  public void wipe() {
    strokes.clear();
    view.redraw();
  }

  @Override
  public boolean press(Pointer pointer) {
    if (pointer.secondary()) {
      wipe();
    }
    strokes.add(new ArrayList<>(List.of(pointer.at())));
    return true;
  }

  @Override
  public void drag(Pointer pointer) {
    if (!strokes.isEmpty() && !pointer.secondary()) {
      strokes.get(strokes.size() - 1).add(pointer.at());
      view.redraw();
    }
  }

  public void sketch(Sketch sketch) {
    if (spotlight.get()) {
      Box visible = sketch.viewport().visible();
      Point centre = Objects.requireNonNullElse(input.pointer().get(), visible.centre());
      // One outline, round the view and then the other way round the spot, leaves a hole.
      List<Point> shade =
          new ArrayList<>(visible.joined(Box.around(centre, sketch.px(SPOT))).corners());
      shade.add(shade.get(0));
      shade.addAll(Sketch.arc(centre, sketch.px(SPOT), 0, -360));
      sketch.area(Roles.SHADE, shade);
    }
    strokes.forEach(stroke -> sketch.polyline(Roles.PEN, stroke));
  }
}
