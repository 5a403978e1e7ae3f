package org.sightline.page.map;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.PageView;
import org.sightline.session.document.Selection;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.PointerShape;

/** Forwards the mouse and one finger to the map. Two fingers pan and zoom. */
final class MapPointer {
  private static final double DOUBLE_CLICK_MILLIS = 400;
  private static final double ZOOM_A_WHEEL_PIXEL = 1.0018;
  private static final double PIXELS_A_WHEEL_LINE = 33;

  private final PageView page;
  private final MapInput input;
  private final Map<Integer, Point> down = new LinkedHashMap<>();
  private MapInput.Button held = MapInput.Button.PRIMARY;
  private boolean pinching;
  private Point pressedAt = new Point(0, 0);
  private double pressedWhen = Double.NEGATIVE_INFINITY;
  private int clicks;

  /** Whether a pointer that may only pan came down on something that it could otherwise move. */
  private boolean onMovable;

  MapPointer(PageView page) {
    this.page = page;
    input = page.session.input();
  }

  Tag listeningTo(Tag canvas) {
    return canvas
        .on("pointerdown", this::press)
        .on("pointermove", this::move)
        .on("pointerup", this::release)
        .on("pointercancel", this::cancel)
        .on("pointerleave", event -> input.leave())
        .on("wheel", this::wheel)
        .on("contextmenu", DomEvent::preventDefault)
        // Without this, a tap would also click whatever has appeared under the finger since.
        .on(
            "touchend",
            event -> {
              if (event.isCancelable()) {
                event.preventDefault();
              }
            });
  }

  private void press(DomEvent event) {
    event.preventDefault();
    page.focusMap();
    event.getTarget().setPointerCapture(event.getPointerId());
    Point at = Browser.pointOf(event);
    down.put(event.getPointerId(), at);
    pinching = down.size() > 1;
    if (pinching) {
      input.cancel(mouse(event));
      return;
    }
    clicks =
        Browser.milliseconds() - pressedWhen < DOUBLE_CLICK_MILLIS && isStill(event)
            ? clicks + 1
            : 1;
    pressedAt = at;
    pressedWhen = Browser.milliseconds();
    held =
        event.getButton() == 1
            ? MapInput.Button.MIDDLE
            : event.getButton() == 2 || page.rightButton
                ? MapInput.Button.SECONDARY
                : MapInput.Button.PRIMARY;
    boolean onlyPans = held == MapInput.Button.PRIMARY && page.isBrowsing();
    if (onlyPans) {
      input.pressToPanOrClick(mouse(event));
    } else {
      input.press(held, mouse(event));
    }
    onMovable = onlyPans && input.shape().get() == PointerShape.MOVE;
  }

  private void move(DomEvent event) {
    if (!down.containsKey(event.getPointerId())) {
      input.move(mouse(event));
      return;
    }
    List<Point> before = List.copyOf(down.values());
    down.put(event.getPointerId(), Browser.pointOf(event));
    if (!pinching) {
      input.drag(mouse(event));
    } else if (down.size() > 1) {
      List<Point> now = List.copyOf(down.values());
      Segment from = new Segment(before.get(0), before.get(1));
      Segment to = new Segment(now.get(0), now.get(1));
      input.zoom(Math.max(1, to.length()) / Math.max(1, from.length()), from.at(0.5));
      input.pan(to.at(0.5).minus(from.at(0.5)));
    }
  }

  private void release(DomEvent event) {
    if (down.remove(event.getPointerId()) == null || pinching) {
      return;
    }
    input.release(held, mouse(event));
    if (onMovable && !isStill(event)) {
      page.session.frontEnd().notices().say("To move things, press Edit first.");
    }
    // This waits for the release, since at the press the map would move under a drag.
    Selection selection = page.session.selection();
    if (isStill(event)
        && !page.toolsOpen
        && !page.session.quiz().isOpen().get()
        && selection.item().get() != null) {
      page.openTab(SideTabs.PROPERTIES.id());
    } else if (isStill(event) && !page.toolsOpen && selection.place().get() instanceof Cell) {
      page.openPanel(null);
    }
  }

  private void cancel(DomEvent event) {
    down.remove(event.getPointerId());
    input.cancel(mouse(event));
  }

  private void wheel(DomEvent event) {
    event.preventDefault();
    double pixels = event.getDeltaY() * (event.getDeltaMode() == 0 ? 1 : PIXELS_A_WHEEL_LINE);
    input.zoom(Math.pow(ZOOM_A_WHEEL_PIXEL, -pixels), Browser.pointOf(event));
  }

  private boolean isStill(DomEvent event) {
    return Browser.pointOf(event).distanceTo(pressedAt) <= (isFinger(event) ? 16 : 5);
  }

  private static boolean isFinger(DomEvent event) {
    return event.getPointerType().equals("touch");
  }

  private MapInput.Mouse mouse(DomEvent event) {
    return new MapInput.Mouse(
        Browser.pointOf(event), event.isShiftKey() || page.shiftHeld, clicks, isFinger(event));
  }
}
