/** {@code guard}: idle, notice, chase and give up. */
@NullMarked
package org.sightline.simulation.behaviour.guard;

import org.jspecify.annotations.NullMarked;
