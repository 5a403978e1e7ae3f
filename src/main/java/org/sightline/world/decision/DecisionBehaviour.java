package org.sightline.world.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.setting.Key;

/** A behaviour that chooses among others: a machine or a tree. */
public interface DecisionBehaviour extends Behaviour {
  int MOST_PARTS = 500;
  int DEEPEST = 30;

  String RANGE_HELP = "How far it sees, from centre to centre.";
  String CONE_HELP = "How far to each side of its heading it sees.";

  double range();

  double cone();

  List<Activity> actions();

  List<Condition> conditions();

  /** Whether any condition needs the tank to look for players. */
  default boolean looks() {
    return conditions().stream()
        .flatMap(condition -> condition.andParts().stream())
        .anyMatch(condition -> condition.type().needsSight());
  }

  /** Returns the settings of a guard that has the same range and cone. */
  default Guard sight() {
    return Guard.DEFAULTS.withRange(range()).withCone(cone());
  }

  @Override
  default List<Behaviour> andParts() {
    List<Behaviour> all = new ArrayList<>(List.of(this));
    all.addAll(actions());
    return all;
  }

  /** A form offers only the numbers, since the states and nodes are edited in a diagram. */
  @Override
  default Optional<Key> offered(Key key) {
    return Optional.of(key).filter(any -> key.type().isNumber());
  }
}
