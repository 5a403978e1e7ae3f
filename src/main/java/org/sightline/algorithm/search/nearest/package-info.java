/** The reachable place that is nearest a goal with no route. */
@NullMarked
package org.sightline.algorithm.search.nearest;

import org.jspecify.annotations.NullMarked;
