package org.sightline.world;

import java.util.List;

/** Keeps the settings that hold an item's id in step with the item. */
public final class References {
  private References() {}

  /** With the item called {@code from} called {@code to}, wherever it is named. Not checked. */
  public static Scenario renamed(Scenario scenario, String from, String to) {
    return scenario
        .withBookmarks(
            scenario.bookmarks().stream()
                .map(mark -> from.equals(mark.lane()) ? Settings.with(mark, "lane", to) : mark)
                .toList())
        .withItems(
            scenario.items().stream()
                .map(item -> item.id().equals(from) ? Settings.with(item, "id", to) : item)
                .map(item -> redirected(item, from, to))
                .toList());
  }

  /** Whether the setting holds the id of an item. */
  public static boolean isReference(Settings.Key key) {
    return key.setting().refersTo() != Item.class;
  }

  /** The ids that a reference may hold, in the scenario's order. */
  public static List<String> candidates(Scenario scenario, Settings.Key key) {
    return scenario.items().stream()
        .filter(key.setting().refersTo()::isInstance)
        .map(Item::id)
        .toList();
  }

  private static <T> T redirected(T record, String from, String to) {
    T result = record;
    for (Settings.Key key : Settings.keys(record.getClass())) {
      Object value = key.valueIn(record);
      if (value != null) {
        Object changed = redirectedValue(key, value, from, to);
        result = changed.equals(value) ? result : Settings.with(result, key.name(), changed);
      }
    }
    return result;
  }

  private static Object redirectedValue(Settings.Key key, Object value, String from, String to) {
    if (value instanceof List<?> list) {
      return list.stream().map(each -> redirectedValue(key, each, from, to)).toList();
    }
    if (value instanceof Record) {
      return redirected(value, from, to);
    }
    return isReference(key) && value.equals(from) ? to : value;
  }
}
