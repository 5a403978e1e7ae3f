package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import org.sightline.world.Item;

/** Lists and counts as they are said in a sentence. */
public final class Phrases {
  private static final int MOST_NAMED = 4;

  private Phrases() {}

  /** Names items, as in: tank "t1" and shape "s2". A long list ends with a count of the rest. */
  public static String items(List<? extends Item> items) {
    List<String> names = new ArrayList<>();
    items.stream()
        .limit(MOST_NAMED)
        .forEach(item -> names.add(Items.kind(item) + " \"" + item.id() + "\""));
    if (items.size() > MOST_NAMED) {
      names.add((items.size() - MOST_NAMED) + " more");
    }
    return list(names);
  }

  public static String list(List<String> parts) {
    int last = parts.size() - 1;
    return last < 1
        ? String.join("", parts)
        : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
  }
}
