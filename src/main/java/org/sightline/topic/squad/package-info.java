/** Squads that plan together: multi-agent pathfinding. */
@NullMarked
package org.sightline.topic.squad;

import org.jspecify.annotations.NullMarked;
