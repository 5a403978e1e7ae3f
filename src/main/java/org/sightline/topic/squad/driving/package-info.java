/**
 * The behaviour {@code cooperate}: how a squad of real tanks comes by a plan, and drives it. Start
 * at {@code Cooperating}.
 */
@NullMarked
package org.sightline.topic.squad.driving;

import org.jspecify.annotations.NullMarked;
