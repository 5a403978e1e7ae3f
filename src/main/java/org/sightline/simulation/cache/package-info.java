/** What is costly to work out, and so is kept from frame to frame. */
@NullMarked
package org.sightline.simulation.cache;

import org.jspecify.annotations.NullMarked;
