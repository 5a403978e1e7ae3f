package org.sightline.world;

import org.sightline.geometry.Point;

/** A tank or a player, as it stands at the start. Its body is a disc. */
public interface Agent extends Item {
  Point at();

  double radius();

  double speed();

  Agent withAt(Point at);

  Agent withRadius(double radius);
}
