package org.sightline.world;

/** Something on the map that can be selected. No two items of a scenario share an id. */
public sealed interface Item permits Agent, Shape, PaintedPath {
  String id();
}
