/** Shows how a squad's plan was reached: each planner's overlay, diagram and question. */
@NullMarked
package org.sightline.topic.squad.planning;

import org.jspecify.annotations.NullMarked;
