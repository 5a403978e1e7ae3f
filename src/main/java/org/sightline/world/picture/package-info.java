/** The picture that lies behind a map. */
@NullMarked
package org.sightline.world.picture;

import org.jspecify.annotations.NullMarked;
