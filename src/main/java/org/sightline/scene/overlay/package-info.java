/**
 * Turns a moment of a run into a sketch of drawing primitives. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.scene.overlay;

import org.jspecify.annotations.NullMarked;
