package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** Drawing doors, and opening and shutting them. */
public final class Doors {
  private Doors() {}

  public static Door begin(Scenario scenario, Cell tile) {
    return Door.DEFAULTS.withId(Items.freeId(scenario, "door")).withTiles(List.of(tile));
  }

  public static Optional<Door> at(Scenario scenario, Cell tile) {
    return scenario.doors().stream().filter(door -> door.tiles().contains(tile)).findFirst();
  }

  /**
   * Returns the scenario with the door on these tiles too. A wall among them becomes ground, so a
   * door can be cut into a wall.
   */
  public static Scenario extended(Scenario scenario, Door door, List<Cell> cells) {
    List<Cell> tiles =
        Stream.concat(
                door.tiles().stream(),
                cells.stream()
                    .filter(
                        cell ->
                            scenario.tiles().contains(cell.x(), cell.y())
                                && at(scenario, cell).isEmpty()))
            .distinct()
            .toList();
    Tiles.Editor ground = scenario.tiles().edit();
    tiles.stream()
        .filter(tile -> scenario.tiles().isWall(tile.x(), tile.y()))
        .forEach(tile -> ground.set(tile.x(), tile.y(), Tiles.GROUND));
    return scenario.withTiles(ground.done()).with(door.withTiles(tiles));
  }

  /** Takes tiles out of every door. A door that has no tiles left is deleted. */
  public static Scenario erased(Scenario scenario, Predicate<Cell> gone) {
    return scenario.withDoors(
        scenario.doors().stream()
            .map(door -> door.withTiles(door.tiles().stream().filter(gone.negate()).toList()))
            .filter(door -> !door.tiles().isEmpty())
            .toList());
  }

  /**
   * Returns the door opened or shut from a frame on, whichever it was not. Its later toggles belong
   * to another future, and are dropped.
   */
  public static Door toggledAt(Door door, int frame) {
    if (frame == 0) {
      return door.withOpen(!door.open());
    }
    List<Integer> toggles =
        new ArrayList<>(door.toggles().stream().filter(toggle -> toggle < frame).sorted().toList());
    if (door.isToBeOpen(frame) == door.isToBeOpen(frame - 1)) {
      toggles.add(frame);
    }
    return door.withToggles(toggles);
  }
}
