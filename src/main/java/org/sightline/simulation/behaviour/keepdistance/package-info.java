/** {@code keep-distance}: hold a distance and fire. */
@NullMarked
package org.sightline.simulation.behaviour.keepdistance;

import org.jspecify.annotations.NullMarked;
