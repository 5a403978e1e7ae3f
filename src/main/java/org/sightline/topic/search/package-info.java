/** Searching a grid, and driving the path that is found. */
@NullMarked
package org.sightline.topic.search;

import org.jspecify.annotations.NullMarked;
