/** Conflict-based search. */
@NullMarked
package org.sightline.algorithm.mapf.cbs;

import org.jspecify.annotations.NullMarked;
