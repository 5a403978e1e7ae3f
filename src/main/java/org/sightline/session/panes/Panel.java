package org.sightline.session.panes;

import java.util.List;
import org.sightline.session.block.Block;
import org.sightline.session.observe.Source;
import org.sightline.world.Scenario;

/** A tab beside the map, described once for both front ends. */
public interface Panel {
  /**
   * What a tab is called.
   *
   * @param id what links store, so a released id never changes
   */
  record Name(String id, String title) {}

  /** How much a scenario needs a panel. There is room for about five. */
  enum Need {
    NONE,
    /**
     * A way of looking closer, which is the first to give way. Its tab stands before Properties.
     */
    SPARE,
    /** A way of looking closer. Its tab stands before Properties. */
    USUAL,
    /** What the scenario is about. Its tab stands after Properties, and never gives way. */
    MAIN,
    /** Shown as a main panel where there is no other. */
    STAND_IN,
    /** A panel of a board that has its own panels, and no others but the notes. */
    OF_BOARD;

    public Need onlyIf(boolean needed) {
      return needed ? this : NONE;
    }
  }

  Name name();

  Need need(Scenario scenario);

  /**
   * Describes the panel as it now is. This is asked again whenever the scenario, the moment, the
   * selection or the breakpoints change, and after one of its controls has been used.
   */
  List<Block> blocks();

  /** Any other changes after which the panel must be described again. */
  default List<Source> sources() {
    return List.of();
  }

  /** Whether the panel comes to the front when an edit gives it a tab. */
  default boolean comesToFront() {
    return false;
  }

  /** How many tabs' room its tab takes. */
  default int width() {
    return 1;
  }
}
