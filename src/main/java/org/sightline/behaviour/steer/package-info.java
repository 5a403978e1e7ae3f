/** The behaviour {@code steer}. */
@NullMarked
package org.sightline.behaviour.steer;

import org.jspecify.annotations.NullMarked;
