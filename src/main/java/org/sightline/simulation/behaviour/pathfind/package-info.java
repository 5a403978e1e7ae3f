/** {@code pathfind}: plan over the grid, then drive the plan. */
@NullMarked
package org.sightline.simulation.behaviour.pathfind;

import org.jspecify.annotations.NullMarked;
