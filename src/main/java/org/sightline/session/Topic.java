package org.sightline.session;

import java.util.List;
import org.sightline.scene.picture.Illustrator;
import org.sightline.session.menu.Command;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Questioner;
import org.sightline.session.tools.Tool;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ControllerMaker;

/**
 * One subject of the course, such as guards or crowds. A topic brings all that is particular to its
 * subject, and implements only the methods that it has a use for. It draws as an {@link
 * Illustrator} and asks as a {@link Questioner}.
 *
 * <p>A topic has no state, since every session and export shares it. The methods that take a
 * session are called once for each, and what they return may keep state.
 */
public interface Topic extends Illustrator, Questioner {
  /** One maker for each behaviour that the topic runs. */
  default List<ControllerMaker<?>> controllers() {
    return List.of();
  }

  /** The sentences to show above the map at a moment, such as what a search gives up. */
  default List<String> caveats(Moment moment) {
    return List.of();
  }

  /** The topic's tabs beside the map. */
  default List<Panel> panels(Session session) {
    return List.of();
  }

  default List<Tool> tools(Session session) {
    return List.of();
  }

  /** The topic's entries in the menus. */
  default List<Command> commands(Session session) {
    return List.of();
  }

  /** The buttons that the topic may offer in a corner of the map. */
  default List<Suggestion> suggestions(Session session) {
    return List.of();
  }

  /** Connects anything else that follows the session, such as a diagram that can be clicked. */
  default void attach(Session session) {}
}
