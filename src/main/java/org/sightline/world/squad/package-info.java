/** The settings of tanks that plan together. */
@NullMarked
package org.sightline.world.squad;

import org.jspecify.annotations.NullMarked;
