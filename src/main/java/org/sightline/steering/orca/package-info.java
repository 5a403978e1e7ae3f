/** Optimal reciprocal collision avoidance. */
@NullMarked
package org.sightline.steering.orca;

import org.jspecify.annotations.NullMarked;
