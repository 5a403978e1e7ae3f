/** Compiles, tests and diagnoses a student's code. Internal: it may change in any release. */
@NullMarked
package org.sightline.course.check;

import org.jspecify.annotations.NullMarked;
