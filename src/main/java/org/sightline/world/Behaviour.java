package org.sightline.world;

/**
 * The settings of one way for a tank to decide. Each is a record, listed in {@link BehaviourType}.
 */
public interface Behaviour {
  default BehaviourType type() {
    return BehaviourType.of(this);
  }
}
