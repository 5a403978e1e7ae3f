package org.sightline.scene.picture;

import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.world.Scenario;

/** The part of a topic that draws. The window, the page and every export all draw through it. */
public interface Illustrator {
  /** How a lane shows a mode: a band that fills the lane's height or a thin one, and its name. */
  record Band(Role role, boolean tall, String name) {}

  /**
   * Adds the topic's marks to one pass of a map's picture. It is called for every scenario, so it
   * draws nothing where it finds nothing of its own. At frame 0 the moment may watch no tank.
   */
  default void sketch(Pass pass, Sketch sketch, Moment moment) {}

  /**
   * Returns the moment with its bodies where the step shown supposes them to be, if that is not
   * where they are.
   */
  default Optional<Moment> supposed(Moment moment) {
    return Optional.empty();
  }

  /** The point that the view keeps in sight at a moment, if that is not the watched tank. */
  default Optional<Point> focus(Moment moment) {
    return Optional.empty();
  }

  /** Whether the step shown needs the room that the names of tanks and players would take. */
  default boolean hidesNames(Moment moment) {
    return false;
  }

  /** The board that takes the map's place in this scenario. */
  default Optional<Board> board(Scenario scenario) {
    return Optional.empty();
  }

  /** The diagram that this scenario has beside its map. */
  default Optional<SideDiagram> diagram(Scenario scenario) {
    return Optional.empty();
  }

  /** The nodes that the moment's search runs over, if the topic draws them. */
  default Optional<Nodes> nodes(Moment moment) {
    return Optional.empty();
  }

  /** The band for a mode of one of the topic's controllers. */
  default Optional<Band> band(Controller.Mode mode) {
    return Optional.empty();
  }
}
