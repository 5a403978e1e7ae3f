/**
 * The obstacles grown by a tank's radius, as rings of corners. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.algorithm.outline;

import org.jspecify.annotations.NullMarked;
