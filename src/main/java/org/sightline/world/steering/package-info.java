/** The settings of steering and avoidance. */
@NullMarked
package org.sightline.world.steering;

import org.jspecify.annotations.NullMarked;
