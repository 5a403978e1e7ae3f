/**
 * Pictures, replays, tables and worksheets, made with no display. Internal: it may change in any
 * release.
 */
@NullMarked
package org.sightline.course.export;

import org.jspecify.annotations.NullMarked;
