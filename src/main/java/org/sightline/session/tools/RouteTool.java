package org.sightline.session.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Snap;
import org.sightline.session.view.Pointer;
import org.sightline.simulation.Timeline;
import org.sightline.world.Item;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Stop;
import org.sightline.world.terrain.Obstacles;

/** Draws and edits a player's route: its stops, and how long it waits at each. */
final class RouteTool implements Tool {
  private static final int WAIT_STEP = 15;

  private final Edits edits;

  /**
   * The index of the stop last clicked. An edit, or a change of player, may leave it out of range.
   */
  private int clickedStop;

  RouteTool(Edits edits) {
    this.edits = edits;
  }

  @Override
  public Face face() {
    return new Face("route", "Route", "U", Symbol.POLYLINE, Group.AGENTS);
  }

  @Override
  public String hint() {
    return player().isEmpty()
        ? "Click the player whose route this is."
        : "Click to add a stop, drag to move one, right-click to remove it.";
  }

  @Override
  public List<Control> options() {
    return player().map(this::optionsFor).orElse(List.of());
  }

  private List<Control> optionsFor(Player player) {
    String help = "Frames to wait at the marked stop; 60 are a second";
    Count wait =
        new Count("route-wait", "Wait here", help, waitHere(), Timeline.MOST_FRAMES, this::setWait);
    List<Control> options = new ArrayList<>(wait.controls(WAIT_STEP));
    options.add(
        Control.button(
            "route-clear", "Clear", () -> edits.put("clear route", player.withRoute(List.of()))));
    return options;
  }

  private Optional<Player> player() {
    return Items.playerInHand(edits.scenario(), edits.selection().item().get());
  }

  private List<Stop> stops() {
    return player().map(Stop::of).orElse(List.of());
  }

  private int markedStop() {
    return Math.max(0, Math.min(clickedStop, stops().size() - 1));
  }

  private int waitHere() {
    return stops().isEmpty() ? 0 : stops().get(markedStop()).waits();
  }

  private void setWait(int frames) {
    Player player = player().orElse(null);
    int marked = markedStop();
    if (player != null && frames != waitHere()) {
      Stop stop = new Stop(stops().get(marked).at(), frames);
      edits.put("change wait", changed(player, stops -> stops.set(marked, stop)));
    }
  }

  private static Player changed(Player player, Consumer<List<Stop>> change) {
    List<Stop> stops = Stop.of(player);
    change.accept(stops);
    return player.withRoute(Stop.route(stops));
  }

  @Override
  public Optional<Gesture> press(Pointer pointer) {
    Optional<Player> clicked =
        edits.scenario().players().stream()
            .filter(player -> SelectTool.covers(player, player.at(), pointer))
            .findFirst();
    Optional<Player> inHand = player();
    if (clicked.isPresent() && !clicked.equals(inHand)) {
      edits.select(clicked.get());
      clickedStop = 0;
      return Optional.of(Gesture.DONE);
    }
    return inHand.map(player -> take(player, pointer));
  }

  private Gesture take(Player player, Pointer press) {
    List<Stop> stops = Stop.of(player);
    int grabbed = last(stops.size(), i -> isNear(stops.get(i).at(), press));
    if (press.secondary()) {
      if (grabbed > 0) {
        edits.put("remove stop", changed(player, all -> all.remove(grabbed)));
      }
      return Gesture.DONE;
    }
    if (grabbed >= 0) {
      clickedStop = grabbed;
      return grabbed == 0
          ? Gesture.DONE
          : new ItemDrag(
              edits,
              "move stop",
              press,
              to ->
                  changed(
                      player,
                      all -> all.set(grabbed, new Stop(place(to), all.get(grabbed).waits()))));
    }
    int leg = last(stops.size() - 1, i -> isNear(middle(stops, i), press));
    int index = leg < 0 ? stops.size() : leg + 1;
    Function<Pointer, Item> added =
        to -> changed(player, all -> all.add(index, new Stop(place(to), 0)));
    ItemDrag drag = new ItemDrag(edits, "add stop", press, added).showing(added.apply(press));
    clickedStop = index;
    return drag;
  }

  private static int last(int count, IntPredicate test) {
    return IntStream.range(0, count).filter(test).max().orElse(-1);
  }

  private static Point middle(List<Stop> stops, int leg) {
    return new Segment(stops.get(leg).at(), stops.get(leg + 1).at()).at(0.5);
  }

  private static boolean isNear(Point point, Pointer pointer) {
    return pointer.isNear(point, Handle.REACH);
  }

  private Point place(Pointer pointer) {
    Scenario scenario = edits.scenario();
    Point at = scenario.bounds().grown(-0.5).nearestTo(pointer.at());
    return Snap.place(scenario, at, pointer.shift());
  }

  @Override
  public void draw(Sketch sketch, @Nullable Pointer pointer) {
    List<Stop> stops = stops();
    int marked = markedStop();
    Obstacles obstacles = new Obstacles(sketch.scenario());
    double radius = player().map(Player::radius).orElse(0.0);
    for (int i = 0; i < stops.size(); i++) {
      // Steering leaves a route that rests against walls, which is no fault.
      if (i > 0 && !obstacles.isClear(stops.get(i - 1).at(), stops.get(i).at(), radius - 0.1)) {
        sketch.line(Roles.REFUSED, stops.get(i - 1).at(), stops.get(i).at());
        sketch.label(Roles.FAULT, middle(stops, i - 1), sketch.px(6), "blocked");
      }
      EditorMarks.corner(sketch, stops.get(i).at());
      if (i > 0
          && stops.get(i - 1).at().distanceTo(stops.get(i).at()) > sketch.px(4 * Handle.REACH)) {
        sketch.disc(Roles.HANDLE, middle(stops, i - 1), sketch.px(3.5));
      }
      if (i == marked) {
        sketch.disc(Roles.SELECTION, stops.get(i).at(), sketch.px(10));
      }
    }
    if (pointer != null && !stops.isEmpty()) {
      sketch.line(Roles.PREVIEW, stops.get(stops.size() - 1).at(), place(pointer));
    }
  }
}
