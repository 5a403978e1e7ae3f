package org.sightline.topic.squad.planning;

/** Draws one step of a planner on the map. */
interface PlanOverlay {
  void underBodies();

  void overBodies();
}
