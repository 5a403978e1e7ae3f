/** The grid as a graph. */
@NullMarked
package org.sightline.algorithm.search.grid;

import org.jspecify.annotations.NullMarked;
