package org.sightline.session.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.sightline.geometry.Point;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.FollowPath;

/** Makes path followers as a user expects them, whether the tank or the path comes first. */
public final class Followers {
  

  private Followers() {}

  /** Returns the tank as a follower of this path. A tank that followed a path already keeps its other settings. */
  public static Tank given(Tank tank, PaintedPath path) {
    return tank.withBehaviour(tank.behaviour() instanceof FollowPath old ? old.withPath(path.id()) : FollowPath.of(path.id()).withStopAtEnd(true));
  }

/** Returns the path nearest to a point or, on a map with no path, a new path of one tile there. */
public static PaintedPath pathFor(Scenario scenario, Point at) {
return scenario.paths().stream().min(Comparator.comparingDouble(each -> distance(scenario, each, at))).orElseGet(() -> Paths.begin(scenario, scenario.cellAt(at))); }

/** Puts the tank in the scenario as a follower, with the path that {@link #pathFor} gives it. */
public static Scenario withFollower(Scenario scenario, Tank tank) {
PaintedPath path = pathFor(scenario, tank.at());
return scenario.with(path).with(given(tank, path)); }

  /** Hands a path that has just been painted to the followers whose own path is still one tile, and deletes those tiles. */
  public static Scenario handedOver(Scenario scenario, PaintedPath painted) {
    Scenario result = scenario;
    for (PaintedPath stub : scenario.paths()) {
      List<Tank> waiting = scenario.tanks().stream()
          .filter(tank -> tank.behaviour() instanceof FollowPath follows && follows.path().equals(stub.id())).toList();
      if (stub.tiles().size() == 1 && painted.tiles().size() > 1 && !waiting.isEmpty()) {
        for (Tank tank : waiting) { result = result.with(given(tank, painted)); }
        result = Items.delete(result, Set.of(stub.id()));
      }
    }
    return result;
  }

  private static double distance(Scenario scenario, PaintedPath path, Point from) {
    return path.tiles().stream().mapToDouble(tile -> scenario.centreOf(tile).distanceTo(from)).min().orElseThrow();
  }
}
