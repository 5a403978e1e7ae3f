package org.sightline.scene.overlay;

import java.util.List;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Stop;

/** The players' routes, with their waits. */
public final class RouteOverlay {
  /** A route that was steered has too many stops to mark. */
  private static final int MOST_LEGS_MARKED = 24;

  /** Shorter waits are the gaps between two keys. */
  private static final int SHORTEST_WAIT_MARKED = 10;

  /** On a map of smaller cells than this, in screen pixels, a wait's length would hide too much. */
  private static final double CELL_FOR_LENGTHS = 16;

  private RouteOverlay() {}

  public static void sketch(Sketch sketch, Scenario scenario) {
    for (Player player : scenario.players()) {
      List<Stop> stops = Stop.of(player);
      sketch.polyline(Roles.ROUTE, stops.stream().map(Stop::at).toList());
      for (int i = 0; i < stops.size() && stops.size() <= MOST_LEGS_MARKED; i++) {
        Stop stop = stops.get(i);
        if (i > 0) {
          sketch.disc(Roles.ROUTE_STOP, stop.at(), sketch.px(3.5));
        }
        if (stop.waits() >= SHORTEST_WAIT_MARKED && i + 1 < stops.size()) {
          String waits = player.id() + " waits";
          sketch.label(
              Roles.ROUTE_WAIT,
              stop.at(),
              i == 0 ? player.radius() + sketch.px(4) : sketch.px(5),
              sketch.cellPixels() < CELL_FOR_LENGTHS
                  ? waits
                  : waits + " " + stop.waits() + " frames",
              waits);
        }
      }
    }
  }
}
