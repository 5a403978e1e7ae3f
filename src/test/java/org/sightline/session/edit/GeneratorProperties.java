package org.sightline.session.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Agent;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;

class GeneratorProperties {
  @Provide
  Arbitrary<Integer> side() {
    return Arbitraries.integers().between(5, 45);
  }

  @Property(seed = "1")
  void aSeedDecidesTheMap(@ForAll Generator kind, @ForAll @IntRange(max = 9999) int seed) {
    Tiles first = kind.tiles(40, 30, seed);

    assertThat(kind.tiles(40, 30, seed))
        .isEqualTo(first)
        .isNotEqualTo(kind.tiles(40, 30, seed + 1));
  }

  @Property(seed = "2")
  void mazesAndRoomsAreWalledInAndAllOfAPiece(
      @ForAll boolean maze,
      @ForAll("side") int width,
      @ForAll("side") int height,
      @ForAll int seed) {
    Tiles tiles = (maze ? Generator.MAZE : Generator.ROOMS).tiles(width, height, seed);
    Set<Cell> open = Patches.cells(tiles, Tiles.GROUND);

    assertThat(List.of(tiles.width(), tiles.height())).containsExactly(width, height);
    assertThat(open)
        .isEqualTo(Patches.joinedTo(open.iterator().next(), open))
        .allMatch(c -> c.x() > 0 && c.y() > 0 && c.x() < width - 1 && c.y() < height - 1);
  }

  @Property(seed = "3")
  void aMazeIsATreeThroughEveryJunction(
      @ForAll("side") int width, @ForAll("side") int height, @ForAll int seed) {
    int junctions = ((width - 1) / 2) * ((height - 1) / 2);

    assertThat(Patches.cells(Generator.MAZE.tiles(width, height, seed), Tiles.GROUND))
        .hasSize(junctions + junctions - 1);
  }

  @Property(seed = "4")
  void anAgentMovesToTheNearestCellWhereItFits(
      @ForAll Generator kind, @ForAll int seed, @ForAll("side") int x, @ForAll("side") int y) {
    Scenario field = Scenario.of(Tiles.filled(50, 50, Tiles.GROUND));
    Point start = field.centreOf(new Cell(x, y));
    Scenario after = kind.replaceMap(field.with(Player.of("p1", start)), 50, 50, seed);

    assertThat(ScenarioCheck.firstProblem(after)).isEmpty();
    assertThat(after.players().get(0).at().distanceTo(start))
        .isEqualTo(
            Patches.cells(after.tiles(), Tiles.GROUND).stream()
                .mapToDouble(cell -> after.centreOf(cell).distanceTo(start))
                .min()
                .orElseThrow());
  }

  @Property(seed = "5")
  void agentsComeOntoASmallerMapEachToAPlaceOfItsOwn(@ForAll Generator kind, @ForAll int seed) {
    Scenario before =
        Scenario.DEFAULTS
            .with(Player.of("p1", new Point(700, 400)))
            .with(Tank.of("t1", new Point(740, 420), Pathfind.DEFAULTS.withTarget("p1")))
            .with(new Shape("s1", new Box(0, 0, 90, 90).corners()));
    Scenario after = kind.replaceMap(before, 9, 7, seed);

    assertThat(ScenarioCheck.firstProblem(after)).isEmpty();
    assertThat(after.shapes()).isEmpty();
    assertThat(after.agents()).extracting(Agent::at).hasSize(2).doesNotHaveDuplicates();
    assertThat(after.tanks().get(0).behaviour()).isEqualTo(before.tanks().get(0).behaviour());
  }
}
