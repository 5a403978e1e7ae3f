package org.sightline.simulation.crowd;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** The pseudocode of a tank among other bodies, which comes on top of its behaviour's own. */
final class BodyLines {
  private static final Listing CODE = new Listing("bodies");
  static final Line MAKE_WAY =
      CODE.step(
          "if another has right of way: make way",
          "It is in the way of {0}, so it makes way by {1~} px.");
  static final Line TAKE_TURNS =
      CODE.or("It shares its goal with {0}, which goes first, so it makes way by {1~} px.");
  static final Line NO_WAY_OUT = CODE.or("It is in the way of {0}, but has no room to make way.");
  static final Line NUDGED = CODE.or("It would stand still, but makes way by {0} px.");
  static final Line PAUSE =
      CODE.step("  then wait a little", "It has made way, and waits for the other tank to pass.");
  static final Line BESIDE =
      CODE.step(
          "if its goal is taken: stop beside it",
          "Its goal is taken by {0}, so it stops here, {1~} px from the goal.");
  static final Line SLIDE =
      CODE.step(
          "if a body is in the way: slide along it",
          "{1} is in the way, so it slides along {1}, and moves {2~} px.");
  static final Line CUT_SHORT = CODE.or("{1} is in the way, so it gets only {2~} px.");
  static final Line WAIT =
      CODE.step("  if it cannot: wait, or be stuck", "{1} is in the way for now, so it waits.");
  static final Line BLOCKED =
      CODE.or("Stuck: {1} is in the way, and there is no room to slide past it.");
  static final Line NO_ROOM =
      CODE.step(
          "if it gets nowhere for long: stuck", "Stuck: for {1} it has found no room to pass {0}.");
  static final Line GIVEN_UP =
      CODE.or("Stuck: it has long tried to get past, and now waits for {0} to move.");

  private BodyLines() {}
}
