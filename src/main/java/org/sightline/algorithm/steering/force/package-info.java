/**
 * The steering forces of Reynolds, "Steering Behaviors for Autonomous Characters" (1999), one to a
 * file.
 */
@NullMarked
package org.sightline.algorithm.steering.force;

import org.jspecify.annotations.NullMarked;
