package org.sightline.api;

/**
 * A tank's behaviour of your own. Each tank gets a new object for each run, so its fields can keep
 * what they like. It needs a constructor that takes nothing.
 */
public interface TankBehaviour {
  /** Called once a frame. */
  void think(Tank tank);
}
