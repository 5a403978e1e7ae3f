/** What a tank decides in one frame. Internal: it may change in any release. */
@NullMarked
package org.sightline.simulation.behaviour;

import org.jspecify.annotations.NullMarked;
