/** {@code direct}: straight at the target. */
@NullMarked
package org.sightline.simulation.behaviour.direct;

import org.jspecify.annotations.NullMarked;
