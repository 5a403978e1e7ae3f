package org.sightline.world.terrain;

import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** The doors of a scenario that are shut, and so count as walls. */
public final class ShutDoors {
  private ShutDoors() {}

  /** Returns the scenario's tiles, with a wall wherever a door is shut. */
  public static Tiles asWalls(Scenario scenario) {
    if (scenario.doors().stream().allMatch(Door::open)) {
      return scenario.tiles();
    }
    Tiles.Editor walled = scenario.tiles().edit();
    in(scenario)
        .flatMap(door -> door.tiles().stream())
        .forEach(tile -> walled.set(tile.x(), tile.y(), Tiles.WALL));
    return walled.done();
  }

  static Optional<Door> at(Scenario scenario, Cell cell) {
    return in(scenario).filter(door -> door.tiles().contains(cell)).findFirst();
  }

  private static Stream<Door> in(Scenario scenario) {
    return scenario.doors().stream().filter(door -> !door.open());
  }
}
