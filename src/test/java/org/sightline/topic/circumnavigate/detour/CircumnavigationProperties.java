package org.sightline.topic.circumnavigate.detour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.sightline.MapArbitraries;
import org.sightline.MapArbitraries.Place;
import org.sightline.MapArbitraries.ShapedMap;
import org.sightline.MapArbitraries.Trip;
import org.sightline.MapProviders;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Bug2;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Rules;
import org.sightline.world.setting.Settings;

class CircumnavigationProperties implements MapProviders {
  private static final int FRAMES = 40_000;

  private static Status outcome(Played played) {
    assertThat(played.checkMotion().last().settled()).isTrue();
    return played.last().tanks().get(0).status();
  }

  private static void checkEightDirections(Played played) {
    List<Body> track = played.track("t1");
    for (int frame = 1; frame < track.size(); frame++) {
      Point from = track.get(frame - 1).at();
      Body to = track.get(frame);
      if (from.distanceTo(to.at()) > 0.01) {
        assertThat(to.heading() % 45).isZero();
        assertThat(Headings.turn(to.heading(), from.bearingTo(to.at()))).isCloseTo(0, within(0.01));
      }
    }
  }

  @Provide
  Arbitrary<Trip> trips() {
    return MapArbitraries.trips(MapArbitraries.walls(14, 10));
  }

  @Property(seed = "1", tries = 120)
  void onTilesRepairedAndBug2ArriveJustWhenThereIsARoute(
      @ForAll("trips") Trip trip, @ForAll boolean bug) {
    Scenario map = trip.scenario();
    Cell start = trip.start();
    Cell goal = trip.goal();
    Played played =
        Played.of(
            Maps.chase(
                map,
                map.centreOf(start),
                map.centreOf(goal),
                bug ? Bug2.DEFAULTS : Circumnavigate.DEFAULTS),
            FRAMES);
    assertThat(outcome(played))
        .isEqualTo(
            Double.isFinite(Oracles.cheapest(map.tiles(), start, goal, 8))
                ? Status.ARRIVED
                : Status.UNREACHABLE);
    if (!bug) {
      checkEightDirections(played);
    }
  }

  /**
   * The oracle grows all the obstacles at once, and a little farther, so a route of its is one of
   * ours.
   */
  @Property(seed = "2", tries = 250)
  void anyTankAmongShapesArrivesIfThereIsRoomAndAlwaysComesToRest(
      @ForAll("shapedMap") ShapedMap drawn,
      @ForAll("place") Place tank,
      @ForAll("place") Place player,
      @ForAll("route") List<Place> route,
      @ForAll @IntRange(min = 2, max = 23) int radius,
      @ForAll @IntRange(min = 1, max = 12) int speed,
      @ForAll boolean bug,
      @ForAll boolean fleeing) {
    Scenario map = drawn.scenario();
    Scenario scenario =
        map.with(
                Player.of("p1", player.withRoomOn(map, 12))
                    .withRoute(fleeing ? MapProviders.walking(route, map) : List.of()))
            .with(
                Tank.of(
                        "t1",
                        tank.withRoomOn(map, radius),
                        bug ? Bug2.DEFAULTS : Circumnavigate.DEFAULTS)
                    .withRadius(radius)
                    .withSpeed(speed));
    Played played = Played.of(scenario, FRAMES);
    Status status = outcome(played);
    Geometry grown =
        BufferOp.bufferOp(
            Oracles.obstacles(map),
            radius + 3,
            new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 5));
    List<Point> ends = played.last().bodies().stream().map(Body::at).toList();
    boolean room =
        Jts.polygons(Jts.polygon(map.bounds().corners()).difference(grown)).stream()
            .anyMatch(
                free ->
                    ends.stream()
                        .allMatch(end -> free.isWithinDistance(Oracles.line(end, end), 1.5)));
    assertThat(status)
        .isIn(room ? List.of(Status.ARRIVED) : List.of(Status.ARRIVED, Status.UNREACHABLE));
    if (!bug) {
      checkEightDirections(played);
    }
  }

  @Property(seed = "3", tries = 60)
  void originalEitherArrivesOrExplainsItself(
      @ForAll("shapedMap") ShapedMap drawn,
      @ForAll("place") Place tank,
      @ForAll("place") Place player) {
    Scenario map = drawn.scenario();
    Played played =
        Played.of(
            Maps.chase(
                map,
                tank.withRoomOn(map, 15),
                player.withRoomOn(map, 12),
                Circumnavigate.DEFAULTS.withRules(Rules.ORIGINAL)),
            FRAMES);
    Status status = outcome(played);
    assertThat(played.narration("t1", played.last().frame()))
        .last()
        .asString()
        .containsIgnoringCase(Settings.spelling(status));
  }
}
