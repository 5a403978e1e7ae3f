/** Reads the problems of a Moving AI set as the agents of one squad. */
@NullMarked
package org.sightline.files.squad;

import org.jspecify.annotations.NullMarked;
