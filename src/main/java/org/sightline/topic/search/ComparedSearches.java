package org.sightline.topic.search;

import java.util.List;
import java.util.stream.Stream;
import org.sightline.session.edit.Items;
import org.sightline.simulation.SideBySide;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Settings;

/** Adds and removes the searches that are compared: tanks on one spot, or searches of a graph. */
public final class ComparedSearches {

  private ComparedSearches() {}

  /** Returns a tank like the model, with other search settings and a name that is not in use. */
  public static Tank copy(Scenario scenario, Tank model, String name, Pathfind options) {
    return model.withId(freeName(scenario, name)).withBehaviour(options);
  }

  /** Returns the name itself if no item has it, and otherwise the name with a number. */
  public static String freeName(Scenario scenario, String name) {
    return scenario.item(name).isEmpty() ? name : Items.freeId(scenario, name);
  }

  /** Compares the scenario's searches, adding a second if it has only one. */
  public static Scenario comparing(Scenario scenario) {
    Scenario compared = SideBySide.ended(scenario).withCompare(true);
    if (compared.compared().size() != 1) {
      return compared;
    }
    Algorithm only =
        compared.searchesGraph()
            ? compared.searches().get(0).algorithm()
            : ((Pathfind) first(compared).behaviour()).algorithm();
    return with(compared, only == Algorithm.ASTAR ? Algorithm.DIJKSTRA : Algorithm.ASTAR);
  }

  /** Adds a copy of the first compared tank or graph search, which uses this algorithm. */
  public static Scenario with(Scenario scenario, Algorithm algorithm) {
    String name = Settings.spelling(algorithm);
    if (algorithm == Algorithm.POLYANYA) {
      return withFresh(
          scenario, name, Pathfind.DEFAULTS.withOver(Over.NAVMESH).withAlgorithm(algorithm));
    }
    if (scenario.searchesGraph()) {
      return scenario.with(
          scenario.searches().get(0).withAlgorithm(algorithm).withId(freeName(scenario, name)));
    }
    Tank model = first(scenario);
    return scenario.with(
        copy(
            scenario,
            model,
            name,
            ((Pathfind) model.behaviour()).withMyCode(null).withAlgorithm(algorithm)));
  }

  /** Adds A* with the landmarks heuristic, on the graph or else on the grid. */
  public static Scenario withLandmarks(Scenario scenario) {
    String name = Settings.spelling(Heuristic.LANDMARKS);
    Pathfind options = Pathfind.DEFAULTS.withHeuristic(Heuristic.LANDMARKS);
    return scenario.searchesGraph()
        ? scenario.with(GraphSearch.of(freeName(scenario, name), options))
        : withFresh(
            scenario, name, options.withMoves(((Pathfind) first(scenario).behaviour()).moves()));
  }

  /** Adds a copy of the first compared tank, which plans by A* over this kind of graph. */
  public static Scenario with(Scenario scenario, Over over) {
    return withFresh(scenario, Settings.spelling(over), Pathfind.DEFAULTS.withOver(over));
  }

  /** Adds a copy of the first compared tank, which keeps only where that tank is going. */
  private static Scenario withFresh(Scenario scenario, String name, Pathfind options) {
    Tank model = first(scenario);
    Pathfind own = (Pathfind) model.behaviour();
    return scenario.with(
        copy(
            scenario,
            model,
            name,
            options.withTarget(own.target()).withGoal(own.goal()).withNearest(own.nearest())));
  }

  /** Returns to one view, and removes the copies that {@link #with} made. */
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
                                ((Pathfind) tank.behaviour()).over(),
                                Heuristic.LANDMARKS)
                            .map(Settings::spelling)
                            .anyMatch(tank.id()::startsWith))
            .toList();
    return SideBySide.ended(
        scenario.withItems(
            scenario.items().stream().filter(item -> !copies.contains(item)).toList()));
  }

  private static Tank first(Scenario scenario) {
    return scenario.tanks().get(scenario.compared().get(0));
  }
}
