package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.heuristic.Heuristic;

class ScenarioFilesProperties {
  @Provide
  Arbitrary<Scenario> scenarios() {
    Arbitrary<String> texts =
        Arbitraries.frequencyOf(
                Tuple.of(3, Arbitraries.chars().all()),
                Tuple.of(1, Arbitraries.of('"', '\\', '\n', '\uFFFD', '\uD83D', '\uDE00')))
            .list()
            .ofMaxSize(20)
            .map(chars -> chars.stream().map(String::valueOf).collect(Collectors.joining()));
    return Combinators.combine(texts, Arbitraries.integers(), Arbitraries.longs())
        .as((title, seed, shuffle) -> random(new Random(shuffle)).withTitle(title).withSeed(seed));
  }

  /** The top row is open ground for the agents; the shape lies below it. */
  private static Scenario random(Random random) {
    int width = 1 + random.nextInt(20);
    Tiles.Editor tiles = Tiles.filled(width, 4, Tiles.GROUND).edit();
    for (int x = 0; x < width; x++) {
      tiles.set(x, 1 + random.nextInt(3), random.nextInt(10));
    }
    Supplier<Point> low =
        () ->
            new Point(
                Math.scalb(random.nextGaussian(), -random.nextInt(60)), 40 + random.nextDouble());
    Point start = new Point(14 + random.nextDouble(), 16);
    Pathfind pathfind = Pathfind.DEFAULTS.withWeight(random.nextDouble());
    pathfind = pathfind.withHeuristic(List.of(Heuristic.values()).get(random.nextInt(5)));
    return Scenario.of(tiles.done())
        .withItems(
            List.of(
                new Shape("s", Stream.generate(low).limit(3 + random.nextInt(9)).toList()),
                new PaintedPath("beat", List.of(new Cell(width - 1, 0)), random.nextBoolean()),
                Player.of("p", start)
                    .withRoute(List.of(new Leg.Wait(random.nextInt(99)), new Leg.Walk(low.get()))),
                Tank.of("t", start, random.nextBoolean() ? pathfind : Stand.DEFAULTS)));
  }

  @Property(seed = "1", edgeCases = EdgeCasesMode.NONE)
  void whatIsSavedReadsBackExactly(@ForAll("scenarios") Scenario scenario) throws BadInput {
    String saved = ScenarioWriter.text(scenario);
    Scenario reopened = Texts.read("a.json", saved);
    assertThat(reopened).isEqualTo(scenario);
    assertThat(ScenarioWriter.text(reopened)).isEqualTo(saved);
  }

  @Property(seed = "2", tries = 1500)
  void aSlipOfTheKeyboardIsReadOrExplainedPlainly(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(ScenarioWriter.text(random(random)));
    String keys = "{}[]\",:/*\\-+.e09x \n";
    int place = 1 + random.nextInt(text.length() - 1);
    switch (random.nextInt(3)) {
      case 0 -> text.deleteCharAt(place);
      case 1 -> text.insert(place, keys.charAt(random.nextInt(keys.length())));
      default -> text.setLength(place);
    }
    try {
      assertThat(ScenarioCheck.firstProblem(Texts.read("a.json", text.toString()))).isEmpty();
    } catch (BadInput bad) {
      assertThat(bad.getMessage())
          .matches("a\\.json, line \\d+, column \\d+: .+")
          .doesNotContain("Exception", "java", "token", "Feature", "code ");
    }
  }
}
