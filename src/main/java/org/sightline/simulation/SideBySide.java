package org.sightline.simulation;

import java.util.List;
import java.util.stream.Stream;
import org.sightline.world.Item;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;

/** Which tanks have panes of their own, and the edits that change that. */
public final class SideBySide {
  private SideBySide() {}

  /** Returns the tanks that have panes, in the panes' order. */
  public static List<Tank> tanks(Scenario scenario) {
    return scenario.searchesGraph()
        ? List.of()
        : scenario.compared().stream().map(scenario.tanks()::get).toList();
  }

  /**
   * Whether some pane shows a tank that is no pathfinder, so that the panes compare behaviours and
   * not searches.
   */
  public static boolean isOfBehaviours(Scenario scenario) {
    return tanks(scenario).stream().anyMatch(tank -> !(tank.behaviour() instanceof Pathfind));
  }

  /** Whether an item belongs to a pane. A tank that has a pane belongs to that pane alone. */
  public static boolean isIn(Scenario scenario, Item item, int pane) {
    int own = tanks(scenario).stream().map(Tank::id).toList().indexOf(item.id());
    return own < 0 || own == pane;
  }

  /**
   * Gives panes to as many tanks as can have one: the tank with this id, and then the first of the
   * others.
   */
  public static Scenario begun(Scenario scenario, String first) {
    return showing(
        scenario,
        Stream.concat(
                scenario.tanks().stream().filter(tank -> tank.id().equals(first)),
                scenario.tanks().stream())
            .distinct()
            .limit(Scenario.MOST_COMPARED)
            .toList());
  }

  /** Gives a tank a pane, or takes its pane away. The other tanks keep theirs. */
  public static Scenario toggled(Scenario scenario, Tank tank) {
    List<Tank> shown = tanks(scenario);
    return showing(
        scenario,
        shown.contains(tank)
            ? shown.stream().filter(other -> !other.equals(tank)).toList()
            : Stream.concat(shown.stream(), Stream.of(tank)).toList());
  }

  /**
   * Marks the tanks that have panes now, so that each keeps its pane when its behaviour changes.
   */
  public static Scenario pinned(Scenario scenario) {
    return tanks(scenario).isEmpty() ? scenario : showing(scenario, tanks(scenario));
  }

  /** Returns to one map that shows every tank. */
  public static Scenario ended(Scenario scenario) {
    return showing(scenario, List.of());
  }

  private static Scenario showing(Scenario scenario, List<Tank> shown) {
    return scenario
        .withCompare(!shown.isEmpty())
        .withTanks(
            scenario.tanks().stream().map(tank -> tank.withPane(shown.contains(tank))).toList());
  }
}
