/** What goals, collisions, steering forces and ORCA show. */
@NullMarked
package org.sightline.scene.overlay.crowd;

import org.jspecify.annotations.NullMarked;
