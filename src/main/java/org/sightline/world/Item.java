package org.sightline.world;

import org.sightline.world.setting.Described;

/**
 * Something that can be selected: what stands on the map, or a search of the graph. No two items of
 * a scenario share an id.
 */
public sealed interface Item extends Described
    permits Agent, Shape, Door, PaintedPath, GraphSearch {
  String id();

  Item withId(String id);
}
