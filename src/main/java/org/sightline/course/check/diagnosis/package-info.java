/** Reads the likely mistake off a pathfinder's behaviour, and never off its source. */
@NullMarked
package org.sightline.course.check.diagnosis;

import org.jspecify.annotations.NullMarked;
