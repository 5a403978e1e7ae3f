package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Agent;
import org.sightline.world.Cancellation;
import org.sightline.world.Item;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.SeededRandom;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Chase;

/** The seeded maps. {@link Random} is specified to the bit, so a seed means one map everywhere. */
public enum Generator {
  MAZE("Maze", "Passages one tile wide, with exactly one way between any two places."),
  ROOMS("Rooms", "Rooms joined by corridors, so that every one can be reached."),
  ROCKS("Scattered rocks", "Open ground strewn with rocks, which may shut off a few cells.");

  /** The fewest tiles along a side. */
  public static final int SMALLEST = 5;

  private static final int TILES_TO_A_ROCK = 14;

  private final String label;
  private final String help;

  Generator(String label, String help) {
    this.label = label;
    this.help = help;
  }

  public String label() {
    return label;
  }

  /** Says what generating would do to a scenario. */
  public String summary(Scenario scenario) {
    return help
        + (scenario.shapes().isEmpty()
            ? " It replaces every tile."
            : " It replaces every tile and shape.")
        + (scenario.agents().isEmpty() ? "" : " Tanks and players move to where they fit.");
  }

  public Tiles tiles(int width, int height, int seed) {
    if (Math.min(width, height) < SMALLEST || Math.max(width, height) > Limits.TILES_A_SIDE) {
      throw new EditRefused(
          "a generated map has from " + SMALLEST + " to " + Limits.TILES_A_SIDE + " tiles a side");
    }
    Random random = new SeededRandom(seed);
    return switch (this) {
      case MAZE -> Maze.dig(width, height, random);
      case ROOMS -> Rooms.dig(width, height, random);
      case ROCKS -> rocks(width, height, random);
    };
  }

  /**
   * Puts the scenario on a new map. The shapes and the picture go with the old map, and each agent
   * moves to the nearest place where it fits.
   */
  public Scenario replaceMap(Scenario before, int width, int height, int seed) {
    Tiles tiles = tiles(width, height, seed);
    Scenario paths =
        new Resize(
                before.withItems(before.paths()).withMesh(List.of()).withPicture(null),
                width,
                height,
                Anchor.TOP_LEFT)
            .after()
            .withTiles(tiles);
    List<Item> items = new ArrayList<>(paths.items());
    SpawnFinder spawnFinder = new SpawnFinder(paths, List.of());
    // Agents of one size that share a spot are in a race, and stay together.
    Map<Box, Point> moved = new HashMap<>();
    for (Agent agent : before.agents()) {
      items.add(
          Items.movedTo(
              agent instanceof Tank tank
                      && tank.behaviour() instanceof Chase chase
                      && chase.goal() != null
                  ? tank.withBehaviour(
                      chase.withGoal(spawnFinder.settle(tank.withAt(chase.goal())).at()))
                  : agent,
              moved.computeIfAbsent(
                  Box.around(agent.at(), agent.radius()), spot -> spawnFinder.settle(agent).at())));
    }
    Set<String> gone = new HashSet<>();
    before.items().forEach(item -> gone.add(item.id()));
    items.forEach(item -> gone.remove(item.id()));
    return Items.delete(paths.withItems(items), gone);
  }

  private static Tiles rocks(int width, int height, Random random) {
    Tiles ground = Tiles.filled(width, height, Tiles.GROUND);
    Tiles.Editor tiles = ground.edit();
    for (int rock = 0; rock < width * height / TILES_TO_A_ROCK; rock++) {
      Cancellation.check();
      int x = random.nextInt(width);
      int y = random.nextInt(height);
      new Block(x, y, x + random.nextInt(2), y + random.nextInt(2))
          .paint(ground, tiles, Tiles.WALL);
    }
    return tiles.done();
  }
}
