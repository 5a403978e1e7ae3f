package org.sightline.course.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.world.SeededRandom;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.CodeUse;

/**
 * The searches that every pathfinder is tested with: special cases, then hundreds of small maps,
 * then a few large ones. Most are the same for every seed, so that a verdict hardly depends on it.
 */
public final class TestMaps {

  /** A g that is never updated shows on about one plain map in 75, and rarer faults exist. */
  private static final int RANDOM_MAPS = 660;

  /**
   * A heap that is not reordered seldom shows, and most often (1 in 100) where half of the ground
   * costs 2.
   */
  private static final int MOTTLED_MAPS = 566;

  private static final int SEEDED_MAPS = 100;

  /** The number of maps whose coordinates have two digits. */
  private static final int WIDE_MAPS = 37;

  static final int SIZE = of(0, true).size();

  private TestMaps() {}

  /** Returns small maps that have walls, with or without costly ground. */
  public static List<TestCase> small(int count, boolean costs) {
    Random random = new SeededRandom(2);
    return IntStream.range(0, count).mapToObj(i -> small(random, costs ? 1 : 0)).toList();
  }

  /**
   * Without {@code costs}, walls on larger maps take the place of mottled ground, since they are
   * then what shows a rare fault.
   */
  static List<TestCase> of(int seed, boolean costs) {
    List<TestCase> testCases = new ArrayList<>();
    for (int moves : new int[] {8, 4}) {
      for (String drawn :
          List.of(
              "SG",
              "S.G",
              "S",
              ".../.S./...",
              "S#G",
              "S#/#G",
              "S#/.G",
              "S.../..#./.#G#/..#.",
              "S..../...../...../...../....G",
              "...../S.#.G/.....",
              ".../S9G/...",
              "..../S..9/...G")) {
        testCases.add(TestCase.drawn(drawn, moves));
      }
    }
    // With 14 for a diagonal, the way through the 4s seems to cost 23.8 and the way round them 24.
    // The way through really costs 24.04.
    testCases.add(TestCase.drawn("S3332#/949#2#/99493#/99943#/99995G", 8));
    Random random = new SeededRandom(1);
    for (int i = 0; i < RANDOM_MAPS; i++) {
      testCases.add(
          small(random, i).withUse(i % 17 == 16 ? CodeUse.USED_OBJECT : CodeUse.NEW_OBJECT));
    }
    IntSupplier mottled = () -> 1 + random.nextInt(2);
    for (int i = 0; i < MOTTLED_MAPS; i++) {
      int side = 8 + i % 4 * 2;
      testCases.add(
          costs
              ? scattered(random, 8, 8, mottled, 8)
              : scattered(
                  random, side, side, () -> random.nextInt(4) == 0 ? Tiles.WALL : Tiles.GROUND, 8));
    }
    Random seeded = new SeededRandom(~seed);
    for (int i = 0; i < SEEDED_MAPS; i++) {
      testCases.add(small(seeded, i));
    }
    for (int side : new int[] {13, 23, 35}) {
      testCases.add(winding(side, true));
      testCases.add(winding(side, false));
    }
    for (int i = 0; i < WIDE_MAPS; i++) {
      int width = 12 + random.nextInt(6);
      int height = i % 2 == 0 ? width : 12 + random.nextInt(6);
      testCases.add(
          scattered(random, width, height, i % 3 == 0 ? rough(random, false) : mottled, 8));
    }
    for (int[] size : new int[][] {{24, 32}, {64, 48}}) {
      for (int i = 0; i < 3; i++) {
        testCases.add(scattered(random, size[0], size[1], rough(random, i == 1), i == 2 ? 4 : 8));
      }
    }
    return testCases;
  }

  private static TestCase small(Random random, int number) {
    int width = 4 + random.nextInt(5);
    int height = 4 + random.nextInt(5);
    return scattered(
        random, width, height, rough(random, number % 2 == 1), number % 3 == 2 ? 4 : 8);
  }

  /** Returns a random map. The ends are in opposite quarters, since a short trip shows little. */
  private static TestCase scattered(
      Random random, int width, int height, IntSupplier ground, int moves) {
    Tiles.Editor tiles = Tiles.filled(width, height, Tiles.GROUND).edit();

    for (int cell = 0; cell < width * height; cell++) {
      tiles.set(cell % width, cell / width, ground.getAsInt());
    }
    boolean east = random.nextBoolean();
    boolean south = random.nextBoolean();
    Cell start = new Cell(near(random, width, east), near(random, height, south));
    Cell goal = new Cell(near(random, width, !east), near(random, height, !south));
    for (Cell end : List.of(start, goal)) {
      if (tiles.cost(end.x(), end.y()) == Tiles.WALL) {
        tiles.set(end.x(), end.y(), Tiles.GROUND);
      }
    }
    return new TestCase(tiles.done(), start, goal, moves, CodeUse.NEW_OBJECT);
  }

  /** Returns a map that is one long corridor. Code that confuses any two cells cannot pass it. */
  private static TestCase winding(int side, boolean alongRows) {
    Tiles.Editor tiles = Tiles.filled(side, side, Tiles.GROUND).edit();
    for (int wall = 1; wall < side; wall += 2) {
      int gap = wall % 4 == 1 ? side - 1 : 0;
      for (int along = 0; along < side; along++) {
        Cell cell = alongRows ? new Cell(along, wall) : new Cell(wall, along);
        tiles.set(cell.x(), cell.y(), along == gap ? Tiles.GROUND : Tiles.WALL);
      }
    }
    Cell goal = new Cell(side - 1, side - 1);
    return new TestCase(tiles.done(), new Cell(0, 0), goal, alongRows ? 8 : 4, CodeUse.NEW_OBJECT);
  }

  private static IntSupplier rough(Random random, boolean costly) {
    double walls = 0.08 + 0.2 * random.nextDouble();
    return () ->
        random.nextDouble() < walls
            ? Tiles.WALL
            : costly && random.nextInt(3) == 0 ? 2 + random.nextInt(8) : Tiles.GROUND;
  }

  private static int near(Random random, int length, boolean beginning) {
    int in = random.nextInt(length / 2);
    return beginning ? in : length - 1 - in;
  }
}
