/** What every way of chasing a target shares. */
@NullMarked
package org.sightline.simulation.behaviour.chase;

import org.jspecify.annotations.NullMarked;
