/** {@code circumnavigate}: pass each obstacle on its shorter side. */
@NullMarked
package org.sightline.simulation.behaviour.circumnavigate;

import org.jspecify.annotations.NullMarked;
