/** Runs students' code in programs of its own, apart from Sightline. */
@NullMarked
package org.sightline.course.process;

import org.jspecify.annotations.NullMarked;
