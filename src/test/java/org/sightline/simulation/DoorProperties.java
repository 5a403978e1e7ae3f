package org.sightline.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.util.DoubleComparator;
import org.sightline.MapArbitraries;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.session.edit.Doors;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.world.Door;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Bug2;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.KeepDistance;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;

class DoorProperties {
  private static final Door GATE =
      new Door("gate", List.of(new Cell(4, 0), new Cell(4, 1)), true, List.of());
  private static final Scenario HALL = Maps.of(".........", ".........", "....#....");
  private static final Pathfind STAR = Pathfind.DEFAULTS.withAlgorithm(Algorithm.DSTAR_LITE);
  private static final List<Chase> PLANNERS =
      List.of(
          Pathfind.DEFAULTS,
          STAR,
          STAR.withSensor(1),
          Pathfind.DEFAULTS.withSensor(2).withSmooth(true),
          Flow.DEFAULTS,
          Pathfind.DEFAULTS.withOver(Over.VISIBILITY),
          Pathfind.DEFAULTS.withOver(Over.NAVMESH));

  @Provide
  Arbitrary<Chase> planners() {
    return Arbitraries.of(PLANNERS);
  }

  @Provide
  Arbitrary<Chase> chasers() {
    return Arbitraries.of(
        Stream.concat(
                PLANNERS.stream(),
                Stream.of(
                    Circumnavigate.DEFAULTS,
                    Bug2.DEFAULTS,
                    Direct.DEFAULTS,
                    Pathfind.DEFAULTS.withOver(Over.WAYPOINTS)))
            .toList());
  }

  @Provide
  Arbitrary<MapArbitraries.Trip> trips() {
    return MapArbitraries.trips(MapArbitraries.wallsAndCosts(10, 8));
  }

  private static Scenario hall(Behaviour behaviour, Door door) {
    return Maps.chase(HALL, Maps.centre(0, 0), Maps.centre(8, 0), behaviour).with(door);
  }

  private static List<Integer> frames(Played played, String id, EventType type) {
    return played.events(id, type).stream().map(Event::frame).toList();
  }

  @Example
  void aDoorWaitsForABodyAndAToggleDuringTheWaitCancelsIt() {
    // At 2 px a frame from x = 16, the body is on the door's tile, from 128 to 160, after frames 51
    // to 77.
    Played waited = Played.of(hall(Direct.DEFAULTS, GATE.withToggles(List.of(60, 400))), 1000);
    assertThat(frames(waited, "gate", EventType.SHUT)).containsExactly(79);
    assertThat(frames(waited, "gate", EventType.OPENED)).containsExactly(400);
    assertThat(waited.last().frame()).isEqualTo(401);
    Played cancelled = Played.of(hall(Direct.DEFAULTS, GATE.withToggles(List.of(70, 60))), 1000);
    assertThat(cancelled.worlds().stream().flatMap(world -> world.events().stream()))
        .noneMatch(Event::isOfDoor);
  }

  @Property(seed = "1905", tries = 40)
  void everyWayOfChasingIsHeldUpByAShutDoorAndGoesOnWhenItOpens(@ForAll("chasers") Chase chase) {
    Played played = Played.of(hall(chase, GATE.withToggles(List.of(10, 900))), 3000);
    assertThat(played.track("t1").subList(0, 900))
        .allMatch(body -> body.at().x() <= 128 - 12 + 1e-6);
    assertThat(played.first("t1", EventType.ARRIVED).frame()).isGreaterThan(900);
  }

  @Example
  void aShutDoorStopsSightShellsAndPlayers() {
    Door shut = GATE.withOpen(false).withToggles(List.of(200));
    assertThat(
            Played.of(hall(Guard.DEFAULTS.withRange(400), shut), 300)
                .first("t1", EventType.ALERTED)
                .frame())
        .isEqualTo(200);
    assertThat(
            Played.of(hall(KeepDistance.DEFAULTS.withDistance(256), shut), 400)
                .first("p1", EventType.HIT)
                .frame())
        .isGreaterThan(200);
    Scenario walking =
        HALL.with(shut)
            .with(
                Player.of("p1", Maps.centre(0, 0))
                    .withRoute(List.of(new Leg.Walk(Maps.centre(8, 0)))));
    assertThat(Played.of(walking, 300).last().bodies().get(0).at().x())
        .isCloseTo(116, within(1e-3));
  }

  @Property(seed = "1906", tries = 70)
  void aPlannerArrivesJustIfThereIsARouteInTheEndAndEveryFrameRewinds(
      @ForAll("trips") MapArbitraries.Trip trip,
      @ForAll("planners") Chase chase,
      @ForAll long seed) {
    Random random = new Random(seed);
    Scenario map = trip.scenario();
    Scenario scenario =
        Maps.chase(map, map.centreOf(trip.start()), map.centreOf(trip.goal()), chase);
    for (int door = 0; door < 3; door++) {
      scenario =
          scenario.with(
              new Door(
                  "d" + door,
                  List.of(Maps.openCell(random, map)),
                  true,
                  List.of(1 + random.nextInt(60), 61 + random.nextInt(200))));
    }
    Played played = Played.of(scenario, 20_000).checkMotion().checkSteering("t1");
    boolean joined = Double.isFinite(Oracles.cheapest(trip.tiles(), trip.start(), trip.goal(), 8));
    assertThat(played.last().tanks().get(0).status())
        .isEqualTo(joined ? Status.ARRIVED : Status.UNREACHABLE);
    Debuggee inspector = Topics.ALL.debug(scenario);
    for (World world : played.worlds()) {
      if (world.events().stream().anyMatch(event -> event.type() == EventType.PLANNED)) {
        FrameRecord again = inspector.frameRecord(world.frame(), "t1");
        assertThat(again.after()).isEqualTo(world);
        assertThat(
                IntStream.range(0, again.trace().size())
                    .mapToObj(step -> again.trace().step(step).narration()))
            .noneMatch(said -> said.contains("{"));
      }
    }
  }

  @Property(seed = "1907", tries = 40)
  void aPlannerCatchesAPlayerWhoWalksAmongShapes(
      @ForAll("planners") Chase chase, @ForAll long seed, @ForAll boolean wide) {
    Random random = new Random(seed);
    Scenario map = Maps.withStars(random, Maps.empty(22, 16), 3);
    double radius = wide ? 20 : 12;
    Scenario scenario =
        map.with(
                Tank.of("t1", Maps.whereItFits(random, map, radius + 30), chase).withRadius(radius))
            .with(
                Player.of("p1", Maps.whereItFits(random, map, 12))
                    .withRoute(
                        List.of(
                            new Leg.Walk(Maps.anywhere(random, map)),
                            new Leg.Walk(Maps.anywhere(random, map)))));
    Played played = Played.of(scenario, 6000).checkMotion().checkSteering("t1");
    assertThat(played.events("t1", EventType.STUCK)).isEmpty();
    assertThat(played.last().settled()).isTrue();
    assertThat(played.last().tanks().get(0).status()).isIn(Status.ARRIVED, Status.UNREACHABLE);
  }

  @Example
  void aSensorPlansAgainOnlyWhenWhatItSeesChangesItsPlan() {
    Played played =
        Played.of(
            Maps.chase(
                Maps.of("......#..", ".........", "...#....."),
                Maps.centre(0, 0),
                Maps.centre(8, 0),
                Pathfind.DEFAULTS.withSensor(2)),
            2000);
    // The wall at (3, 2) is off its way. It enters cell 4, two from the other, after 56 frames.
    assertThat(frames(played, "t1", EventType.PLANNED)).containsExactly(1, 57);
    assertThat(
            played.events("t1", EventType.PLANNED).stream()
                .map(event -> (Double) event.details().get("cost")))
        .usingElementComparator(new DoubleComparator(1e-6))
        .containsExactly(8.0, 2 + 2 * Math.sqrt(2));
  }

  @Example
  void manyFlowTanksSearchOnceForEachSize() {
    Scenario scenario =
        Maps.chase(Maps.empty(12, 9), Maps.centre(1, 1), Maps.centre(9, 4), Flow.DEFAULTS);
    for (int tank = 2; tank <= 6; tank++) {
      scenario =
          scenario.with(
              Tank.of("t" + tank, Maps.centre(1, tank), Flow.DEFAULTS)
                  .withRadius(tank < 5 ? 4 * tank : 20));
    }
    // All the cells, and then those that are not on the rim.
    assertThat(Played.of(scenario, 1000).last().tanks().stream().map(tank -> tank.effort().cells()))
        .containsExactly(108L, 0L, 0L, 0L, 70L, 0L);
  }

  @Property(seed = "1908", tries = 30)
  void aTimelineKeptAcrossAToggleIsTheOneMadeAfresh(
      @ForAll @IntRange(min = 1, max = 150) int frame, @ForAll("planners") Chase chase) {
    Door door = GATE.withToggles(List.of(20, 90));
    Timeline old = new Timeline(Topics.ALL.simulator(hall(chase, door)));
    old.worldAt(200);
    Scenario edited = hall(chase, Doors.toggledAt(door, frame));
    assertThat(old.after(edited).worldAt(200))
        .isEqualTo(new Timeline(Topics.ALL.simulator(edited)).worldAt(200));
  }
}
