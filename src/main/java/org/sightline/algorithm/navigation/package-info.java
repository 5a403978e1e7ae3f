/**
 * The graphs that games search in place of tiles: waypoints, the visibility graph and the
 * navigation mesh.
 */
@NullMarked
package org.sightline.algorithm.navigation;

import org.jspecify.annotations.NullMarked;
