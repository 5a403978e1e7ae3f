/** Finds which files make up one pathfinder. */
@NullMarked
package org.sightline.process.source;

import org.jspecify.annotations.NullMarked;
