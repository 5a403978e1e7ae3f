package org.sightline.topic.search.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sightline.MapArbitraries;
import org.sightline.MapArbitraries.Place;
import org.sightline.MapArbitraries.ShapedMap;
import org.sightline.MapArbitraries.Trip;
import org.sightline.MapProviders;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.ScenarioWriter;

class PathfindingProperties implements MapProviders {
  private static Pathfind pathfind(boolean smooth) {
    return Pathfind.DEFAULTS.withSmooth(smooth);
  }

  @Provide
  Arbitrary<Trip> trips() {
    return MapArbitraries.trips(MapArbitraries.wallsAndCosts(14, 10));
  }

  @Property(seed = "1", tries = 80)
  void itArrivesJustWhenThereIsARoute(@ForAll("trips") Trip trip, @ForAll boolean smooth) {
    Scenario map = trip.scenario();
    Cell start = trip.start();
    Cell goal = trip.goal();
    Assume.that(!start.equals(goal));
    Played played =
        Played.of(
                Maps.chase(map, map.centreOf(start), map.centreOf(goal), pathfind(smooth)), 10_000)
            .checkMotion()
            .checkSteering("t1");
    double best = Oracles.cheapest(map.tiles(), start, goal, 8);
    assertThat(played.last().settled()).isTrue();
    assertThat(played.events("t1", EventType.ARRIVED)).hasSize(Double.isFinite(best) ? 1 : 0);
    assertThat(played.events("t1", EventType.UNREACHABLE)).hasSize(Double.isFinite(best) ? 0 : 1);
    if (Double.isFinite(best)) {
      assertThat((double) played.first("t1", EventType.PLANNED).details().get("cost"))
          .isCloseTo(best, within(1e-9));
    }
  }

  @Property(seed = "2", tries = 120)
  void anyTankAmongShapesComesToRestWithoutTouchingThem(
      @ForAll("shapedMap") ShapedMap drawn,
      @ForAll("place") Place tank,
      @ForAll("place") Place player,
      @ForAll("route") List<Place> route,
      @ForAll @IntRange(min = 2, max = 29) int radius,
      @ForAll @IntRange(min = 1, max = 9) int speed,
      @ForAll boolean smooth) {
    Scenario map = drawn.scenario();
    Scenario scenario =
        map.with(
                Player.of("p1", player.withRoomOn(map, 12))
                    .withRoute(MapProviders.walking(route, map)))
            .with(
                Tank.of("t1", tank.withRoomOn(map, radius), pathfind(smooth))
                    .withRadius(radius)
                    .withSpeed(speed));
    Played played = Played.of(scenario, 10_000).checkMotion().checkSteering("t1");
    assertThat(played.last().settled()).isTrue();
    assertThat(played.last().tanks().get(0).status())
        .as(() -> ScenarioWriter.text(scenario))
        .isIn(Status.ARRIVED, Status.UNREACHABLE);
  }
}
