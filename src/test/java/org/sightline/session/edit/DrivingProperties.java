package org.sightline.session.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tag;
import org.sightline.MapArbitraries;
import org.sightline.MapArbitraries.Place;
import org.sightline.MapArbitraries.ShapedMap;
import org.sightline.MapProviders;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.Obstacles;

class DrivingProperties implements MapProviders {
  private static List<Point> places(Scenario map, Player player, int frames) {
    List<Body> track = Played.of(map.with(player), frames).checkMotion().track("p1");
    return IntStream.rangeClosed(0, frames)
        .mapToObj(frame -> track.get(Math.min(frame, track.size() - 1)).at())
        .toList();
  }

  /** A key held for some frames: one of the eight ways, or none. */
  record Press(OptionalDouble heading, int frames) {}

  @Provide
  Arbitrary<List<Press>> presses() {
    return Combinators.combine(MapArbitraries.evenly(0, 9), MapArbitraries.evenly(1, 50))
        .as(
            (way, frames) ->
                new Press(way < 8 ? OptionalDouble.of(45 * way) : OptionalDouble.empty(), frames))
        .list()
        .ofMinSize(2)
        .ofMaxSize(10)
        .withSizeDistribution(RandomDistribution.uniform());
  }

  @Tag("slow")
  @Property(seed = "1", tries = 60)
  void steeringKeepsThePastAndReplacesTheFuture(
      @ForAll("smallShapedMap") ShapedMap drawn,
      @ForAll("place") Place start,
      @ForAll("presses") List<Press> presses) {
    Scenario map = drawn.scenario();
    Obstacles obstacles = new Obstacles(map);
    Player player = Player.of("p1", start.withRoomOn(map, 12));
    int frame = 0;
    for (Press press : presses) {
      List<Point> before = places(map, player, frame);
      player = Driving.steered(any -> obstacles, player, frame, press.heading());
      List<Point> after = places(map, player, frame);
      for (int past = 0; past <= frame; past++) {
        assertThat(after.get(past).distanceTo(before.get(past))).isLessThan(0.1);
      }
      frame += press.frames();
    }
  }

  @Example
  void aDriveIsWrittenAsPlainLegsAndSlidesAlongAWall() {
    Scenario map = Maps.empty(10, 3);
    Obstacles obstacles = new Obstacles(map);
    Player east =
        Driving.steered(
            any -> obstacles, Player.of("p1", new Point(48, 48)), 5, OptionalDouble.of(0));
    assertThat(Driving.parked(any -> obstacles, east, 15).route())
        .containsExactly(new Leg.Wait(5), new Leg.Walk(new Point(78, 48)));
    Point end =
        places(map, Driving.steered(any -> obstacles, east, 15, OptionalDouble.of(45)), 200)
            .get(200);
    assertThat(end.distanceTo(new Point(308, 84))).isLessThan(0.1);
  }
}
