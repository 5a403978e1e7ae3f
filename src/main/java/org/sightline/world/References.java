package org.sightline.world;

import java.util.List;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.Settings;

/** Keeps the settings that hold an item's id in step with the item. */
public final class References {
  private References() {}

  /** Returns a copy in which an item is renamed wherever it is named. The new id is not checked. */
  public static Scenario renamed(Scenario scenario, String from, String to) {
    return Settings.rewritten(
        scenario,
        (key, value) ->
            value.equals(from) && (key.isReference() || List.of("id", "lane").contains(key.name()))
                ? to
                : value);
  }

  /** The ids that a reference may hold, in the scenario's order. */
  public static List<String> candidates(Scenario scenario, Key key) {
    return scenario.items().stream().filter(key::canReferTo).map(Item::id).toList();
  }
}
