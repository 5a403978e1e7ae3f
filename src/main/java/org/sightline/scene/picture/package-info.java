/** Puts a picture together from the map and what each topic draws. */
@NullMarked
package org.sightline.scene.picture;

import org.jspecify.annotations.NullMarked;
