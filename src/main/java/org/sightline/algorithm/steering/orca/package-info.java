/** Optimal reciprocal collision avoidance. */
@NullMarked
package org.sightline.algorithm.steering.orca;

import org.jspecify.annotations.NullMarked;
