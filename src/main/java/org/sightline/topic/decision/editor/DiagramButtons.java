package org.sightline.topic.decision.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sightline.session.block.Control;
import org.sightline.session.document.Edits;
import org.sightline.world.Tank;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;
import org.sightline.world.setting.Settings;

/**
 * The buttons that edit a diagram. They are always the same ones, so that none moves under the
 * pointer.
 */
record DiagramButtons(Edits edits, Tank tank) {
  private static final List<NodeType> ADDED =
      List.of(
          NodeType.IF,
          NodeType.DO,
          NodeType.SEQUENCE,
          NodeType.SELECTOR,
          NodeType.INVERT,
          NodeType.REPEAT,
          NodeType.COOLDOWN);

  /** {@code beginLink} asks for the state that a transition is to lead to. */
  List<Control.Button> all(@Nullable Part part, Runnable beginLink) {
    if (tank.behaviour() instanceof Machine machine) {
      return forMachine(machine, part, beginLink);
    }
    return part == null ? List.of() : forTree((Tree) tank.behaviour(), part);
  }

  void apply(String name, Edited edited) {
    if (edits.apply(name, edits.scenario().with(tank.withBehaviour(edited.machineOrTree())))) {
      edits.select(tank);
      edits
          .selection()
          .part()
          .set(Optional.ofNullable(edited.selected()).map(DiagramPart::new).orElse(null));
    }
  }

  Control.Button delete(Part part) {
    if (tank.behaviour() instanceof Machine machine) {
      return button(
              "delete",
              "Delete",
              part.isTransition() ? "delete transition" : "delete state",
              () -> MachineEdits.delete(machine, part))
          .enabledIf(part.isTransition() || machine.states().size() > 1);
    }
    Tree tree = (Tree) tank.behaviour();
    return button("delete", "Delete", "delete node", () -> TreeEdits.delete(tree, part.number()))
        .enabledIf(TreeEdits.canDelete(tree.outline(), part.number()));
  }

  private List<Control.Button> forMachine(
      Machine machine, @Nullable Part part, Runnable beginLink) {
    Part own = part == null ? Part.of(0) : part;
    boolean isState = part != null && !part.isTransition();
    String id = machine.states().get(own.number()).id();
    return List.of(
        button("add-state", "+ state", "add state", () -> MachineEdits.addState(machine)),
        Control.button("diagram-add-transition", "+ transition", beginLink).enabledIf(isState),
        button(
                "start-here",
                "Start here",
                "change the start state",
                () -> new Edited(machine.withStart(id), own))
            .enabledIf(isState && own.number() != machine.startNumber()),
        Control.button("diagram-lead-to", "Lead to…", beginLink).enabledIf(own.isTransition()),
        button(
                "test-earlier",
                "Test earlier",
                "move transition",
                () -> MachineEdits.testEarlier(machine, own))
            .enabledIf(own.transition() > 0),
        part == null ? delete(own).enabledIf(false) : delete(own));
  }

  private List<Control.Button> forTree(Tree tree, Part part) {
    int node = part.number();
    Outline outline = tree.outline();
    List<Control.Button> buttons = new ArrayList<>();
    for (NodeType type : ADDED) {
      String kind = Settings.spelling(type);
      buttons.add(
          button("add-" + kind, "+ " + kind, "add node", () -> TreeEdits.add(tree, node, type)));
    }
    buttons.addAll(
        List.of(
            button("move-up", "Move up", "move node", () -> TreeEdits.move(tree, node, -1))
                .enabledIf(TreeEdits.canMove(outline, node, -1)),
            button("move-down", "Move down", "move node", () -> TreeEdits.move(tree, node, 1))
                .enabledIf(TreeEdits.canMove(outline, node, 1)),
            button("move-in", "Move in", "move node", () -> TreeEdits.moveIn(tree, node))
                .enabledIf(TreeEdits.compositeBeside(outline, node).isPresent()),
            button("move-out", "Move out", "move node", () -> TreeEdits.moveOut(tree, node))
                .enabledIf(TreeEdits.canMoveOut(outline, node)),
            delete(part)));
    return buttons;
  }

  /** Makes a button for one edit, which the Undo menu calls {@code name}. */
  private Control.Button button(String id, String label, String name, Supplier<Edited> edit) {
    return Control.button("diagram-" + id, label, () -> apply(name, edit.get()));
  }
}
