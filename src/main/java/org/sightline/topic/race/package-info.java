/** The scoreboard on which tanks that chase a player are compared. */
@NullMarked
package org.sightline.topic.race;

import org.jspecify.annotations.NullMarked;
