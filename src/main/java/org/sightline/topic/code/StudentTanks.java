package org.sightline.topic.code;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.SpawnFinder;
import org.sightline.simulation.SideBySide;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.decision.MyCode;

/** Finds and adds the tanks that run a student's code. */
public final class StudentTanks {
  private StudentTanks() {}

  public static boolean anyIn(Scenario scenario) {
    return first(scenario, true).isPresent() || first(scenario, false).isPresent();
  }

  /**
   * Returns the first tank that runs a student's behaviour, or the first that runs a pathfinder.
   */
  public static Optional<Tank> first(Scenario scenario, boolean behaviour) {
    return scenario.tanks().stream()
        .filter(tank -> behaviour ? tank.runsStudentBehaviour() : runsPathfinder(tank))
        .findFirst();
  }

  private static boolean runsPathfinder(Tank tank) {
    return tank.behaviour() instanceof Pathfind options && options.myCode() != null;
  }

  /**
   * Compares a tank that runs the student's pathfinder with a tank that uses A*. Either tank, and a
   * player, is added if the map lacks it.
   */
  public static Scenario withPathfinder(Scenario scenario) {
    Scenario map = SideBySide.ended(withTilesAndPlayer(scenario)).withCompare(true);
    List<Tank> searchers =
        map.tanks().stream().filter(tank -> tank.behaviour() instanceof Pathfind).toList();
    Tank model =
        searchers.isEmpty() ? anyTank(map).withBehaviour(Pathfind.DEFAULTS) : searchers.get(0);
    Pathfind like = (Pathfind) model.behaviour();
    Pathfind reference =
        Pathfind.DEFAULTS.withMoves(like.moves()).withTarget(like.target()).withGoal(like.goal());
    Tank student =
        first(map, false)
            .orElse(
                ComparedSearches.copy(
                    map, model, Pathfind.MINE, reference.withMyCode(CodeUse.NEW_OBJECT)));
    Tank astar =
        searchers.stream()
            .filter(tank -> tank.at().equals(student.at()) && tank.behaviour().equals(reference))
            .findFirst()
            .orElse(ComparedSearches.copy(map, student, "astar", reference));
    // Only the first few tanks get a pane.
    return map.withItems(
        Stream.concat(Stream.of(student, astar), map.items().stream()).distinct().toList());
  }

  /**
   * Adds a tank that runs a pathfinder with rules of its own. No tank is added to compare it with,
   * since A* would follow other rules.
   */
  public static Scenario withPathfinderAlone(Scenario scenario) {
    Scenario compared = withPathfinder(scenario);
    Set<String> before = scenario.tanks().stream().map(Tank::id).collect(Collectors.toSet());
    return compared
        .withCompare(false)
        .withItems(
            compared.items().stream()
                .filter(
                    item ->
                        !(item instanceof Tank tank)
                            || runsPathfinder(tank)
                            || before.contains(tank.id()))
                .toList());
  }

  /**
   * Adds a tank that runs the student's behaviour, unless the map has one. The new tank starts
   * beside the first tank, so that the two race.
   */
  public static Scenario withBehaviour(Scenario scenario) {
    if (Tank.anyRunsStudentBehaviour(scenario.tanks())) {
      return scenario;
    }
    Scenario map = SideBySide.ended(withTilesAndPlayer(scenario));
    Tank student = anyTank(map).withId(ComparedSearches.freeName(map, Pathfind.MINE));
    if (map.tanks().isEmpty()) {
      return map.with(student.withBehaviour(MyCode.DEFAULTS));
    }
    Tank racer =
        student.withBehaviour(
            student.behaviour() instanceof Chase chase
                ? MyCode.DEFAULTS.withTarget(chase.target()).withGoal(chase.goal())
                : MyCode.DEFAULTS);
    return map.with(map.collide() ? new SpawnFinder(map, map.agents()).settle(racer) : racer);
  }

  /** Replaces a graph with a map of tiles, and adds a player if there is none. */
  private static Scenario withTilesAndPlayer(Scenario scenario) {
    Scenario map = (scenario.hasTiles() ? scenario : Scenario.DEFAULTS).withLab(null);
    Box inside = map.bounds().grown(-map.tileSize() / 2.0);
    return map.players().isEmpty()
        ? map.with(
            new SpawnFinder(map, map.agents())
                .settle(Items.newPlayer(map, new Point(inside.right(), inside.bottom()))))
        : map;
  }

  /** Returns the map's first tank or, if it has none, a new tank near its top left corner. */
  private static Tank anyTank(Scenario map) {
    if (!map.tanks().isEmpty()) {
      return map.tanks().get(0);
    }
    return (Tank)
        new SpawnFinder(map, map.agents()).settle(Items.newTank(map, map.centreOf(new Cell(0, 0))));
  }
}
