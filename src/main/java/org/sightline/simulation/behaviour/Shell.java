package org.sightline.simulation.behaviour;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/** A shell in flight, and the tank that fired it. */
public record Shell(String by, Point at, double heading, double speed) {
  /** Returns the shell a frame later, unless it has stopped at an obstacle or hit a player. */
  public Optional<Shell> fly(Surroundings world) {
    Segment whole = new Segment(at, at.moved(heading, speed));
    Optional<Point> impact = world.map().terrain().obstacles().firstTouch(whole);
    Segment flight = new Segment(at, impact.orElse(whole.to()));
    Optional<Target> hit =
        world.players().stream()
            .filter(player -> flight.distanceTo(player.at()) <= player.radius())
            .min(Comparator.comparingDouble(player -> at.distanceTo(player.at())));
    hit.ifPresent(
        player ->
            world
                .events()
                .add(
                    new Event(world.frame(), player.id(), EventType.HIT, Map.of()).with("by", by)));
    return hit.isPresent() || impact.isPresent()
        ? Optional.empty()
        : Optional.of(new Shell(by, whole.to(), heading, speed));
  }
}
