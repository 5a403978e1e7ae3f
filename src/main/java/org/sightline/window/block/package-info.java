/** Draws the blocks of a panel with JavaFX. */
@NullMarked
package org.sightline.window.block;

import org.jspecify.annotations.NullMarked;
