/** Polyanya, which finds the shortest route straight from a mesh. */
@NullMarked
package org.sightline.topic.navigation.polyanya;

import org.jspecify.annotations.NullMarked;
