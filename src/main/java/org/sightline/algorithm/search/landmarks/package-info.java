/** Landmarks: a heuristic from true costs that are measured beforehand (ALT). */
@NullMarked
package org.sightline.algorithm.search.landmarks;

import org.jspecify.annotations.NullMarked;
