package org.sightline.session.view;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.simulation.Moment;
import org.sightline.world.Direction;
import org.sightline.world.Scenario;

/** Turns the mouse on the canvas into panning, zooming and calls to the tool in use. */
public final class MapInput {
  /** A press that strays no further than this, in screen pixels, is still a click. */
  private static final double CLICK_SLIP = 5;

  /** Where there are no cells, the keyboard moves the pointer by this many screen pixels. */
  private static final double KEYBOARD_STEP = 16;

  /** The buttons of a mouse. The middle one always pans. */
  public enum Button {
    PRIMARY,
    SECONDARY,
    MIDDLE
  }

  /** The mouse as the front end reports it, at a point of the canvas. */
  public record Mouse(Point at, boolean shift, int clicks, boolean finger) {
    public Mouse(Point at, boolean shift, int clicks) {
      this(at, shift, clicks, false);
    }
  }

  private enum Drag {
    /** No button is down. */
    NONE,
    /** The handler took the press. */
    HANDLED,
    /** The handler left the press, which is a click unless it moves. */
    UNDECIDED,
    /** The handler has not heard of the press, and will only if it ends where it began. */
    WITHHELD,
    PANNING
  }

  /** What the keyboard is doing with the pointer. */
  private enum Keyboard {
    AWAY,
    POINTING,
    HOLDING
  }

  private final Document document;
  private final Selection selection;
  private final MapView view;
  private final MapPicture picture;
  private final Supplier<Moment> moment;
  private final Map<PointerHandler, BooleanSupplier> handlers = new LinkedHashMap<>();
  private final Variable<@Nullable Point> pointer = new Variable<@Nullable Point>(null);
  private final Variable<PointerShape> shape = new Variable<>(PointerShape.ARROW);
  private PointerHandler usual = new PointerHandler() {};

  private Keyboard keyboard = Keyboard.AWAY;
  private Drag drag = Drag.NONE;
  private Button held = Button.PRIMARY;
  private Point draggedFrom = new Point(0, 0);

  /** A drag keeps to the pane where it began. */
  private Box pane;

  public MapInput(
      Document document,
      Selection selection,
      MapView view,
      MapPicture picture,
      Supplier<Moment> moment) {
    this.moment = moment;
    this.document = document;
    this.selection = selection;
    this.view = view;
    this.picture = picture;
    pane = picture.firstPane();
  }

  public void setHandler(PointerHandler handler) {
    usual = handler;
  }

  /**
   * Puts a handler before the usual one whenever {@code wanted} holds. Handlers that were added
   * earlier come first.
   */
  public void overrideWhen(BooleanSupplier wanted, PointerHandler handler) {
    handlers.put(handler, wanted);
  }

  /** Where the mouse, or the keyboard's pointer, last was on the map. */
  public Observable<@Nullable Point> pointer() {
    return pointer;
  }

  public Variable<PointerShape> shape() {
    return shape;
  }

  public void press(Button button, Mouse mouse) {
    begin(button, mouse, Drag.UNDECIDED);
  }

  /**
   * Begins a press that moves nothing on the map. A drag pans the view, and otherwise the press is
   * a click.
   */
  public void pressToPanOrClick(Mouse mouse) {
    begin(Button.PRIMARY, mouse, Drag.WITHHELD);
  }

  private void begin(Button button, Mouse mouse, Drag kind) {
    if (drag == Drag.NONE && picture.toDiagram(mouse.at(), DiagramPane::click)) {
      return;
    }
    // The same button again means that its release was lost, to a dialog for instance.
    if (drag == Drag.NONE || held == button) {
      pane = picture.paneAt(mouse.at());
      held = button;
      draggedFrom = mouse.at();
      drag = kind;
      view.setPointerHeld(true);
      Pointer pressed = onMap(mouse);
      if (kind == Drag.WITHHELD) {
        handler().move(pressed);
      } else if (button != Button.MIDDLE && handler().press(pressed)) {
        drag = Drag.HANDLED;
      }
    }
  }

  public void drag(Mouse mouse) {
    if ((drag == Drag.UNDECIDED || drag == Drag.WITHHELD)
        && mouse.at().distanceTo(draggedFrom)
            > CLICK_SLIP * (mouse.finger() ? Pointer.FINGER : 1)) {
      drag = Drag.PANNING;
    }
    if (drag == Drag.HANDLED) {
      handler().drag(onMap(mouse));
    } else if (drag == Drag.PANNING) {
      pan(mouse.at().minus(draggedFrom));
      draggedFrom = mouse.at();
    }
  }

  public void release(Button button, Mouse mouse) {
    if (button != held) {
      return;
    }
    if (drag == Drag.HANDLED) {
      handler().release(onMap(mouse));
    } else if (drag == Drag.UNDECIDED && button != Button.MIDDLE) {
      handler().click(onMap(mouse));
    } else if (drag == Drag.WITHHELD) {
      pressAndRelease(onMap(new Mouse(draggedFrom, mouse.shift(), mouse.clicks(), mouse.finger())));
    }
    drag = Drag.NONE;
    view.setPointerHeld(false);
  }

  public void move(Mouse mouse) {
    if (picture.toDiagram(mouse.at(), DiagramPane::move)) {
      usual.leave();
    } else {
      handler().move(onMap(mouse));
    }
  }

  /** Ends a drag as if it had never begun, as when a second finger comes down. */
  public void cancel(Mouse mouse) {
    drag = Drag.NONE;
    view.setPointerHeld(false);
    move(mouse);
  }

  public void pan(Point screenPixels) {
    view.camera().pan(screenPixels.x(), screenPixels.y());
    view.redraw();
  }

  public void leave() {
    selection.hovered().set(null);
    usual.leave();
  }

  /** Zooms so that what is at this point of the canvas stays there. */
  public void zoom(double factor, Point onCanvas) {
    Point at = inPane(onCanvas);
    view.camera().zoom(factor, at.x(), at.y());
    view.redraw();
  }

  public void zoom(double factor) {
    zoom(factor, picture.firstPane().centre());
  }

  /** Moves the pointer by one cell, so that the map needs no mouse. */
  public void movePointer(Direction way) {
    Scenario scenario = document.scenario();
    Viewport viewport = view.camera().viewport();
    Point from = Objects.requireNonNullElse(pointer.get(), viewport.visible().centre());
    Cell cell = way.from(scenario.cellAt(from));
    Point to =
        !scenario.hasTiles() || view.board().get().isAside()
            ? from.plus(new Point(way.dx, way.dy).times(KEYBOARD_STEP / viewport.scale()))
            : scenario.centreOf(
                new Cell(
                    Math.max(0, Math.min(scenario.tiles().width() - 1, cell.x())),
                    Math.max(0, Math.min(scenario.tiles().height() - 1, cell.y()))));
    view.reveal(to);
    if (keyboard == Keyboard.HOLDING) {
      handler().drag(pointAt(to, false, false, 1, false));
    } else {
      keyboard = Keyboard.POINTING;
      handler().move(pointAt(to, false, false, 0, false));
    }
  }

  /** Begins a drag at the keyboard's pointer, or ends one. */
  public void holdAtPointer() {
    Point at = pointer.get();
    if (at != null && keyboard == Keyboard.HOLDING) {
      keyboard = Keyboard.POINTING;
      handler().release(pointAt(at, false, false, 1, false));
    } else if (at != null && handler().press(pointAt(at, false, false, 1, false))) {
      keyboard = Keyboard.HOLDING;
    }
    view.redraw();
  }

  /** Draws the pointer while the keyboard has it. */
  public void sketch(Sketch sketch) {
    Point at = pointer.get();
    if (at != null && keyboard != Keyboard.AWAY) {
      sketch.disc(keyboard == Keyboard.HOLDING ? Roles.BREAKPOINT : Roles.HOVER, at, sketch.px(5));
    }
  }

  public void clickAtPointer(boolean secondary) {
    Point at = pointer.get();
    if (at != null) {
      keyboard = Keyboard.POINTING;
      pressAndRelease(pointAt(at, secondary, false, 1, false));
    }
  }

  private void pressAndRelease(Pointer click) {
    if (handler().press(click)) {
      handler().release(click);
    } else {
      handler().click(click);
    }
  }

  private PointerHandler handler() {
    return handlers.entrySet().stream()
        .filter(entry -> entry.getValue().getAsBoolean())
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(usual);
  }

  private Point inPane(Point onCanvas) {
    if (drag == Drag.NONE) {
      pane = picture.paneAt(onCanvas);
    }
    return onCanvas.plus(-pane.left(), -pane.top());
  }

  private Pointer onMap(Mouse mouse) {
    keyboard = Keyboard.AWAY;
    Point at = inPane(mouse.at());
    return pointAt(
        view.camera().toMap(at.x(), at.y()),
        drag != Drag.NONE && held == Button.SECONDARY,
        mouse.shift(),
        mouse.clicks(),
        mouse.finger());
  }

  private Pointer pointAt(Point at, boolean secondary, boolean shift, int clicks, boolean finger) {
    Scenario scenario = document.scenario();
    pointer.set(at);
    Cell cell = scenario.cellAt(at);
    selection
        .hovered()
        .set(
            view.picture()
                .placeAt(moment.get(), scenario, view.camera().viewport(), at)
                .orElse(null));
    return new Pointer(
        at,
        cell,
        view.camera().viewport().scale(),
        secondary,
        shift,
        clicks,
        finger,
        picture.numberOf(pane));
  }
}
