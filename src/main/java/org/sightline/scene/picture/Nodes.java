package org.sightline.scene.picture;

import java.util.Optional;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;

/**
 * The nodes of a search that is not of cells, as they are drawn, so that they can be pointed at.
 */
public interface Nodes {
  /** How near a click must be to a node that stands on the map, in screen pixels. */
  double REACH = 11;

  Optional<Place> at(Point point, Viewport viewport);

  /** Returns where a node lies, if the scenario's own graph does not have it. */
  default Optional<Point> centreOf(Place node) {
    return Optional.empty();
  }

  /** Finds a node by a name that was typed, in any letter case unless that leaves a choice. */
  Optional<Place> named(String name);

  /** The radius of a ring round a node, in the map's pixels. */
  default double ringRadius(Sketch sketch) {
    return sketch.px(REACH);
  }

  /**
   * The scale to zoom in to for the nodes' numbers, which is the view's own if they show already.
   */
  default double scaleToRead(Viewport viewport) {
    return viewport.scale();
  }

  /** The least scale at which the open nodes show their numbers, which is what a question needs. */
  default double scaleToAsk() {
    return 0;
  }
}
