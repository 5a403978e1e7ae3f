package org.sightline.topic.search;

import java.util.List;
import java.util.stream.Stream;
import org.sightline.session.edit.Items;
import org.sightline.simulation.SideBySide;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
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

  /** Adds a copy of the first compared tank, which plans by A* over this kind of graph. */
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
                                ((Pathfind) tank.behaviour()).over())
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
