package org.sightline.world.setting;

import java.util.Arrays;
import java.util.List;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.BehaviourType;

/** What a setting can hold, which decides its form in a file and its editor. */
public sealed interface ValueType
    permits ValueType.Basic, ValueType.Named, ValueType.ListOf, ValueType.AnyBehaviour, RecordType {
  /** A type with a fixed form. */
  enum Basic implements ValueType {
    TEXT,
    FLAG,
    WHOLE_NUMBER,
    NUMBER,
    POINT,
    CELL,
    TILES,
    ESTIMATE,
    LEG,
    LINES,
    STATE,
    NODE
  }

  /** One of an enum's constants. */
  record Named(List<Enum<?>> choices) implements ValueType {}

  /** Any number of values of one type. */
  record ListOf(ValueType entry) implements ValueType {}

  /** Any behaviour that can play a role, such as {@code Chase}. */
  record AnyBehaviour(Class<? extends Behaviour> role) implements ValueType {
    public List<BehaviourType> choices() {
      return Arrays.stream(BehaviourType.values())
          .filter(type -> role.isInstance(type.defaults()))
          .toList();
    }
  }

  default boolean isNumber() {
    return this == Basic.WHOLE_NUMBER || this == Basic.NUMBER;
  }
}
