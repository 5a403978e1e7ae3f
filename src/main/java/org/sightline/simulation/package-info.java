/**
 * Frames, the timeline that keeps them, and ways to look inside one. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.simulation;

import org.jspecify.annotations.NullMarked;
