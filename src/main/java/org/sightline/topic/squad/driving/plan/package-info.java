/**
 * How tanks that stand anywhere become an instance for a planner, and how its paths become moves to
 * drive. Start at {@code SquadPlanner}.
 */
@NullMarked
package org.sightline.topic.squad.driving.plan;

import org.jspecify.annotations.NullMarked;
