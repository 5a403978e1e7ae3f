package org.sightline.scene.overlay;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.world.Player;
import org.sightline.world.Stop;

/** The players' routes, with their waits. */
public final class RouteOverlay {
  /** A route that was steered has too many stops to mark. */
  private static final int MOST_LEGS_MARKED = 24;

  /** Shorter waits are the gaps between two keys. */
  private static final int SHORTEST_WAIT_MARKED = 10;

  /** On a map of smaller cells than this, in screen pixels, a wait's length would hide too much. */
  private static final double CELL_FOR_LENGTHS = 16;

  private static final int MOST_WAITS_WRITTEN = 3;

  private RouteOverlay() {}

  /**
   * Before the run a route's waits are written, if it has few. During it, only a wait at which its
   * player stands is.
   */
  public static void sketch(Sketch sketch, Moment moment) {
    List<Player> players = moment.scenario().players();
    for (int number = 0; number < players.size(); number++) {
      Player player = players.get(number);
      Point now = moment.frame() == 0 ? player.at() : moment.bodies().get(number).at();
      List<Stop> stops = Stop.of(player);
      long waits = stops.stream().filter(stop -> stop.waits() >= SHORTEST_WAIT_MARKED).count();
      sketch.polyline(Roles.ROUTE, stops.stream().map(Stop::at).toList());
      for (int i = 0; i < stops.size() && stops.size() <= MOST_LEGS_MARKED; i++) {
        Stop stop = stops.get(i);
        if (i > 0) {
          sketch.disc(Roles.ROUTE_STOP, stop.at(), sketch.px(3.5));
        }
        boolean isThere = now.equals(stop.at());
        if (stop.waits() >= SHORTEST_WAIT_MARKED
            && i + 1 < stops.size()
            && (isThere || (moment.frame() == 0 && waits <= MOST_WAITS_WRITTEN))) {
          writeWait(sketch, stop, isThere ? "waits" : player.id() + " waits");
        }
      }
    }
  }

  private static void writeWait(Sketch sketch, Stop stop, String waits) {
    String inFull = waits + " " + stop.waits() + " frames";
    sketch.label(
        Roles.ROUTE_WAIT,
        stop.at(),
        sketch.px(5),
        sketch.cellPixels() < CELL_FOR_LENGTHS ? waits : inFull,
        waits);
  }
}
