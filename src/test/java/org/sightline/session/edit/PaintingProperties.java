package org.sightline.session.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Door;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Tiles;

class PaintingProperties {
  private static final Scenario FIELD = Scenario.of(Tiles.filled(30, 30, Tiles.GROUND));

  @Provide
  Arbitrary<Tiles> maps() {
    return Patches.maps(30, 30);
  }

  @Provide
  Arbitrary<Cell> onMap() {
    return cells(0, 29);
  }

  @Provide
  Arbitrary<Cell> anywhere() {
    return cells(-15, 44);
  }

  private static Arbitrary<Cell> cells(int least, int most) {
    Arbitrary<Integer> numbers = Arbitraries.integers().between(least, most);
    return Combinators.combine(numbers, numbers).as(Cell::new);
  }

  private static Set<Cell> walls(Scenario before, Stroke stroke) {
    return Patches.cells(Painting.of(before, stroke, Tiles.WALL).scenario().tiles(), Tiles.WALL);
  }

  @Property(seed = "1")
  void aLineJoinsItsEndsWithNoGapAndNoSpareCell(
      @ForAll("onMap") Cell from, @ForAll("onMap") Cell to) {
    Set<Cell> line = walls(FIELD, Stroke.line(from, to, 1));

    assertThat(line)
        .contains(from, to)
        .isEqualTo(Patches.joinedTo(from, line))
        .hasSize(Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y()) + 1);
    Segment ideal = new Segment(FIELD.centreOf(from), FIELD.centreOf(to));
    assertThat(line).allMatch(cell -> FIELD.boxOf(cell).meets(ideal));
  }

  @Property(seed = "2")
  void aWideStrokeOffTheMapPaintsWhatALargerMapWouldShow(
      @ForAll("anywhere") Cell from,
      @ForAll("anywhere") Cell to,
      @ForAll @IntRange(min = 1, max = 6) int size) {
    Scenario larger = Scenario.of(Tiles.filled(70, 70, Tiles.GROUND));
    Stroke inLarger =
        Stroke.line(
            new Cell(from.x() + 20, from.y() + 20), new Cell(to.x() + 20, to.y() + 20), size);

    assertThat(walls(FIELD, Stroke.line(from, to, size)))
        .isEqualTo(
            walls(larger, inLarger).stream()
                .map(cell -> new Cell(cell.x() - 20, cell.y() - 20))
                .filter(cell -> FIELD.tiles().contains(cell.x(), cell.y()))
                .collect(Collectors.toSet()));
  }

  @Property(seed = "3")
  void anOutlineIsARectangleWithoutItsInside(
      @ForAll("onMap") Cell a,
      @ForAll("onMap") Cell b,
      @ForAll @IntRange(min = 1, max = 4) int deep) {
    int width = Math.abs(a.x() - b.x()) + 1;
    int height = Math.abs(a.y() - b.y()) + 1;
    Set<Cell> whole = walls(FIELD, Block.between(a, b));

    assertThat(whole).contains(a, b).hasSize(width * height);
    assertThat(walls(FIELD, Stroke.outline(a, b, deep)))
        .isSubsetOf(whole)
        .hasSize(whole.size() - Math.max(0, width - 2 * deep) * Math.max(0, height - 2 * deep));
  }

  @Property(seed = "4")
  void fillChangesJustThePatchUnderIt(@ForAll("maps") Tiles before, @ForAll("onMap") Cell start) {
    Tiles.Editor expected = before.edit();
    Patches.joinedTo(start, Patches.cells(before, before.cost(start.x(), start.y())))
        .forEach(cell -> expected.set(cell.x(), cell.y(), 2));

    assertThat(Painting.of(Scenario.of(before), new Fill(start), 2).scenario().tiles())
        .isEqualTo(expected.done());
  }

  @Property(tries = 1)
  void theEraserRemovesTheTilesOfDoorsUnderItAndNoOthers() {
    Door gate = new Door("gate", List.of(new Cell(1, 1), new Cell(2, 1)), true, List.of());
    Scenario before = FIELD.withDoors(List.of(gate));

    assertThat(Painting.of(before, new Block(0, 0, 1, 1), Tiles.GROUND).scenario())
        .isEqualTo(FIELD.withDoors(List.of(gate.withTiles(List.of(new Cell(2, 1))))));
    assertThat(Painting.of(before, new Block(0, 0, 2, 2), Tiles.GROUND).scenario())
        .isEqualTo(FIELD);
    assertThat(Painting.of(before, new Fill(new Cell(0, 0)), Tiles.GROUND).scenario())
        .isEqualTo(before);
  }

  @Property(seed = "5")
  void wallsComeAsCloseToABodyAsTheyCan(
      @ForAll @IntRange(min = 100, max = 200) int x,
      @ForAll @IntRange(min = 100, max = 200) int y,
      @ForAll @IntRange(min = 1, max = 70) int radius) {
    Player player = new Player("p1", new Point(x, y), radius, 3, null, List.of());
    Painting painting = Painting.of(FIELD.with(player), new Block(0, 0, 29, 29), Tiles.WALL);
    Scenario after = painting.scenario();

    assertThat(painting.spared()).isEqualTo(player);
    assertThat(ScenarioCheck.firstProblem(after)).isEmpty();
    for (Cell open : Patches.cells(after.tiles(), Tiles.GROUND)) {
      Tiles.Editor oneMore = after.tiles().edit();
      oneMore.set(open.x(), open.y(), Tiles.WALL);
      assertThat(ScenarioCheck.firstProblem(after.withTiles(oneMore.done()))).isPresent();
    }
  }

  @Property(tries = 1)
  void fillFollowsEveryPassageOfTheLargestMaze() {
    Scenario maze = Scenario.of(Generator.MAZE.tiles(4096, 4096, 1));

    assertThat(Painting.of(maze, new Fill(new Cell(1, 1)), Tiles.WALL).scenario().tiles())
        .matches(Tiles.filled(4096, 4096, Tiles.WALL)::equals);
  }
}
