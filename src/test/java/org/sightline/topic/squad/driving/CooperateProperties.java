package org.sightline.topic.squad.driving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.Played;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.algorithm.mapf.Instances;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.world.Direction;
import org.sightline.world.Door;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.steering.Avoid;

class CooperateProperties {
  private static Tank varied(Tank tank, Random random, double widest) {
    return tank.withRadius(
            random.nextInt(4) == 0 ? widest : widest * (0.4 + 0.6 * random.nextDouble()))
        .withSpeed(random.nextInt(8) == 0 ? 50 : 1 + 6 * random.nextDouble())
        .withTurnRate(3 + 40 * random.nextDouble())
        .withHeading(random.nextInt(360))
        .withAvoid(random.nextInt(4) == 0 ? Avoid.ORCA : Avoid.NONE);
  }

  private static Scenario anyPlanner(Scenario scenario, Random random) {
    MapfAlgorithm algorithm =
        List.of(MapfAlgorithm.values()).get(random.nextInt(MapfAlgorithm.values().length));
    return Trips.planningWith(scenario, settings -> settings.withAlgorithm(algorithm))
        .withCollide(random.nextBoolean());
  }

  private static List<Cell> openCells(Scenario map, Random random, int count) {
    return Stream.generate(() -> Maps.openCell(random, map)).distinct().limit(count).toList();
  }

  /**
   * Returns points at which bodies of this radius fit, and overlap neither each other nor a player.
   */
  private static List<Point> spots(Scenario map, Random random, int count, double radius) {
    List<Point> spots = new ArrayList<>();
    while (spots.size() < count) {
      Point spot = Maps.whereItFits(random, map, radius);
      if (spots.stream().allMatch(other -> other.distanceTo(spot) >= 2 * radius)) {
        spots.add(spot);
      }
    }
    return spots;
  }

  /** A plan with no ring exists just if the tanks can get there by moving one at a time. */
  private static boolean canGetThere(Scenario map, List<Cell> starts, List<Cell> goals) {
    Set<List<Cell>> seen = new HashSet<>(List.of(starts));
    Deque<List<Cell>> open = new ArrayDeque<>(List.of(starts));
    while (!open.isEmpty() && !seen.contains(goals)) {
      List<Cell> now = open.remove();
      for (int tank = 0; tank < now.size(); tank++) {
        for (int move = 0; move < 4; move++) {
          Cell to =
              new Cell(
                  now.get(tank).x() + Direction.of(move).dx,
                  now.get(tank).y() + Direction.of(move).dy);
          List<Cell> next = new ArrayList<>(now);
          next.set(tank, to);
          if (!map.tiles().isWall(to.x(), to.y()) && !now.contains(to) && seen.add(next)) {
            open.add(next);
          }
        }
      }
    }
    return seen.contains(goals);
  }

  private static Scenario withBlinkingDoors(Scenario map, Random random) {
    Scenario scenario = map;
    for (Cell cell : openCells(map, random, 3)) {
      scenario =
          scenario.with(
              new Door(
                  "d" + scenario.doors().size(),
                  List.of(cell),
                  true,
                  List.of(2 + random.nextInt(60), 62 + random.nextInt(100))));
    }
    return scenario;
  }

  @Property(seed = "3101", tries = 40, shrinking = ShrinkingMode.OFF)
  void allArriveJustIfAPlanWithNoRingExists(@ForAll long seed) {
    Random random = new Random(seed);
    Scenario map = Maps.noise(random, 5, 4, 0.2);
    int count = 2 + random.nextInt(3);
    List<Cell> starts = openCells(map, random, count);
    List<Cell> goals = openCells(map, random, count);
    Scenario scenario = random.nextBoolean() ? withBlinkingDoors(map, random) : map;
    for (int i = 0; i < count; i++) {
      scenario =
          scenario.with(
              varied(
                  Trips.tank("t" + i, map.centreOf(starts.get(i)), map.centreOf(goals.get(i))),
                  random,
                  16));
    }
    Played played = Trips.play(anyPlanner(scenario, random));
    if (canGetThere(map, starts, goals)) {
      Trips.checkAllArrive(played);
    } else {
      assertThat(Trips.statuses(played)).contains(Status.UNREACHABLE);
    }
  }

  @Property(seed = "3102", tries = 40, shrinking = ShrinkingMode.OFF)
  void tanksOfAnyWidthGetFromAnywhereToAnywhereInARoom(@ForAll long seed) {
    Random random = new Random(seed);
    double widest = List.of(6.0, 12.0, 16.0, 20.0, 36.0).get(random.nextInt(5));
    int side = (int) Math.ceil(widest / 16) * 7;
    Scenario map = Maps.empty(side, side);
    List<Point> starts = spots(map, random, 7, widest);
    List<Point> goals = spots(map, random, 7, widest);
    Scenario scenario = withBlinkingDoors(map, random);
    for (int i = 0; i < starts.size(); i++) {
      scenario =
          scenario.with(varied(Trips.tank("t" + i, starts.get(i), goals.get(i)), random, widest));
    }
    Trips.checkAllArrive(Trips.play(anyPlanner(scenario, random)));
  }

  @Property(seed = "3103", tries = 40, shrinking = ShrinkingMode.OFF)
  void amongShapesAndStrangersEveryTankEndsWithAnOutcome(@ForAll long seed) {
    Random random = new Random(seed);
    double widest = random.nextBoolean() ? 12 : 18;
    Scenario map = Maps.withStars(random, Maps.empty(14, 10), 3);
    List<Point> starts = spots(map, random, 9, widest);
    Scenario scenario =
        map.with(Player.of("p1", starts.get(8)))
            .with(Tank.of("parked", starts.get(7), Stand.DEFAULTS));
    for (int i = 0; i < 7; i++) {
      Tank tank = Trips.tank("t" + i, starts.get(i), Maps.anywhere(random, map));
      scenario = scenario.with(varied(tank, random, widest).withSquad(i < 5 ? "a" : "b"));
    }
    Played played = Trips.play(anyPlanner(scenario, random).withCollide(true));
    assertThat(Trips.statuses(played).subList(1, 8)).doesNotContain(Status.ACTIVE, Status.STUCK);
  }

  @Property(seed = "3105", tries = 25, shrinking = ShrinkingMode.OFF)
  void severalSquadsAllGetThroughOneDoorway(@ForAll long seed) {
    Random random = new Random(seed);
    Scenario rooms =
        Maps.of("....#....", "....#....", ".........", "....#....", "....#....").withCollide(true);
    for (Instance.Agent agent :
        Instances.scattered(random, Maps.withBlock(rooms, 3, 0, 3, 5), 7, false).agents()) {
      Tank tank =
          Trips.tank(agent.name(), rooms.centreOf(agent.start()), rooms.centreOf(agent.goal()));
      rooms = rooms.with(varied(tank, random, 12).withSquad("s" + random.nextInt(3)));
    }
    Trips.checkAllArrive(
        Trips.play(
            Trips.planningWith(rooms, settings -> settings.withAlgorithm(MapfAlgorithm.LACAM))));
  }

  @Example
  void twoSquadsThatWantEachOthersPlacesComeToRest() {
    amongShapesAndStrangersEveryTankEndsWithAnOutcome(97_863_176_218L);
  }

  @Property(seed = "3104", tries = 15, shrinking = ShrinkingMode.OFF)
  void aSquadCatchesAWalkingPlayerAndEveryPlanRewinds(@ForAll long seed) {
    Random random = new Random(seed);
    Scenario map = Maps.withBlock(Maps.empty(12, 9), 4, 3, 3, 2);
    List<Point> starts = spots(map, random, 3 + random.nextInt(6), 12);
    List<Leg> route =
        List.of(
            new Leg.Walk(Maps.anywhere(random, map)),
            new Leg.Wait(random.nextInt(90)),
            new Leg.Walk(Maps.anywhere(random, map)));
    Scenario scenario =
        withBlinkingDoors(map, random)
            .with(
                Player.of("p1", starts.get(0))
                    .withSpeed(0.5 + 3 * random.nextDouble())
                    .withRoute(route));
    for (int i = 1; i < starts.size(); i++) {
      scenario =
          scenario.with(varied(Tank.of("t" + i, starts.get(i), Cooperate.DEFAULTS), random, 12));
    }
    scenario = anyPlanner(scenario, random).withCollide(true);
    Played played = Trips.play(scenario);
    assertThat(Trips.statuses(played))
        .contains(Status.ARRIVED)
        .isSubsetOf(Status.ARRIVED, Status.GOAL_TAKEN);

    Debuggee inspector = Topics.ALL.debug(scenario);
    for (int frame : Trips.framesOf(played, "t2", EventType.PLANNED)) {
      FrameRecord again = inspector.frameRecord(frame, "t2");
      assertThat(again.after()).isEqualTo(played.worlds().get(frame));
      assertThat(again.trace().ownSteps()).noneMatch(own -> own.step().narration().contains("{"));
    }
    // A new simulator has nothing cached.
    World world = played.worlds().get(random.nextInt(played.worlds().size()));
    Simulator afresh = Topics.ALL.simulator(scenario);
    while (!world.settled()) {
      world = afresh.next(world);
      assertThat(world).isEqualTo(played.worlds().get(world.frame()));
    }
  }

  @Property(seed = "3106", tries = 20, shrinking = ShrinkingMode.OFF)
  void huntersInAMazeKeepApartWithCollideOffAndOneCatchesThePlayer(@ForAll long seed) {
    Random random = new Random(seed);
    Scenario map = Maps.noise(random, 10, 8, 0);
    List<Cell> cells = openCells(map, random, 2 + random.nextInt(6));
    List<Leg> route =
        Stream.<Leg>generate(() -> new Leg.Walk(Maps.anywhere(random, map))).limit(4).toList();
    Scenario scenario =
        map.with(
            Player.of("p1", map.centreOf(cells.get(0)))
                .withSpeed(0.3 + 2 * random.nextDouble())
                .withRoute(route));
    for (int i = 1; i < cells.size(); i++) {
      scenario =
          scenario.with(
              varied(Tank.of("t" + i, map.centreOf(cells.get(i)), Cooperate.DEFAULTS), random, 16));
    }
    Played played =
        Played.of(anyPlanner(scenario, random).withCollide(false), 30_000).checkMotion();
    assertThat(played.last().settled()).isTrue();
    // The player may walk through the tanks.
    new Played(
            scenario.withPlayers(List.of()),
            played.worlds().stream().map(CooperateProperties::withoutPlayers).toList())
        .checkNoOverlap();
    Cell end = map.cellAt(played.last().bodies().get(0).at());
    boolean hasWay =
        cells.stream()
            .skip(1)
            .anyMatch(cell -> Double.isFinite(Oracles.cheapest(map.tiles(), cell, end, 4)));
    assertThat(Trips.statuses(played).contains(Status.ARRIVED)).isEqualTo(hasWay);
  }

  private static World withoutPlayers(World world) {
    return new World(
        world.frame(),
        List.of(),
        world.tanks(),
        world.shells(),
        world.doors(),
        world.workedOut(),
        world.events(),
        world.settled());
  }
}
