package org.sightline.session.tools;

import java.util.Optional;
import org.sightline.session.view.Pointer;

/** Things that a topic draws and that the pointing tool can drag, though they are not items. */
public interface Grips {
  /** Returns the drag that a press here would begin. Asking changes nothing. */
  Optional<Gesture> at(Pointer pointer);
}
