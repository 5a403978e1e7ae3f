/** {@code stand}: stay put. */
@NullMarked
package org.sightline.simulation.behaviour.stand;

import org.jspecify.annotations.NullMarked;
