package org.sightline.world.decision;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sightline.world.setting.Settings;

/**
 * A node of a behaviour tree, with all that is below it.
 *
 * @param id the node's name, or the empty string if it has none
 * @param memory whether a selector or sequence resumes at its running child
 * @param count a repeat's times, where 0 is for ever, or a cooldown's frames
 */
public record Node(
    NodeType type,
    String id,
    List<Node> children,
    boolean memory,
    int count,
    @Nullable Condition condition,
    @Nullable Activity action)
    implements HasActions {
  public static final int USUAL_COOLDOWN = 60;

  public static Node of(Condition condition) {
    return new Node(NodeType.IF, "", List.of(), false, 0, condition, null);
  }

  public static Node of(Activity action) {
    return new Node(NodeType.DO, "", List.of(), false, 0, null, action);
  }

  public static Node of(NodeType type, List<Node> children) {
    int count = type == NodeType.COOLDOWN ? USUAL_COOLDOWN : 0;
    return new Node(type, "", List.copyOf(children), false, count, null, null);
  }

  public Node withId(String name) {
    return new Node(type, name, children, memory, count, condition, action);
  }

  public Node withChildren(List<Node> nodes) {
    return new Node(type, id, List.copyOf(nodes), memory, count, condition, action);
  }

  public Node withMemory(boolean resumes) {
    return new Node(type, id, children, resumes, count, condition, action);
  }

  public Node withCount(int number) {
    return new Node(type, id, children, memory, number, condition, action);
  }

  @Override
  public Node withActions(UnaryOperator<Activity> change) {
    return action != null
        ? of(change.apply(action)).withId(id)
        : withChildren(children.stream().map(child -> child.withActions(change)).toList());
  }

  /** Describes the node, as in "sequence with memory" and "do wander". */
  public String kind() {
    return switch (type) {
      case SELECTOR, SEQUENCE -> Settings.spelling(type) + (memory ? " with memory" : "");
      case INVERT -> "invert";
      case REPEAT -> count == 0 ? "repeat for ever" : "repeat × " + count;
      case COOLDOWN -> "cooldown " + count;
      case IF -> "if " + requireNonNull(condition).text();
      case DO -> "do " + Settings.spelling(requireNonNull(action).type());
    };
  }

  /** Returns the name that sentences and events give the node. */
  public String name() {
    if (!id.isEmpty()) {
      return id;
    }
    return action != null
        ? Settings.spelling(action.type())
        : condition != null ? "“" + kind() + "”" : "the " + Settings.spelling(type);
  }
}
