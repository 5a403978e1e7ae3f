/** Assignments, a student's work on one, and what that work earns. All of it runs in a page too. */
@NullMarked
package org.sightline.course.homework;

import org.jspecify.annotations.NullMarked;
