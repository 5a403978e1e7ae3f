/** Marks a class's files, and writes the marks and the feedback. */
@NullMarked
package org.sightline.course.marking;

import org.jspecify.annotations.NullMarked;
