package org.sightline.session.tools;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Board;
import org.sightline.session.block.Control;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerShape;
import org.sightline.world.Scenario;

/**
 * One way of using the mouse on the map. A topic lists its own tools, and {@link Tools} the rest.
 */
public interface Tool {
  /**
   * What the toolbar calls a tool, the key that picks it, and where its button stands.
   *
   * @param id what tests, style sheets and notes find the tool by
   */
  record Face(String id, String name, String key, Symbol symbol, Group group) {}

  /** The parts of the toolbar, in their order. */
  enum Group {
    POINTING,
    GROUND,
    AGENTS,
    OTHER
  }

  /** Whether the toolbar has a tool. */
  enum Use {
    NONE,
    /** The tool is left out until it is picked, or until the scenario has had a use for it. */
    ON_REQUEST,
    SHOWN,
    /** The tool is in use for as long as the scenario stays so. */
    HELD
  }

  Face face();

  /**
   * Says whether the toolbar has this tool. By default, a tool is shown wherever the map's own
   * tools are.
   */
  default Use use(Scenario scenario, Board board) {
    return board.kind() == Board.Kind.IN_PLACE_OF_MAP ? Use.NONE : Use.SHOWN;
  }

  /** Is called when the user picks this tool, or picks another in its place. */
  default void picked(boolean inUse) {}

  /** Returns one line on how to use the tool, short enough to stand beside its options. */
  String hint();

  /** Describes the tool's controls as they are now. */
  default List<Control> options() {
    return List.of();
  }

  /** Returns the gesture that a press begins. If there is none, a drag pans the view. */
  default Optional<Gesture> press(Pointer pointer) {
    return Optional.empty();
  }

  /** Is called when a press that began no gesture is released without moving. */
  default void click(Pointer pointer) {}

  default PointerShape shapeAt(Pointer pointer) {
    return PointerShape.CROSSHAIR;
  }

  /** Draws what a press would do. The pointer is null during a gesture and off the canvas. */
  default void draw(Sketch sketch, @Nullable Pointer pointer) {}

  /** Returns what the tool has gathered from clicks and not yet made into an edit. */
  default Optional<Draft> draft() {
    return Optional.empty();
  }

  /** Work that takes several clicks, such as the corners of a new shape. */
  interface Draft {
    void finish();

    void takeBackLast();

    void discard();
  }
}
