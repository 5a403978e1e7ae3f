package org.sightline.topic.squad.driving;

import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Steering;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** The pseudocode of {@code cooperate}. The planners' own steps lie inside its planning rows. */
final class CooperateCode {
  private static final Listing CODE = new Listing("cooperate");
  static final Arrival ARRIVAL = Arrival.in(CODE);
  static final Line JOIN =
      CODE.step(
          "if it has just begun: join the squad",
          "It asks its squad for a path to {0}. The squad will plan in the next frame.");
  static final Line PURSUE =
      CODE.text("if there is no plan, or it is out of date")
          .step(
              "  if the player moves: one tank pursues",
              "{0}{1} is near {2} and has a clear run, so it will drive straight at {2} while {2}"
                  + " moves.");
  static final Line CHOOSE =
      CODE.step(
          "  choose cells round the player",
          "{1}To surround {2}, choose {3}, its sides first and as far apart as can be: {4}.");
  static final Line ASSIGN =
      CODE.step("  assign a tank to each cell", "The cheapest assignment needs {1} in all: {2}.");
  static final Line PLAN = CODE.step("  plan all the tanks together", "{0}Plan {1} with {2}.");
  static final Line NOBODY_CAN_MOVE =
      CODE.or("{0}No tank of the squad can move, so there is nothing to plan.");
  static final Line FALL_BACK =
      CODE.step(
          "  if that fails: plan with LaCAM",
          "There is no plan yet: {0}. So fall back on LaCAM, which is quick and complete, but not"
              + " optimal.");
  static final Line PLANNED =
      CODE.step(
          "  note who follows whom in each cell",
          "The plan's sum of costs is {0}, and {1}. The tanks will keep to the plan's order, and"
              + " not to its times.");
  static final Line FAILED = CODE.or("The squad has no plan: {0}.{1}");
  static final Line NO_PLAN =
      CODE.step(
          "if it has no path: wait",
          "Unreachable: the squad has no plan, because {0}.{1} It waits for something to change.");
  static final Line UNREACHABLE =
      CODE.or("It cannot reach {0}, because {1}. It waits for something to change.");
  static final Line WAIT =
      CODE.step(
          "if another tank goes first: wait",
          "It waits for {1} to clear {2}. The plan has {1} there first, and this tank at t = {3}.");
  static final Line WAIT_FOR_ROOM =
      CODE.or("It waits for {1} to clear {2}, as it needs room there to drive on.");
  static final Line BLOCKED =
      CODE.step(
          "if a body is in the way: wait",
          "It waits at {1} for {0}, which is in its way and is not in the plan. If {0} stays, the"
              + " squad will plan round it.");
  static final Line BLOCKED_BY_MEMBER = CODE.or("It waits at {1} for {0} to move on.");
  static final Steering STEERING = Steering.in(CODE, "", "the next cell");
  static final Line BEHIND =
      CODE.step(
          "if it can get no nearer: stop",
          "The sides of {0} are taken, so it holds {1}, in an outer ring.");
  static final Line GOAL_TAKEN = CODE.or("Its goal is taken by {0}, so it stops in {1}.");
  static final Line NO_ROOM =
      CODE.or("It stops in {1}, because {0} leaves it no room to get nearer to {2}.");

  private CooperateCode() {}
}
