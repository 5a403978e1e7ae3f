package org.sightline.session.tools;

import org.sightline.scene.Sketch;
import org.sightline.session.view.Pointer;

/** What happens between a press and its release. It may be dropped at any stage, unreleased. */
public interface Gesture {
  /** The gesture of a press that has already done all its work. */
  Gesture DONE = new Gesture() {};

  default void drag(Pointer pointer) {}

  default void release() {}

  default void draw(Sketch sketch) {}
}
