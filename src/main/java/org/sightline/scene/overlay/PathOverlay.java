package org.sightline.scene.overlay;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.art.DoorArt;
import org.sightline.simulation.SideBySide;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Rules;

/** The painted paths. A path shows its direction if some tank follows it in order. */
public final class PathOverlay {
  private static final double ARROWS_FROM = 12;

  private PathOverlay() {}

  public static void sketch(Sketch sketch, Scenario scenario) {
    for (PaintedPath path : scenario.paths()) {
      if (scenario.compare() && isOnlyForOtherPanes(sketch, scenario, path)) {
        continue;
      }
      Box visible = sketch.viewport().visible().grown(scenario.tileSize());
      List<Cell> tiles = path.tiles();
      boolean exit =
          scenario.players().stream().anyMatch(player -> path.id().equals(player.exit()));
      boolean ordered = sketch.cellPixels() >= ARROWS_FROM && !isOnlyOriginal(scenario, path);
      for (int i = 0; i < tiles.size(); i++) {
        Point centre = scenario.centreOf(tiles.get(i));
        if (!visible.contains(centre)) {
          continue;
        }
        if (exit) {
          sketch.box(Roles.EXIT, scenario.boxOf(tiles.get(i)));
          sketch.text(Roles.EXIT_NAME, centre, "exit", scenario.tileSize() * 0.4, true);
          DoorArt.exit(sketch, scenario.boxOf(tiles.get(i)));
          continue;
        }
        sketch.box(Roles.PATH_TILE, scenario.boxOf(tiles.get(i)));
        if (ordered && tiles.size() > 1 && (path.loop() || i + 1 < tiles.size())) {
          double onward = centre.bearingTo(scenario.centreOf(tiles.get((i + 1) % tiles.size())));
          double size = scenario.tileSize();
          sketch.arrow(
              Roles.PATH_ARROW,
              centre.moved(onward, -0.22 * size),
              centre.moved(onward, 0.22 * size),
              0.2 * size);
        } else {
          sketch.disc(Roles.PATH_ARROW, centre, scenario.tileSize() * 0.05);
        }
      }
    }
  }

  /** Whether tanks are side by side, and the path is followed in other panes alone. */
  private static boolean isOnlyForOtherPanes(Sketch sketch, Scenario scenario, PaintedPath path) {
    List<Tank> followers =
        scenario.tanks().stream()
            .filter(tank -> followings(tank, path).findFirst().isPresent())
            .toList();
    return !followers.isEmpty()
        && followers.stream().noneMatch(tank -> SideBySide.isIn(scenario, tank, sketch.pane()));
  }

  private static Stream<FollowPath> followings(Tank tank, PaintedPath path) {
    return tank.behaviour().andParts().stream()
        .filter(FollowPath.class::isInstance)
        .map(FollowPath.class::cast)
        .filter(follow -> follow.path().equals(path.id()));
  }

  /** Original rules see an unordered set, so arrows would mislead. */
  private static boolean isOnlyOriginal(Scenario scenario, PaintedPath path) {
    Set<Rules> rules =
        scenario.tanks().stream()
            .flatMap(tank -> followings(tank, path))
            .map(FollowPath::rules)
            .collect(Collectors.toSet());
    return rules.equals(Set.of(Rules.ORIGINAL));
  }
}
