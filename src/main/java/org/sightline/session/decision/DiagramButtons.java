package org.sightline.session.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sightline.edit.decision.Edited;
import org.sightline.edit.decision.MachineEdits;
import org.sightline.edit.decision.TreeEdits;
import org.sightline.session.document.Edits;
import org.sightline.world.Tank;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;
import org.sightline.world.setting.Settings;

/** The buttons under a diagram: those that suit the part that is selected. */
final class DiagramButtons {
  static final String DELETE = "Delete";

  record Button(String label, Runnable press) {}

  private final Edits edits;
  private final Tank tank;
  private final List<Button> buttons = new ArrayList<>();

  private DiagramButtons(Edits edits, Tank tank) {
    this.edits = edits;
    this.tank = tank;
  }

  /** The editing buttons. The last argument begins a transition from the selected state. */
  static List<Button> of(Edits edits, Tank tank, @Nullable Part part, Runnable beginTransition) {
    DiagramButtons row = new DiagramButtons(edits, tank);
    if (tank.behaviour() instanceof Machine machine) {
      row.machine(machine, part, beginTransition);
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

  private void machine(Machine machine, @Nullable Part part, Runnable beginTransition) {
    add("+ state", "add state", () -> MachineEdits.addState(machine));
    if (part == null) {
      return;
    }
    if (!part.isTransition()) {
      buttons.add(new Button("+ transition", beginTransition));
      if (part.number() != machine.startNumber()) {
        String id = machine.states().get(part.number()).id();
        add("Start here", "change the start state", () -> new Edited(machine.withStart(id), part));
      }
    } else if (part.transition() > 0) {
      add("Test earlier", "move transition", () -> MachineEdits.testEarlier(machine, part));
    }
    if (part.isTransition() || machine.states().size() > 1) {
      add(
          DELETE,
          part.isTransition() ? "delete transition" : "delete state",
          () -> MachineEdits.delete(machine, part));
    }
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
      add("+ " + Settings.spelling(type), "add node", () -> TreeEdits.add(tree, node, type));
    }
    Outline outline = tree.outline();
    if (TreeEdits.canMove(outline, node, -1)) {
      add("Move up", "move node", () -> TreeEdits.move(tree, node, -1));
    }
    if (TreeEdits.canMove(outline, node, 1)) {
      add("Move down", "move node", () -> TreeEdits.move(tree, node, 1));
    }
    if (TreeEdits.canDelete(outline, node)) {
      add(DELETE, "delete node", () -> TreeEdits.delete(tree, node));
    }
  }

  private void add(String label, String name, Supplier<Edited> edit) {
    buttons.add(new Button(label, () -> apply(edits, tank, name, edit.get())));
  }
}
