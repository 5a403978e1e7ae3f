package org.sightline.algorithm.search;

/** The narration of rows that several searches have. */
final class Sentences {
  static final String EXPAND_BEST = "Expand {cell}: {whyNext}.";
  static final String NOT_GOAL =
      "{cell} is not the goal, {goal}, so it is closed {soFar} and its neighbours are next.";
  static final String GOAL =
      "{cell} is the goal, reached {soFar} after {expanded}, counting the goal. Its parents lead"
          + " back to the start.";
  static final String BLOCKED = "Skip {cell}{whyBlocked}.";
  static final String CLOSED = "Skip {cell}: it is closed already, with g = {g}.";
  static final String NO_BETTER =
      "Leave {cell}: through {current} it would cost {via}, which is no better than its {old}.";
  static final String BEGIN = "Begin at {cell}, and look for {goal}.";
  static final String SEEN = "Skip {cell}: it has been seen before, and keeps its first parent.";

  static final String NOT_GOAL_OF_PATH =
      "{cell} is not the goal, {goal}, so its neighbours are next.";
  static final String REPEATED = "Skip {cell}: {whyRepeat}.";
  static final String NOTHING_CUT_OFF =
      "The limit kept this round from nothing new, so a higher one cannot help: there is no route.";
  static final String GIVE_UP =
      "It has made {mostPaths} paths, which is Sightline's limit, so it gives up. There may still"
          + " be a route.";

  private Sentences() {}
}
