package org.sightline.world.decision;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.sightline.world.Wording;
import org.sightline.world.setting.Settings;

/** The rules that every machine and tree keeps. Places are JSON pointers. */
public final class DecisionCheck {
  private final BiConsumer<String, String> report;
  private final BiConsumer<String, Activity> checkAction;
  private final Set<String> ids = new HashSet<>();

  /** Makes a check that reports a place and a cause, and hands on each behaviour that it meets. */
  public DecisionCheck(
      BiConsumer<String, String> report, BiConsumer<String, Activity> checkAction) {
    this.report = report;
    this.checkAction = checkAction;
  }

  public void check(String place, DecisionBehaviour machineOrTree) {
    if (machineOrTree instanceof Machine machine) {
      machine(place, machine);
    } else if (machineOrTree instanceof Tree tree
        && isWithin(place + "/root", tree.outline().size(), "nodes")) {
      node(place + "/root", tree.root(), 1);
    }
  }

  private boolean isWithin(String place, int count, String what) {
    if (count > DecisionBehaviour.MOST_PARTS) {
      report.accept(place, Wording.overLimit(count, what, DecisionBehaviour.MOST_PARTS));
    }
    return count <= DecisionBehaviour.MOST_PARTS;
  }

  private void machine(String place, Machine machine) {
    List<State> states = machine.states();
    if (states.isEmpty()) {
      report.accept(place + "/states", "a machine needs at least one state");
    }
    if (!isWithin(place + "/states", states.size(), "states")) {
      return;
    }
    for (int i = 0; i < states.size(); i++) {
      id(place + "/states/" + i, states.get(i).id());
    }
    if (machine.start() != null) {
      stateName(place, "start", machine.start());
    }
    for (int i = 0; i < states.size(); i++) {
      state(place + "/states/" + i, states.get(i));
    }
  }

  private void state(String place, State state) {
    checkAction.accept(place + "/do", state.action());
    if (isWithin(place + "/next", state.next().size(), "transitions from one state")) {
      for (int i = 0; i < state.next().size(); i++) {
        wholeCondition(place + "/next/" + i + "/when", state.next().get(i).when());
        stateName(place + "/next/" + i, "go", state.next().get(i).go());
      }
    }
  }

  private void id(String place, String id) {
    if (id.isBlank()) {
      report.accept(place + "/id", "an \"id\" cannot be empty");
    } else if (!ids.add(id)) {
      report.accept(place + "/id", "the id \"" + id + "\" is used twice");
    }
  }

  private void stateName(String place, String key, String id) {
    if (!ids.contains(id)) {
      report.accept(
          place + "/" + key, "\"" + key + "\" is \"" + id + "\", but no state has that id");
    }
  }

  private void node(String place, Node node, int depth) {
    String inner = place + "/" + Settings.spelling(node.type());
    if (isTooDeep(place, depth, "the tree")) {
      return;
    }
    if (!node.id().isEmpty()) {
      id(place, node.id());
    }
    if (node.type().isDecorator()) {
      amount(place, node.type() == NodeType.REPEAT ? "times" : "frames", node.count());
    }
    if (node.action() != null) {
      checkAction.accept(inner, node.action());
    } else if (node.condition() != null) {
      wholeCondition(inner, node.condition());
    }
    for (int i = 0; i < node.children().size(); i++) {
      node(node.type().isComposite() ? inner + "/" + i : inner, node.children().get(i), depth + 1);
    }
  }

  private void wholeCondition(String place, Condition condition) {
    if (isWithin(place, condition.andParts().size(), "parts in one condition")) {
      condition(place, condition, 1);
    }
  }

  private void condition(String place, Condition condition, int depth) {
    String key = condition.type().key();
    if (isTooDeep(place, depth, "the condition")) {
      return;
    }
    amount(place, key, condition.amount());
    if (condition.type().hasParts() && condition.parts().isEmpty()) {
      report.accept(place + "/" + key, "\"" + key + "\" needs at least one condition");
    }
    for (int i = 0; i < condition.parts().size(); i++) {
      condition(
          place + "/" + key + (condition.type() == ConditionType.NOT ? "" : "/" + i),
          condition.parts().get(i),
          depth + 1);
    }
  }

  private boolean isTooDeep(String place, int depth, String what) {
    if (depth > DecisionBehaviour.DEEPEST) {
      report.accept(
          place, what + " is too deep: the limit is " + DecisionBehaviour.DEEPEST + " levels");
    }
    return depth > DecisionBehaviour.DEEPEST;
  }

  private void amount(String place, String key, double amount) {
    if (amount < 0 || amount > Condition.LARGEST_AMOUNT) {
      String why = "must be from 0 to " + Condition.LARGEST_AMOUNT;
      report.accept(place + "/" + key, Wording.refused(key, amount, why));
    }
  }
}
