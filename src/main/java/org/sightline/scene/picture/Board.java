package org.sightline.scene.picture;

import java.util.Optional;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;

/**
 * What a scenario is shown on, and what its timeline runs. That is usually the map with its tanks,
 * but a topic may put its own board in the map's place, as a drawn graph does.
 */
public interface Board {
  /** How a board stands to the map. */
  enum Kind {
    /** The map itself: cells can be picked, and players steered. */
    MAP,
    /** The scenario is about this board, so the map's tools are put away. */
    IN_PLACE_OF_MAP,
    /**
     * A visit from the map, which keeps its tools and its place on the timeline. The board has no
     * frame 0, and only its own topic's panels.
     */
    ASIDE
  }

  Kind kind();

  Debuggee debug(Scenario scenario, StudentProgram code);

  /** Draws the sketch's scenario at a moment, which may lag an edit behind that scenario. */
  void sketch(Sketch sketch, Moment moment);

  /** What a view of the whole scenario must hold. */
  Box extent(Scenario scenario);

  /** Whether the only tabs are the notes and the panels that the board's own topic has for it. */
  default boolean hasOwnPanels() {
    return isAside();
  }

  /** Returns the point that the view keeps in sight at a moment, if that is not a tank. */
  default Optional<Point> focus(Moment moment) {
    return Optional.empty();
  }

  default boolean isMap() {
    return kind() == Kind.MAP;
  }

  default boolean isAside() {
    return kind() == Kind.ASIDE;
  }
}
