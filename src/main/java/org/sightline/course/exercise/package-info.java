/** Searches that are short enough to work by hand, another for each student. */
@NullMarked
package org.sightline.course.exercise;

import org.jspecify.annotations.NullMarked;
