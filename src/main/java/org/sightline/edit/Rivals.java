package org.sightline.edit;

import java.util.List;
import org.sightline.world.Algorithm;
import org.sightline.world.Pathfind;
import org.sightline.world.Scenario;
import org.sightline.world.Settings;
import org.sightline.world.Tank;

/** Sets up a comparison of searches, each of which is a tank on the same spot. */
public final class Rivals {
  private Rivals() {}

  /** Compares the scenario's searches, adding a second if it has only one. */
  public static Scenario comparing(Scenario scenario) {
    Scenario compared = Settings.with(scenario, "compare", true);
    if (compared.compared().size() != 1) {
      return compared;
    }
    return with(
        compared,
        ((Pathfind) first(compared).behaviour()).algorithm() == Algorithm.ASTAR
            ? Algorithm.DIJKSTRA
            : Algorithm.ASTAR);
  }

  /** With a copy of the first compared tank that uses this search. */
  public static Scenario with(Scenario scenario, Algorithm algorithm) {
    String name = Settings.spelling(algorithm);
    Tank copy =
        Settings.with(
            first(scenario),
            "id",
            scenario.item(name).isEmpty() ? name : Items.freeId(scenario, name));
    return scenario.with(
        Settings.with(copy, "behaviour", Settings.with(copy.behaviour(), "algorithm", algorithm)));
  }

  /** Back to one view, without the copies that {@link #with} made. */
  public static Scenario stopped(Scenario scenario) {
    List<Tank> copies =
        scenario.compared().stream()
            .skip(1)
            .map(scenario.tanks()::get)
            .filter(
                tank ->
                    tank.at().equals(first(scenario).at())
                        && tank.id()
                            .startsWith(
                                Settings.spelling(((Pathfind) tank.behaviour()).algorithm())))
            .toList();
    return Settings.with(
        scenario.withItems(
            scenario.items().stream().filter(item -> !copies.contains(item)).toList()),
        "compare",
        false);
  }

  private static Tank first(Scenario scenario) {
    return scenario.tanks().get(scenario.compared().get(0));
  }
}
