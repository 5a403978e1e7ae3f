package org.sightline.course.export;

import org.sightline.geometry.Box;
import org.sightline.scene.Surface;

/** What a file format must be able to draw. */
interface PageSurface extends Surface {
  /** Keeps what follows inside a box, until {@link #unclip}. */
  void clip(Box box);

  void unclip();
}
