package org.sightline.world;

import org.sightline.geometry.Point;

/** One part of a player's route. */
public sealed interface Leg {
  /** Walk there in a straight line. */
  record Walk(Point to) implements Leg {}

  /** Stand still for a number of frames. */
  record Wait(int frames) implements Leg {}
}
