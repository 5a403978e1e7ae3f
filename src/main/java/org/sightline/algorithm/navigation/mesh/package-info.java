/** Outlines and triangulates the free space of a large map, in near-linear time. */
@NullMarked
package org.sightline.algorithm.navigation.mesh;

import org.jspecify.annotations.NullMarked;
