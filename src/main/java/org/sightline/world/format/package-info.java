/** The scenario format: reading it from a parsed JSON tree, with its messages, and writing it. */
@NullMarked
package org.sightline.world.format;

import org.jspecify.annotations.NullMarked;
