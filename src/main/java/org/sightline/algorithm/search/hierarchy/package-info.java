/** HPA*, which cuts a grid into clusters and searches between their entrances. */
@NullMarked
package org.sightline.algorithm.search.hierarchy;

import org.jspecify.annotations.NullMarked;
