/** Keeps a session up to date with a recording that a game is still writing. */
@NullMarked
package org.sightline.course.recording;

import org.jspecify.annotations.NullMarked;
