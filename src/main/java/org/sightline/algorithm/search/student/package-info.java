/** A student's search, seen from outside and judged, and the calls of a student's behaviour. */
@NullMarked
package org.sightline.algorithm.search.student;

import org.jspecify.annotations.NullMarked;
