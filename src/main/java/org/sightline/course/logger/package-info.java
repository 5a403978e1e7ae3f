/** The one-file loggers with which somebody's own game writes a recording. */
@NullMarked
package org.sightline.course.logger;

import org.jspecify.annotations.NullMarked;
