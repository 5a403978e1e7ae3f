package org.sightline.scene.picture;

import org.sightline.geometry.Box;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;

/** A diagram beside the map, such as a search tree. It is drawn in screen pixels. */
public interface SideDiagram {
  /** A diagram narrower than this leaves out what it can. */
  double ROOMY = 300;

  /** While a question is being asked, the diagram must not give the answer away. */
  Sketch sketch(Moment moment, Box frame, boolean asking);

  /** Whether the diagram is what the user edits. No suggestions are laid over such a diagram. */
  default boolean isEditor() {
    return false;
  }
}
