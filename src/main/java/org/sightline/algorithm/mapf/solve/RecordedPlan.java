package org.sightline.algorithm.mapf.solve;

import org.sightline.algorithm.mapf.Agents;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.KeptSteps;
import org.sightline.world.squad.Cooperate;

/**
 * One run of a planner with all its steps.
 *
 * @param steps the planner's own steps, with a log for each search or call of PIBT inside them.
 *     There are none if the planner never began.
 */
public record RecordedPlan(Agents agents, Cooperate settings, Solution solution, FrameTrace steps)
    implements KeptSteps {}
