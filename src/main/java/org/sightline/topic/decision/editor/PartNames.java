package org.sightline.topic.decision.editor;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.State;
import org.sightline.world.decision.Tree;

/** What a list calls the parts of a machine or a tree. */
final class PartNames {
  private PartNames() {}

  /** Returns each state followed by its transitions, or each node from the root down. */
  static Map<Part, String> of(Behaviour behaviour) {
    Map<Part, String> names = new LinkedHashMap<>();
    if (behaviour instanceof Machine machine) {
      for (int number = 0; number < machine.states().size(); number++) {
        State state = machine.states().get(number);
        names.put(Part.of(number), state.id());
        for (int next = 0; next < state.next().size(); next++) {
          names.put(new Part(number, next), state.id() + " → " + state.next().get(next).go());
        }
      }
    } else if (behaviour instanceof Tree tree) {
      Outline outline = tree.outline();
      for (int number = 0; number < outline.size(); number++) {
        names.put(Part.of(number), (number + 1) + ". " + outline.node(number).name());
      }
    }
    return names;
  }
}
