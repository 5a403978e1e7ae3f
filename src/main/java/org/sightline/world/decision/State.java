package org.sightline.world.decision;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One state of a machine.
 *
 * @param next the state's transitions, in the order in which they are tested
 */
public record State(String id, Activity action, List<Transition> next) implements HasActions {
  /** A way out of a state, to the state whose id is {@code go}. */
  public record Transition(Condition when, String go) {}

  public State withNext(List<Transition> transitions) {
    return new State(id, action, List.copyOf(transitions));
  }

  @Override
  public State withActions(UnaryOperator<Activity> change) {
    return new State(id, change.apply(action), next);
  }
}
