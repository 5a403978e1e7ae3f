/** Reads what a class handed in, as a learning platform exports it. */
@NullMarked
package org.sightline.course.marking.upload;

import org.jspecify.annotations.NullMarked;
