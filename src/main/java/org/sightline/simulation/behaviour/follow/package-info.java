/** {@code follow-path}: feel the way along a painted path with a probe. */
@NullMarked
package org.sightline.simulation.behaviour.follow;

import org.jspecify.annotations.NullMarked;
