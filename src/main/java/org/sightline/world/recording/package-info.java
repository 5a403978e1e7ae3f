/** What a game wrote down about its agents, in the game's own units. */
@NullMarked
package org.sightline.world.recording;

import org.jspecify.annotations.NullMarked;
