/** The game's look: the vector art of ground, walls, doors, tanks and figures. */
@NullMarked
package org.sightline.scene.art;

import org.jspecify.annotations.NullMarked;
