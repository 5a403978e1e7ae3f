package org.sightline.session.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Item;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;

class ResizeProperties {
  private static final Tiles FIELD = Tiles.filled(8, 6, Tiles.GROUND);

  @Provide
  Arbitrary<Tiles> maps() {
    return Patches.maps(8, 6);
  }

  private static Scenario furnished(Tiles map) {
    Tiles.Editor tiles = map.edit();
    tiles.set(0, 0, Tiles.GROUND);
    tiles.set(7, 5, Tiles.GROUND);
    return Scenario.of(tiles.done())
        .with(Tank.of("t1", new Point(16.1, 16.3), Pathfind.DEFAULTS.withTarget("p1")))
        .with(
            Player.of("p1", new Point(240, 176))
                .withRoute(List.of(new Leg.Wait(3), new Leg.Walk(new Point(0.7, 50)))))
        .with(new Shape("s1", new Box(96, 64, 128, 100).corners()))
        .with(new PaintedPath("road", List.of(new Cell(5, 0), new Cell(6, 0)), false));
  }

  @Property(seed = "1")
  void growingAndShrinkingAgainChangesNothing(
      @ForAll("maps") Tiles map,
      @ForAll Anchor anchor,
      @ForAll @IntRange(min = 8, max = 20) int width,
      @ForAll @IntRange(min = 6, max = 20) int height) {
    Scenario before = furnished(map);
    Scenario grown = new Resize(before, width, height, anchor).after();

    assertThat(ScenarioCheck.firstProblem(grown)).isEmpty();
    assertThat(new Resize(grown, 8, 6, anchor).after()).isEqualTo(before);
  }

  @Property(seed = "2")
  void anySizeIsFitToRunAndDropsWhatItSaid(
      @ForAll("maps") Tiles map,
      @ForAll Anchor anchor,
      @ForAll @IntRange(min = 1, max = 12) int width,
      @ForAll @IntRange(min = 1, max = 12) int height) {
    Resize resize = new Resize(furnished(map), width, height, anchor);
    Scenario after = resize.after();

    assertThat(ScenarioCheck.firstProblem(after)).isEmpty();
    assertThat(after.bounds()).isEqualTo(new Box(0, 0, 32.0 * width, 32.0 * height));
    assertThat(Stream.concat(after.items().stream(), resize.dropped().stream()).map(Item::id))
        .containsExactlyInAnyOrder("t1", "p1", "s1", "road");
  }

  @Property(tries = 1)
  void theAnchorStaysPut() {
    Scenario before = Scenario.of(Tiles.of(List.of("#2", "34")));

    assertThat(new Resize(before, 3, 3, Anchor.TOP_RIGHT).after().tiles())
        .hasToString(".#2\n.34\n...");
    assertThat(new Resize(before, 4, 1, Anchor.BOTTOM).after().tiles()).hasToString(".34.");
  }

  @Property(tries = 1)
  void whatIsCutOffIsNamed() {
    Resize narrower = new Resize(furnished(FIELD), 6, 6, Anchor.LEFT);

    assertThat(narrower.dropped()).extracting(Item::id).containsExactly("p1");
    assertThat(narrower.shortened()).extracting(Item::id).containsExactly("road");
    assertThat(new Resize(furnished(FIELD), 3, 6, Anchor.LEFT).dropped())
        .extracting(Item::id)
        .containsExactly("s1", "road", "p1");
  }
}
