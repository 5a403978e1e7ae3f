/** The settings of a steering force. */
@NullMarked
package org.sightline.world.steering;

import org.jspecify.annotations.NullMarked;
