/** The behaviour {@code steer}. */
@NullMarked
package org.sightline.simulation.behaviour.steer;

import org.jspecify.annotations.NullMarked;
