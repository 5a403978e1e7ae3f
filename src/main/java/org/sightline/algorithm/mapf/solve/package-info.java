/** Runs any of the multi-agent planners, and gives its answer or its steps. */
@NullMarked
package org.sightline.algorithm.mapf.solve;

import org.jspecify.annotations.NullMarked;
