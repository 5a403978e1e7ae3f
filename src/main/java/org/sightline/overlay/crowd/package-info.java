/** What goals, collisions, steering forces and ORCA show. */
@NullMarked
package org.sightline.overlay.crowd;

import org.jspecify.annotations.NullMarked;
