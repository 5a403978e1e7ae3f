/** What a search needs to know of the thing that it searches. */
@NullMarked
package org.sightline.algorithm.search.graph;

import org.jspecify.annotations.NullMarked;
