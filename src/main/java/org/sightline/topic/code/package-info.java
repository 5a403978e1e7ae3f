/** A student's own pathfinder or behaviour, run in the debugger. */
@NullMarked
package org.sightline.topic.code;

import org.jspecify.annotations.NullMarked;
