package org.sightline.session.tools;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.session.document.Document;
import org.sightline.session.document.Edits;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.MapView;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerHandler;
import org.sightline.topic.navigation.WaypointTool;
import org.sightline.topic.segments.LabTool;
import org.sightline.world.Agent;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Over;

/**
 * Hands the mouse to the tool in use, and sees that each gesture is finished or leaves no trace.
 */
public final class Tools implements PointerHandler {
  private final Document document;
  private final Edits edits;
  private final MapView view;
  private final MapInput input;
  private final Function<Agent, Point> shownAt;
  private final List<Tool> forMaps;
  private final List<Tool> forGraphs;
  private final Tool lab;
  private final DoorTool door;
  private final Tool waypoint;
  private final Tool tank;

  /**
   * Which of the tools for doors and waypoints are shown. Each stays until another scenario is
   * opened, so that whatever an edit deletes can be drawn again.
   */
  private final Variable<Set<Tool>> broughtOut = new Variable<>(Set.of());

  private final Variable<Tool> inUse;
  private final Variable<Boolean> busy = new Variable<>(false);
  private @Nullable Gesture gesture;
  private @Nullable Pointer hovering;

  /**
   * Takes {@code shownAt}, which tells where an agent is in the frame shown, that frame, and the
   * tools that take the place of the map's for a graph.
   */
  public Tools(
      Document document,
      Edits edits,
      MapView view,
      MapInput input,
      Function<Agent, Point> shownAt,
      IntSupplier frame,
      List<Tool> forGraphs) {
    this.forGraphs = forGraphs;
    this.document = document;
    this.edits = edits;
    this.view = view;
    this.input = input;
    this.shownAt = shownAt;
    PaintOptions paint = new PaintOptions();
    door = new DoorTool(edits, frame);
    waypoint = new WaypointTool(edits);
    tank = new TankTool(edits);
    Tool select = new SelectTool(edits, shownAt, door);
    lab = new LabTool(edits, view);
    forMaps =
        List.of(
            select,
            PaintTool.walls(edits, paint),
            PaintTool.costlyGround(edits, paint),
            PaintTool.eraser(edits, paint),
            new ShapeTool(edits),
            door,
            waypoint,
            new PathTool(edits),
            tank,
            PlaceTool.players(edits),
            new RouteTool(edits),
            lab);
    inUse = new Variable<>(select);
    document.loaded().onChange(this::cancel);
    broughtOut.set(neededNow());
    document.loaded().onChange(() -> broughtOut.set(neededNow()));
    document.current().onChange(() -> bringOut(neededNow()));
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
        .map(now -> now.lab() != null)
        .listen((before, inLab) -> use(inLab ? lab : select));
    shown()
        .listen(
            (before, now) ->
                use(
                    document.scenario().lab() != null
                        ? lab
                        : now.contains(inUse.get()) ? inUse.get() : now.get(0)));
  }

  /** In the toolbar's order. */
  public List<Tool> all() {
    return Stream.concat(forMaps.stream(), forGraphs.stream()).toList();
  }

  /** Those that the scenario has a use for. */
  public Observable<List<Tool>> shown() {
    return Observable.derived(this::shownNow, document.current(), broughtOut);
  }

  private List<Tool> shownNow() {
    Scenario scenario = document.scenario();
    if (!scenario.searchesGraph()) {
      return forMaps.stream()
          .filter(
              tool -> !List.of(door, waypoint).contains(tool) || broughtOut.get().contains(tool))
          .toList();
    }
    // Deleting a map's last tank leaves its waypoints as a graph, and a new tank brings the map
    // back.
    return scenario.hasTiles()
        ? Stream.concat(forGraphs.stream(), Stream.of(tank)).toList()
        : forGraphs;
  }

  private Set<Tool> neededNow() {
    Scenario scenario = document.scenario();
    Set<Tool> needed = new HashSet<>();
    if (!scenario.doors().isEmpty()) {
      needed.add(door);
    }
    if (scenario.graph() != null || scenario.plansOver(Over.WAYPOINTS::equals)) {
      needed.add(waypoint);
    }
    return needed;
  }

  private void bringOut(Set<Tool> tools) {
    Set<Tool> all = new HashSet<>(broughtOut.get());
    all.addAll(tools);
    broughtOut.set(all);
  }

  /** Brings out the tool for doors, which a map without any does not show. */
  public void pickDoorTool() {
    pick(door);
  }

  public Observable<Tool> inUse() {
    return inUse;
  }

  /** Whether a gesture or a draft is under way. */
  public Observable<Boolean> busy() {
    return busy;
  }

  /**
   * The lab's tool opens the lab, and any other leaves it. One that is not shown stands for the one
   * with its key, if there is one.
   */
  public void pick(Tool wanted) {
    if (wanted.equals(door)) {
      bringOut(Set.of(door));
    }
    shown().get().stream()
        .filter(tool -> tool.face().key().equals(wanted.face().key()))
        .findFirst()
        .ifPresent(
            tool -> {
              edits.openLab(tool.equals(lab));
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
    gesture = inUse.get().press(pointer).orElse(null);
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
      input.shape().set(inUse.get().shapeAt(hovering));
    }
    view.redraw();
  }

  public void sketch(Sketch sketch) {
    edits
        .selected()
        .filter(item -> sketch.scenario().lab() == null && !(item instanceof GraphSearch))
        .ifPresent(
            item -> {
              if (item instanceof Agent agent) {
                EditorMarks.ring(sketch, Role.SELECTION, agent, shownAt.apply(agent));
              } else {
                EditorMarks.item(sketch, Role.SELECTION, item);
              }
            });
    inUse.get().draw(sketch, gesture == null ? hovering : null);
    if (gesture != null) {
      gesture.draw(sketch);
    }
  }
}
