/** Finds which files make up one pathfinder or behaviour. */
@NullMarked
package org.sightline.course.process.source;

import org.jspecify.annotations.NullMarked;
