package org.sightline.world.decision;

import org.sightline.world.behaviour.Behaviour;

/**
 * A state, a transition or a node, known by its place in its machine or tree.
 *
 * @param number the number of the state or node
 * @param transition the index of one of the state's transitions, or -1
 */
public record Part(int number, int transition) {
  public static Part of(int number) {
    return new Part(number, -1);
  }

  public boolean isTransition() {
    return transition >= 0;
  }

  /** Whether the behaviour has this part. An undo may have removed it. */
  public boolean isIn(Behaviour behaviour) {
    if (behaviour instanceof Machine machine) {
      return number < machine.states().size()
          && transition < machine.states().get(number).next().size();
    }
    return behaviour instanceof Tree tree && !isTransition() && number < tree.outline().size();
  }
}
