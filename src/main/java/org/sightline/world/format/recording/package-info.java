/** Reads the lines of a recording, as JSON or as CSV, with no disk. */
@NullMarked
package org.sightline.world.format.recording;

import org.jspecify.annotations.NullMarked;
