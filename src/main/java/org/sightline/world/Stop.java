package org.sightline.world;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Point;

/** A point of a player's route, and how many frames the player waits there. */
public record Stop(Point at, int waits) {
  public static List<Stop> of(Player player) {
    List<Stop> stops = new ArrayList<>(List.of(new Stop(player.at(), 0)));
    for (Leg leg : player.route()) {
      if (leg instanceof Leg.Walk walk) {
        stops.add(new Stop(walk.to(), 0));
      } else if (leg instanceof Leg.Wait wait) {
        Stop last = stops.remove(stops.size() - 1);
        stops.add(
            new Stop(
                last.at, (int) Math.min(Integer.MAX_VALUE, (long) last.waits + wait.frames())));
      }
    }
    return stops;
  }

  /** The route through these stops, of which the first is where the player starts. */
  public static List<Leg> route(List<Stop> stops) {
    List<Leg> legs = new ArrayList<>();
    for (int i = 0; i < stops.size(); i++) {
      if (i > 0) {
        legs.add(new Leg.Walk(stops.get(i).at));
      }
      if (stops.get(i).waits > 0) {
        legs.add(new Leg.Wait(stops.get(i).waits));
      }
    }
    return legs;
  }
}
