package org.sightline.world.behaviour;

/** Which object a tank calls the user's own pathfinder on. */
public enum CodeUse {
  NEW_OBJECT,
  /** An object that has already searched another map, and this map in the opposite direction. */
  USED_OBJECT
}
