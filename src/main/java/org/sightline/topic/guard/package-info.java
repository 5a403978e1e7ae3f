/** Guards that look for a player, and the simple behaviours that they use. */
@NullMarked
package org.sightline.topic.guard;

import org.jspecify.annotations.NullMarked;
