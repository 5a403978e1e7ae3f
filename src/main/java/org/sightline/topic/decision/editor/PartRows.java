package org.sightline.topic.decision.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.session.document.SelectedPart;
import org.sightline.world.Item;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.State;
import org.sightline.world.decision.Tree;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** One state, transition or node of a tank's machine or tree, as rows of the Properties tab. */
record PartRows(Tank tank, Part part) implements SelectedPart.Rows {
  private static final Key STATE_NAME =
      row(
          "id",
          ValueType.Basic.TEXT,
          "Name",
          "What the diagram, the lane and the steps call it.",
          "",
          "");
  private static final Key NODE_NAME =
      row("id", STATE_NAME.type(), "Name", STATE_NAME.help(), "", "none");
  private static final Key DO =
      row(
          "do",
          new ValueType.AnyBehaviour(Activity.class),
          "Do",
          "What the tank does here.",
          "",
          "");
  private static final Key TO_POINT =
      row(
          "toPoint",
          ValueType.Basic.FLAG,
          "To a point",
          "Goes to a point in place of a player: at first, where the tank starts.",
          "",
          "");
  private static final Key KIND =
      row(
          "kind",
          new ValueType.Named(List.of(NodeType.SELECTOR, NodeType.SEQUENCE)),
          "Kind",
          "A selector ticks its children until one does not fail, and a sequence until one does not"
              + " succeed.",
          "",
          "");
  private static final Key MEMORY =
      row(
          "memory",
          ValueType.Basic.FLAG,
          "Memory",
          "Resumes at its running child, and does not tick the earlier ones again.",
          "",
          "");
  private static final Key TIMES =
      row(
          "times",
          ValueType.Basic.WHOLE_NUMBER,
          "Times",
          "How often its child must succeed; 0 is for ever.",
          "",
          "");
  private static final Key FRAMES =
      row(
          "frames",
          ValueType.Basic.WHOLE_NUMBER,
          "Frames",
          "How long it fails for, once its child has run.",
          "frames",
          "");

  static Key row(
      String name, ValueType type, String label, String help, String unit, String absent) {
    return new Key(
        name, type, label, help, unit, 0, Condition.LARGEST_AMOUNT, List.of(), absent, false, null);
  }

  @Override
  public Item item() {
    return tank;
  }

  @Override
  public String heading() {
    if (tank.behaviour() instanceof Machine machine) {
      State state = machine.states().get(part.number());
      return part.isTransition()
          ? "The transition from " + state.id() + " to " + state.next().get(part.transition()).go()
          : "The state " + state.id();
    }
    return "The " + Settings.spelling(node().type()) + " node";
  }

  /**
   * Returns the part as a node. A state is treated as an action node, and a transition as a
   * condition node.
   */
  private Node node() {
    if (tank.behaviour() instanceof Machine machine) {
      State state = machine.states().get(part.number());
      return part.isTransition()
          ? Node.of(state.next().get(part.transition()).when())
          : Node.of(state.action()).withId(state.id());
    }
    return ((Tree) tank.behaviour()).outline().node(part.number());
  }

  @Override
  public RecordType<?> recordType() {
    Node node = node();
    List<Key> rows = new ArrayList<>();
    if (!part.isTransition()) {
      rows.add(tank.behaviour() instanceof Machine ? STATE_NAME : NODE_NAME);
    }
    rows.addAll(
        switch (node.type()) {
          case SELECTOR, SEQUENCE -> List.of(KIND, MEMORY);
          case INVERT -> List.of();
          case REPEAT -> List.of(TIMES);
          case COOLDOWN -> List.of(FRAMES);
          case IF -> conditionRows().keys();
          case DO -> node.action() instanceof Chase ? List.of(DO, TO_POINT) : List.of(DO);
        });
    return new RecordType<>("Part", () -> this, rows);
  }

  @Override
  public @Nullable Object valueOf(Key row) {
    Node node = node();
    return switch (row.name()) {
      case "id" -> node.id().isEmpty() ? null : node.id();
      case "do" -> node.action();
      case "toPoint" -> node.action() instanceof Chase chase && chase.goal() != null;
      case "kind" -> node.type();
      case "memory" -> node.memory();
      case "times", "frames" -> node.count();
      default -> conditionRows().valueOf(row);
    };
  }

  @Override
  public PartRows withValue(Key row, @Nullable Object value) {
    Node old = node();
    boolean on = Objects.equals(value, true);
    Node node =
        switch (row.name()) {
          case "id" -> old.withId(Objects.toString(value, ""));
          case "do" -> Node.of((Activity) requireNonNull(value)).withId(old.id());
          case "toPoint" ->
              old.withActions(
                  action ->
                      on ? ((Chase) action).aimedAt(tank.at()) : ((Chase) action).withGoal(null));
          case "kind" ->
              Node.of((NodeType) requireNonNull(value), old.children())
                  .withId(old.id())
                  .withMemory(old.memory());
          case "memory" -> old.withMemory(on);
          case "times", "frames" -> old.withCount((Integer) requireNonNull(value));
          default -> Node.of(conditionRows().withValue(row, value)).withId(old.id());
        };
    return new PartRows(tank.withBehaviour(with(node)), part);
  }

  private ConditionRows conditionRows() {
    return new ConditionRows(requireNonNull(node().condition()));
  }

  private DecisionBehaviour with(Node node) {
    if (!(tank.behaviour() instanceof Machine machine)) {
      return TreeEdits.replaced((Tree) tank.behaviour(), part.number(), node);
    }
    return node.condition() != null
        ? MachineEdits.withCondition(machine, part, node.condition())
        : MachineEdits.renamed(
            MachineEdits.withAction(machine, part.number(), requireNonNull(node.action())),
            part.number(),
            node.id());
  }
}
