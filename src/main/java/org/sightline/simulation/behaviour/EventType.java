package org.sightline.simulation.behaviour;

/** The kinds of thing that happen in a run. Their spellings are part of the JSON output. */
public enum EventType {
  PLANNED,
  ARRIVED,
  UNREACHABLE,
  STUCK,
  TARGET,
  FAULT,
  SIDE_CHOSEN,
  MET,
  LEFT,
  ALERTED,
  CALMED,
  FIRED,
  HIT,
  TAKEN_OUT,
  CAUGHT,
  ESCAPED,
  OPENED,
  SHUT,
  ENTERED,
  GOAL_TAKEN,
  /**
   * Something that went wrong begins. It is found afterwards, so only lanes have it, and no world
   * does.
   */
  FINDING
}
