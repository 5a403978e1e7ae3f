/** Multi-agent pathfinding: its problem, and A* in space and time, on which two planners rest. */
@NullMarked
package org.sightline.algorithm.mapf;

import org.jspecify.annotations.NullMarked;
