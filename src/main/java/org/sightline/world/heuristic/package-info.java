/** The ways to work out h: by name, or by a formula. */
@NullMarked
package org.sightline.world.heuristic;

import org.jspecify.annotations.NullMarked;
