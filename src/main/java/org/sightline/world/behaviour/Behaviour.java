package org.sightline.world.behaviour;

import java.util.List;
import org.sightline.world.setting.Described;

/**
 * The settings of one way for a tank to decide. Each is a record, listed in {@link BehaviourType}.
 */
public interface Behaviour extends Described {
  default BehaviourType type() {
    return BehaviourType.of(this);
  }

  /** Returns this behaviour and any that it runs inside itself, such as a guard's chase. */
  default List<Behaviour> andParts() {
    return List.of(this);
  }

  /**
   * Returns these settings as a user who gives them to a tank expects them, where a file's defaults
   * differ.
   */
  default Behaviour asPlaced() {
    return this;
  }
}
