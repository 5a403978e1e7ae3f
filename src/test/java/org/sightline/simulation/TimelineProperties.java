package org.sightline.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.IntRange;
import org.sightline.MapArbitraries;
import org.sightline.MapArbitraries.Place;
import org.sightline.MapProviders;
import org.sightline.Played;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.session.edit.Driving;
import org.sightline.topic.Topics;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.Obstacles;

class TimelineProperties implements MapProviders {
  /** A tank of every behaviour, and a player that waits and then walks. */
  @Provide
  Arbitrary<Scenario> busy() {
    return Combinators.combine(
            MapArbitraries.wallsAndCosts(10, 8),
            route(),
            place().list().ofSize(6),
            place().list().ofSize(1 + BehaviourType.values().length))
        .as(TimelineProperties::peopled)
        .withoutEdgeCases();
  }

  @Provide
  Arbitrary<List<Integer>> frames() {
    return MapArbitraries.evenly(0, 400)
        .list()
        .ofMaxSize(50)
        .withSizeDistribution(RandomDistribution.uniform());
  }

  private static Scenario peopled(
      Tiles tiles, List<Place> stops, List<Place> beat, List<Place> agents) {
    Scenario map = Scenario.of(tiles);
    Iterator<Point> starts =
        agents.stream().map(place -> map.centreOf(place.openCellOn(tiles))).iterator();
    List<Leg> route =
        Stream.concat(Stream.of(new Leg.Wait(9)), MapProviders.walking(stops, map).stream())
            .toList();
    Scenario scenario =
        map.with(Player.of("p1", starts.next()).withRoute(route))
            .with(
                new PaintedPath(
                    "beat", beat.stream().map(place -> place.openCellOn(tiles)).toList(), true));
    for (BehaviourType type : BehaviourType.values()) {
      scenario =
          scenario.with(
              Tank.of(
                  type.name(),
                  starts.next(),
                  type == BehaviourType.FOLLOW_PATH
                      ? FollowPath.of("beat")
                      : type == BehaviourType.GUARD
                          ? new Guard(
                              200, 90, 0, 20, false, null, FollowPath.of("beat"), Pathfind.DEFAULTS)
                          : type.defaults()));
    }
    return scenario;
  }

  @Property(seed = "1", tries = 30)
  void seekingToAFrameEqualsPlayingToIt(
      @ForAll("busy") Scenario scenario, @ForAll("frames") List<Integer> frames) {
    List<World> played = Played.of(scenario, 400).worlds();
    Timeline timeline = new Timeline(Topics.ALL.simulator(scenario), 8);
    for (int wanted : frames) {
      int frame = wanted % played.size();
      assertThat(timeline.worldAt(frame)).isEqualTo(played.get(frame));
    }
  }

  @Property(seed = "2", tries = 15)
  void steppingBackRestoresEachMoment(
      @ForAll("busy") Scenario scenario, @ForAll BehaviourType watched) {
    Debuggee inspector = Topics.ALL.debug(scenario);
    Deque<Moment> seen = new ArrayDeque<>();
    Moment now = inspector.at(Position.START, watched.name());
    while (now.frame() < 9) {
      seen.push(now);
      now = inspector.at(Inspector.positionAfter(now, StepSize.INTO, true), watched.name());
    }
    for (Moment expected : seen) {
      now = inspector.at(Inspector.positionAfter(now, StepSize.INTO, false), watched.name());
      assertThat(look(now)).isEqualTo(look(expected));
    }
  }

  @Property(seed = "3", tries = 30)
  void aTimelineThatKeepsFramesAcrossARouteEditEqualsAFreshOne(
      @ForAll("busy") Scenario scenario,
      @ForAll @IntRange(max = 299) int steeredAt,
      @ForAll @IntRange(max = 7) int way) {
    Timeline old = new Timeline(Topics.ALL.simulator(scenario), 40);
    old.worldAt(300);
    Scenario edited =
        scenario.with(
            Driving.steered(
                any -> new Obstacles(scenario),
                scenario.players().get(0),
                steeredAt,
                OptionalDouble.of(45 * way)));
    Timeline kept = old.after(edited);
    Timeline fresh = new Timeline(Topics.ALL.simulator(edited), 40);
    for (int frame : new int[] {400, 1, 77, 150, 299}) {
      assertThat(kept.worldAt(frame)).isEqualTo(fresh.worldAt(frame));
    }
    assertThat(kept.overview()).isEqualTo(fresh.overview());
  }

  /** All that is drawn and said at a moment. */
  private static List<Object> look(Moment moment) {
    Sketch sketch =
        new Sketch(moment.scenario(), new Viewport(moment.scenario().bounds(), 2), Set.of());
    Topics.ALL.picture().sketch(sketch, moment);
    return List.of(
        moment.position(), moment.narration(), sketch.marks().subList(1, sketch.marks().size()));
  }
}
