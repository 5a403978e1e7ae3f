package org.sightline.topic.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sightline.session.document.Edits;
import org.sightline.topic.decision.editor.Edited;
import org.sightline.topic.decision.editor.MachineEdits;
import org.sightline.topic.decision.editor.TreeEdits;
import org.sightline.world.Tank;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;
import org.sightline.world.setting.Settings;

/** The buttons under a diagram: always the same ones, so that none moves under the pointer. */
final class DiagramButtons {
  static final String DELETE = "Delete";

  record Button(String label, boolean enabled, Runnable press) {}

  private final Edits edits;
  private final Tank tank;
  private final List<Button> buttons = new ArrayList<>();

  private DiagramButtons(Edits edits, Tank tank) {
    this.edits = edits;
    this.tank = tank;
  }

  /** The editing buttons. The last argument asks for the state that a transition is to lead to. */
  static List<Button> of(Edits edits, Tank tank, @Nullable Part part, Runnable beginLink) {
    DiagramButtons row = new DiagramButtons(edits, tank);
    if (tank.behaviour() instanceof Machine machine) {
      row.machine(machine, part, beginLink);
    } else if (tank.behaviour() instanceof Tree tree && part != null) {
      row.tree(tree, part.number());
    }
    return row.buttons;
  }

  static void apply(Edits edits, Tank tank, String name, Edited edited) {
    if (edits.apply(name, edits.scenario().with(tank.withBehaviour(edited.decider())))) {
      edits.select(tank);
      edits.selection().part().set(edited.selected());
    }
  }

  private void machine(Machine machine, @Nullable Part part, Runnable beginLink) {
    Part own = part == null ? Part.of(0) : part;
    boolean state = part != null && !part.isTransition();
    String id = machine.states().get(own.number()).id();
    add("+ state", true, "add state", () -> MachineEdits.addState(machine));
    buttons.add(new Button("+ transition", state, beginLink));
    add(
        "Start here",
        state && own.number() != machine.startNumber(),
        "change the start state",
        () -> new Edited(machine.withStart(id), own));
    buttons.add(new Button("Lead to…", own.isTransition(), beginLink));
    add(
        "Test earlier",
        own.transition() > 0,
        "move transition",
        () -> MachineEdits.testEarlier(machine, own));
    add(
        DELETE,
        own.isTransition() || (state && machine.states().size() > 1),
        own.isTransition() ? "delete transition" : "delete state",
        () -> MachineEdits.delete(machine, own));
  }

  private void tree(Tree tree, int node) {
    for (NodeType type :
        List.of(
            NodeType.IF,
            NodeType.DO,
            NodeType.SEQUENCE,
            NodeType.SELECTOR,
            NodeType.INVERT,
            NodeType.REPEAT,
            NodeType.COOLDOWN)) {
      add("+ " + Settings.spelling(type), true, "add node", () -> TreeEdits.add(tree, node, type));
    }
    Outline outline = tree.outline();
    add(
        "Move up",
        TreeEdits.canMove(outline, node, -1),
        "move node",
        () -> TreeEdits.move(tree, node, -1));
    add(
        "Move down",
        TreeEdits.canMove(outline, node, 1),
        "move node",
        () -> TreeEdits.move(tree, node, 1));
    add(
        "Move in",
        TreeEdits.compositeBeside(outline, node).isPresent(),
        "move node",
        () -> TreeEdits.moveIn(tree, node));
    add(
        "Move out",
        TreeEdits.canMoveOut(outline, node),
        "move node",
        () -> TreeEdits.moveOut(tree, node));
    add(
        DELETE,
        TreeEdits.canDelete(outline, node),
        "delete node",
        () -> TreeEdits.delete(tree, node));
  }

  private void add(String label, boolean enabled, String name, Supplier<Edited> edit) {
    buttons.add(new Button(label, enabled, () -> apply(edits, tank, name, edit.get())));
  }
}
