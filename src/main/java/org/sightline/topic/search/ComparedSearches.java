package org.sightline.topic.search;

import java.util.List;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.SpawnFinder;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.decision.MyCode;
import org.sightline.world.setting.Settings;

/**
 * Sets up a comparison of searches, each of which is a tank on the same spot, or a search of the
 * graph.
 */
public final class ComparedSearches {

  private ComparedSearches() {}

  /**
   * Compares a tank that runs the user's own code with A*, adding whichever of them, and of a
   * player, the map lacks.
   */
  public static Scenario withOwnCode(Scenario scenario) {
    Scenario posed = posed(scenario).withCompare(true);
    List<Tank> searchers =
        posed.tanks().stream().filter(tank -> tank.behaviour() instanceof Pathfind).toList();
    Tank model =
        !searchers.isEmpty()
            ? searchers.get(0)
            : !posed.tanks().isEmpty()
                ? posed.tanks().get(0).withBehaviour(Pathfind.DEFAULTS)
                : firstTank(posed);
    Pathfind like = (Pathfind) model.behaviour();
    Pathfind reference =
        Pathfind.DEFAULTS.withMoves(like.moves()).withTarget(like.target()).withGoal(like.goal());
    Tank mine =
        searchers.stream()
            .filter(ComparedSearches::runsOwnCode)
            .findFirst()
            .orElse(copy(posed, model, Pathfind.MINE, reference.withMyCode(CodeUse.NEW_OBJECT)));
    Tank astar =
        searchers.stream()
            .filter(tank -> tank.at().equals(mine.at()) && tank.behaviour().equals(reference))
            .findFirst()
            .orElse(copy(posed, mine, "astar", reference));
    // Only the first few tanks get a pane.
    return posed.withItems(
        Stream.concat(Stream.of(mine, astar), posed.items().stream()).distinct().toList());
  }

  public static boolean runsOwnCode(Tank tank) {
    return tank.runsOwnBehaviour()
        || (tank.behaviour() instanceof Pathfind options && options.myCode() != null);
  }

  /**
   * With a tank that runs the user's own behaviour. If that has to be added, it starts beside the
   * first tank, so that the two race.
   */
  public static Scenario withOwnBehaviour(Scenario scenario) {
    if (scenario.hasOwnBehaviour()) {
      return scenario;
    }
    Scenario posed = posed(scenario).withCompare(false);
    String name = freeName(posed, Pathfind.MINE);
    if (posed.tanks().isEmpty()) {
      return posed.with(firstTank(posed).withId(name).withBehaviour(MyCode.DEFAULTS));
    }
    Tank rival = posed.tanks().get(0);
    Tank mine =
        rival
            .withId(name)
            .withBehaviour(
                rival.behaviour() instanceof Chase chase
                    ? MyCode.DEFAULTS.withTarget(chase.target()).withGoal(chase.goal())
                    : MyCode.DEFAULTS);
    return posed.with(posed.collide() ? new SpawnFinder(posed, posed.agents()).settle(mine) : mine);
  }

  /** With a map of tiles, in place of a graph, and a player on it. */
  private static Scenario posed(Scenario scenario) {
    Scenario posed = (scenario.hasTiles() ? scenario : Scenario.DEFAULTS).withLab(null);
    Box map = posed.bounds().grown(-posed.tileSize() / 2.0);
    return posed.players().isEmpty()
        ? posed.with(
            new SpawnFinder(posed, posed.agents())
                .settle(Items.newPlayer(posed, new Point(map.right(), map.bottom()))))
        : posed;
  }

  private static Tank firstTank(Scenario map) {
    return (Tank)
        new SpawnFinder(map, map.agents()).settle(Items.newTank(map, map.centreOf(new Cell(0, 0))));
  }

  private static Tank copy(Scenario scenario, Tank model, String name, Pathfind options) {
    return model.withId(freeName(scenario, name)).withBehaviour(options);
  }

  private static String freeName(Scenario scenario, String name) {
    return scenario.item(name).isEmpty() ? name : Items.freeId(scenario, name);
  }

  /** Compares the scenario's searches, adding a second if it has only one. */
  public static Scenario comparing(Scenario scenario) {
    Scenario compared = scenario.withCompare(true);
    if (compared.compared().size() != 1) {
      return compared;
    }
    return with(
        compared,
        (compared.searchesGraph()
                    ? compared.searches().get(0).algorithm()
                    : ((Pathfind) first(compared).behaviour()).algorithm())
                == Algorithm.ASTAR
            ? Algorithm.DIJKSTRA
            : Algorithm.ASTAR);
  }

  /** With a copy of the first compared tank or search that uses this search. */
  public static Scenario with(Scenario scenario, Algorithm algorithm) {
    if (scenario.searchesGraph()) {
      return scenario.with(
          scenario
              .searches()
              .get(0)
              .withAlgorithm(algorithm)
              .withId(freeName(scenario, Settings.spelling(algorithm))));
    }
    Tank model = first(scenario);
    return scenario.with(
        copy(
            scenario,
            model,
            Settings.spelling(algorithm),
            ((Pathfind) model.behaviour()).withMyCode(null).withAlgorithm(algorithm)));
  }

  /** With a copy of the first compared tank that plans by A* over this kind of graph. */
  public static Scenario with(Scenario scenario, Over over) {
    Tank model = first(scenario);
    return scenario.with(
        copy(
            scenario,
            model,
            Settings.spelling(over),
            Pathfind.DEFAULTS
                .withOver(over)
                .withTarget(((Pathfind) model.behaviour()).target())
                .withGoal(model.goal().orElse(null))));
  }

  /** Back to one view, without the copies that {@link #with} made. */
  public static Scenario stopped(Scenario scenario) {
    if (scenario.searchesGraph()) {
      return scenario.withSearches(scenario.searches().subList(0, 1)).withCompare(false);
    }
    List<Tank> copies =
        scenario.compared().stream()
            .skip(1)
            .map(scenario.tanks()::get)
            .filter(
                tank ->
                    tank.at().equals(first(scenario).at())
                        && Stream.of(
                                ((Pathfind) tank.behaviour()).algorithm(),
                                ((Pathfind) tank.behaviour()).over())
                            .map(Settings::spelling)
                            .anyMatch(tank.id()::startsWith))
            .toList();
    return scenario
        .withItems(scenario.items().stream().filter(item -> !copies.contains(item)).toList())
        .withCompare(false);
  }

  private static Tank first(Scenario scenario) {
    return scenario.tanks().get(scenario.compared().get(0));
  }
}
