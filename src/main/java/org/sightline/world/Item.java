package org.sightline.world;

import org.sightline.world.setting.Described;

/**
 * Something that can be selected: what stands on the map, or a search of the graph. No two items of
 * a scenario share an id.
 */
public interface Item extends Described {
  String id();

  Item withId(String id);
}
