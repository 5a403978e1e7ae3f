package org.sightline.session.tools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.block.Form;
import org.sightline.session.document.Document;
import org.sightline.session.document.Edits;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.MapView;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerHandler;
import org.sightline.session.view.PointerShape;
import org.sightline.simulation.SideBySide;
import org.sightline.world.Agent;

/**
 * Hands the mouse to the tool in use, and sees that each gesture is finished or leaves no trace.
 */
public final class Tools implements PointerHandler {
  private final Document document;
  private final Edits edits;
  private final MapView view;
  private final MapInput input;
  private final Function<Agent, Point> shownAt;
  private final List<Tool> all = new ArrayList<>();
  private final List<IntConsumer> paneListeners = new ArrayList<>();
  private final List<Grips> grips = new ArrayList<>();
  private final DoorTool door;

  /**
   * The tools that have been shown since the scenario was opened. A tool that is shown on request
   * stays, so that whatever an edit deletes can be drawn again.
   */
  private final Variable<Set<Tool>> broughtOut = new Variable<>(Set.of());

  private final Signal requested = new Signal();
  private final Signal optionsChanged = new Signal();
  private final PaintOptions paint = new PaintOptions();
  private final Variable<Tool> inUse;
  private final Variable<Boolean> busy = new Variable<>(false);
  private @Nullable Gesture gesture;
  private @Nullable Pointer hovering;

  /**
   * Makes the map's own tools. {@code shownAt} tells where an agent is in the frame shown, and
   * {@code frame} which frame that is.
   */
  public Tools(
      Document document,
      Edits edits,
      MapView view,
      MapInput input,
      Function<Agent, Point> shownAt,
      IntSupplier frame) {
    this.document = document;
    this.edits = edits;
    this.view = view;
    this.input = input;
    this.shownAt = shownAt;
    door = new DoorTool(edits, frame);
    inUse = new Variable<>(new SelectTool(edits, shownAt, door));
    addAll(
        List.of(
            inUse.get(),
            new PaintTool(edits, paint, PaintTool.Ink.WALL),
            new PaintTool(edits, paint, PaintTool.Ink.COSTLY_GROUND),
            new PaintTool(edits, paint, PaintTool.Ink.GROUND),
            new ShapeTool(edits),
            door,
            new TankTool(edits),
            PlaceTool.players(edits),
            new RouteTool(edits)));
    document.loaded().onChange(this::cancel);
    document.loaded().onChange(() -> broughtOut.set(Set.copyOf(withUse(Tool.Use.SHOWN))));
    document.current().onChange(() -> bringOut(withUse(Tool.Use.SHOWN)));
    document
        .current()
        .onChange(
            () -> {
              // Carrying on from a scenario that someone else has replaced would bring it back.
              if (gesture != null && !edits.isPreviewing()) {
                gesture = null;
                refresh();
              }
            });
    document
        .current()
        .map(now -> withUse(Tool.Use.HELD))
        .listen((before, held) -> use(held.isEmpty() ? shownNow().get(0) : held.get(0)));
    shown().listen((before, now) -> use(now.contains(inUse.get()) ? inUse.get() : now.get(0)));
    List.of(inUse, document.current(), edits.selection().item(), paint.mode())
        .forEach(source -> source.onChange(optionsChanged::fire));
  }

  /** Adds tools to the toolbar, each at the end of its group. */
  public void addAll(List<Tool> tools) {
    all.addAll(tools);
    all.sort(Comparator.comparing(tool -> tool.face().group()));
    bringOut(withUse(Tool.Use.SHOWN));
  }

  /** Lets the pointing tool drag more things, which it prefers to whatever lies under them. */
  public void addGrips(Grips more) {
    grips.add(more);
  }

  private Optional<Gesture> gripAt(Pointer pointer) {
    return inUse.get().face().group() == Tool.Group.POINTING && !pointer.secondary()
        ? grips.stream().flatMap(some -> some.at(pointer).stream()).findFirst()
        : Optional.empty();
  }

  /** Returns every tool, in the toolbar's order. */
  public List<Tool> all() {
    return List.copyOf(all);
  }

  /** The tools that the scenario has a use for. */
  public Observable<List<Tool>> shown() {
    return Observable.derived(this::shownNow, document.current(), broughtOut);
  }

  private List<Tool> shownNow() {
    return all.stream()
        .filter(
            tool ->
                switch (useOf(tool)) {
                  case NONE -> false;
                  case ON_REQUEST -> broughtOut.get().contains(tool);
                  case SHOWN, HELD -> true;
                })
        .toList();
  }

  private Tool.Use useOf(Tool tool) {
    return tool.use(document.scenario(), view.board().get());
  }

  private List<Tool> withUse(Tool.Use use) {
    return all.stream().filter(tool -> useOf(tool) == use).toList();
  }

  private void bringOut(List<Tool> tools) {
    Set<Tool> out = new HashSet<>(broughtOut.get());
    out.addAll(tools);
    broughtOut.set(out);
  }

  /** Brings out the tool for doors, which a map without any does not show. */
  public void pickDoorTool() {
    command(door).run();
  }

  /** Returns the command that picks a tool by its key. */
  public Command command(Tool tool) {
    Tool.Face face = tool.face();
    Runnable action =
        () -> {
          pick(tool);
          requested.fire();
        };
    return Command.of("tool-" + face.id(), face.name() + " tool", action).withKeys(face.key());
  }

  /** Returns the commands that choose the brush, the line, the rectangle and the fill. */
  public List<Command> paintModes() {
    return paint.modeCommands();
  }

  /** Returns the options of the tool in use, as a form of one row. */
  public Form options() {
    return new Form("options", List.of(new Form.Row("", inUse.get().options(), "")));
  }

  /** Fires when the options or the hint of the tool in use may have changed. */
  public Source optionsChanged() {
    return optionsChanged;
  }

  /** Fires when a command has picked a tool, so that a front end can show the toolbar. */
  public Source requested() {
    return requested;
  }

  /** Tells a listener the number of the pane in which the map has been clicked. */
  public void onPaneClicked(IntConsumer listener) {
    paneListeners.add(listener);
  }

  public Observable<Tool> inUse() {
    return inUse;
  }

  /** Whether a gesture or a draft is under way. */
  public Observable<Boolean> busy() {
    return busy;
  }

  /** Picks a tool. If that tool is not shown, this picks any shown tool that has the same key. */
  public void pick(Tool wanted) {
    if (wanted.equals(door)) {
      bringOut(List.of(door));
    }
    shownNow().stream()
        .filter(tool -> tool.face().key().equals(wanted.face().key()))
        .findFirst()
        .ifPresent(
            tool -> {
              if (!tool.equals(inUse.get())) {
                inUse.get().picked(false);
              }
              tool.picked(true);
              use(tool);
            });
  }

  private void use(Tool tool) {
    if (!tool.equals(inUse.get())) {
      cancel();
      inUse.set(tool);
      refresh();
    }
  }

  /** Makes an edit of the clicks that the tool has gathered, if there are any. */
  public void finishDraft() {
    inUse.get().draft().ifPresent(Tool.Draft::finish);
    refresh();
  }

  /** Abandons whatever is under way. */
  void cancel() {
    inUse.get().draft().ifPresent(Tool.Draft::discard);
    abandonGesture();
  }

  /** Abandons a gesture, or takes back a draft's last click. */
  void takeBack() {
    inUse.get().draft().ifPresent(Tool.Draft::takeBackLast);
    abandonGesture();
  }

  void abandonGesture() {
    if (gesture != null) {
      gesture = null;
      document.abandon();
    }
    refresh();
  }

  @Override
  public boolean press(Pointer pointer) {
    move(pointer);
    gesture = gripAt(pointer).or(() -> inUse.get().press(pointer)).orElse(null);
    optionsChanged.fire();
    refresh();
    return gesture != null;
  }

  @Override
  public void drag(Pointer pointer) {
    hovering = pointer;
    if (gesture != null) {
      gesture.drag(pointer);
      view.redraw();
    }
  }

  @Override
  public void release(Pointer pointer) {
    Gesture ended = gesture;
    gesture = null;
    if (ended != null) {
      ended.release();
    }
    move(pointer);
  }

  @Override
  public void click(Pointer pointer) {
    paneListeners.forEach(listener -> listener.accept(pointer.pane()));
    inUse.get().click(pointer);
    move(pointer);
  }

  @Override
  public void move(Pointer pointer) {
    hovering = pointer;
    // A gesture that is still open lost its release, to a dialog for instance.
    abandonGesture();
  }

  @Override
  public void leave() {
    hovering = null;
    view.redraw();
  }

  private void refresh() {
    busy.set(gesture != null || inUse.get().draft().isPresent());
    if (hovering != null && gesture == null) {
      input
          .shape()
          .set(gripAt(hovering).isPresent() ? PointerShape.MOVE : inUse.get().shapeAt(hovering));
    }
    view.redraw();
  }

  public void sketch(Sketch sketch) {
    edits
        .selected()
        .filter(item -> !view.board().get().isAside())
        .filter(item -> SideBySide.isIn(sketch.scenario(), item, sketch.pane()))
        .ifPresent(
            item -> {
              if (item instanceof Agent agent) {
                EditorMarks.ring(sketch, Roles.SELECTION, agent, shownAt.apply(agent));
              } else {
                EditorMarks.item(sketch, Roles.SELECTION, item);
              }
            });
    inUse.get().draw(sketch, gesture == null ? hovering : null);
    if (gesture != null) {
      gesture.draw(sketch);
    }
  }
}
