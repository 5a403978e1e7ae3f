/**
 * The behaviour {@code cooperate}: when a squad plans, and how its tanks drive the plan. Start at
 * {@code Cooperating}.
 */
@NullMarked
package org.sightline.topic.squad.driving;

import org.jspecify.annotations.NullMarked;
