/** {@code wander}: drive about at random. */
@NullMarked
package org.sightline.simulation.behaviour.wander;

import org.jspecify.annotations.NullMarked;
