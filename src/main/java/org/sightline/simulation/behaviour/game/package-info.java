/** What tanks can do to a player: notice it, and fire at it. */
@NullMarked
package org.sightline.simulation.behaviour.game;

import org.jspecify.annotations.NullMarked;
