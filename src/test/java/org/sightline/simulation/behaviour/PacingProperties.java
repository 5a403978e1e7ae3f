package org.sightline.simulation.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sightline.MapArbitraries;
import org.sightline.MapProviders;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.geometry.Point;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Bug2;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Pathfind;

/** No chaser may be held up for good by a target that walks to and fro. */
class PacingProperties implements MapProviders {
  private static Scenario pacing(
      Scenario map, Point tank, Point one, Point other, Behaviour behaviour, int frames) {
    int legs = (int) (frames * Player.DEFAULTS.speed() / one.distanceTo(other)) + 1;
    List<Leg> route =
        IntStream.range(0, legs)
            .<Leg>mapToObj(leg -> new Leg.Walk(leg % 2 == 0 ? other : one))
            .toList();
    return map.with(Player.of("p1", one).withRoute(route)).with(Tank.of("t1", tank, behaviour));
  }

  @Example
  void aTankBehindAWallReachesAPlayerWhoPacesOverACellsEdge() {
    Scenario map = Maps.of(".......", "...#...", "...#...", ".......");
    Played played =
        Played.of(
            pacing(
                map,
                new Point(16, 64),
                new Point(208, 48),
                new Point(208, 80),
                Pathfind.DEFAULTS,
                600),
            600);
    assertThat(played.events("t1", EventType.ARRIVED)).isNotEmpty();
  }

  @Provide
  Arbitrary<Behaviour> chasers() {
    return Arbitraries.of(
        Pathfind.DEFAULTS,
        Pathfind.DEFAULTS.withSmooth(true),
        Pathfind.DEFAULTS.withMoves(4),
        Circumnavigate.DEFAULTS,
        Bug2.DEFAULTS);
  }

  @Provide
  Arbitrary<Tiles> obstacles() {
    return MapArbitraries.blocks(10, 9, 4);
  }

  /** The obstacles lie between two free columns, and the player paces along the far one. */
  @Property(seed = "1", tries = 150)
  void everyChaserArrives(
      @ForAll("obstacles") Tiles middle,
      @ForAll("chasers") Behaviour chaser,
      @ForAll("place") MapArbitraries.Place rows,
      @ForAll @IntRange(min = 5, max = 60) int reach,
      @ForAll @IntRange(min = 1, max = 8) int turnRate) {
    List<String> padded =
        new ArrayList<>(
            IntStream.range(0, middle.height())
                .mapToObj(y -> ".." + middle.row(y) + "..")
                .toList());
    padded.addAll(0, Collections.nCopies(2, ".".repeat(middle.width() + 4)));
    padded.addAll(Collections.nCopies(2, ".".repeat(middle.width() + 4)));
    Scenario map = Scenario.of(Tiles.of(padded));
    Point edge =
        new Point(
            map.bounds().right() - 16, 32 * (3 + (int) (rows.down() * (middle.height() - 1))));
    Point tank = new Point(16, 32 * (2 + (int) (rows.across() * middle.height())) + 16);
    Scenario scenario = pacing(map, tank, edge.plus(0, -reach), edge.plus(0, reach), chaser, 4000);
    Played played = Played.of(scenario.with(scenario.tanks().get(0).withTurnRate(turnRate)), 4000);
    assertThat(played.events("t1", EventType.ARRIVED))
        .as(
            "%s from %s to %s ± %s, turning at %s, on\n%s",
            chaser, tank, edge, reach, turnRate, map.tiles())
        .isNotEmpty();
  }
}
