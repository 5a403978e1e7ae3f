package org.sightline.topic.decision;

import java.util.Map;
import org.sightline.geometry.Box;
import org.sightline.scene.Sketch;
import org.sightline.world.decision.Part;

/** A machine or a tree, laid out from the top of an area downwards. */
interface Drawing {
  /** Returns the box of each part that can be clicked. */
  Map<Part, Box> boxes();

  void draw(Sketch sketch, DecisionProgress decision);

  default double bottom() {
    return boxes().values().stream().mapToDouble(Box::bottom).max().orElse(0);
  }
}
