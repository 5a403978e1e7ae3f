package org.sightline.topic.follow;

import java.util.List;
import java.util.Set;
import org.sightline.session.edit.Items;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.FollowPath;

/** Gives paths to tanks, whether the tank or the path comes first. */
final class Followers {

  private Followers() {}

  /**
   * Returns the tank as a follower of this path. A tank that followed a path already keeps its
   * other settings.
   */
  static Tank given(Tank tank, PaintedPath path) {
    return tank.withBehaviour(
        tank.behaviour() instanceof FollowPath old
            ? old.withPath(path.id())
            : FollowPath.of(path.id()).asPlaced());
  }

  /**
   * Hands a path that has just been painted to the followers whose own path is still one tile, and
   * deletes those tiles.
   */
  static Scenario handedOver(Scenario scenario, PaintedPath painted) {
    Scenario result = scenario;
    for (PaintedPath stub : scenario.paths()) {
      List<Tank> waiting =
          scenario.tanks().stream()
              .filter(
                  tank ->
                      tank.behaviour() instanceof FollowPath follows
                          && follows.path().equals(stub.id()))
              .toList();
      if (stub.tiles().size() == 1 && painted.tiles().size() > 1 && !waiting.isEmpty()) {
        for (Tank tank : waiting) {
          result = result.with(given(tank, painted));
        }
        result = Items.delete(result, Set.of(stub.id()));
      }
    }
    return result;
  }
}
