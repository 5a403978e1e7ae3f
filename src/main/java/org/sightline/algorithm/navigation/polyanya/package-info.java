/** Polyanya, which finds the shortest route at any angle straight from a navigation mesh. */
@NullMarked
package org.sightline.algorithm.navigation.polyanya;

import org.jspecify.annotations.NullMarked;
