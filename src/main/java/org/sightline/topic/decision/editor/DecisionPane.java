package org.sightline.topic.decision.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.Session;
import org.sightline.session.block.Control;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Edits;
import org.sightline.session.observe.Observable;
import org.sightline.session.view.DiagramPane;
import org.sightline.session.view.MapView;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.topic.decision.DecisionDiagram;
import org.sightline.topic.decision.DecisionProgress;
import org.sightline.topic.decision.WhyNot;
import org.sightline.topic.decision.controller.DecisionController;
import org.sightline.topic.decision.controller.MachineCode;
import org.sightline.world.Tank;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;

/**
 * A machine or tree beside the map. A click on a part selects it, which says why it did or did not
 * run, and offers the buttons that edit it.
 */
public final class DecisionPane implements DiagramPane {
  private static final double BUTTON = 26;

  /**
   * A pane this tall keeps its title above any rows of buttons, so the menu of parts fits beside
   * the title.
   */
  private static final double TALL = 410;

  private static final double PICKER = 66;
  private static final double GAP = 4;
  private static final double LABEL = 12;

  private final Edits edits;
  private final Debugger debugger;
  private final MapView view;
  private final Observable<String> question;
  private final List<Placed> controls = new ArrayList<>();
  private @Nullable DecisionDiagram shown;

  /** Whether the next click picks where a new transition from the selected state leads. */
  private boolean linking;

  private double scrolled;
  private boolean overflows;
  private Part followed = Part.of(-1);

  public DecisionPane(Session session) {
    edits = session.edits();
    debugger = session.debugger();
    view = session.view();
    question = session.quiz().prompt();
    edits.selection().part().onChange(() -> setLinking(false));
    debugger.breakpoints().onChange(view::redraw);
  }

  private void setLinking(boolean on) {
    linking = on;
    view.redraw();
  }

  private Tank tank() {
    return DecisionDiagram.subjectIn(
        edits.scenario(),
        edits.selected().orElse(null) instanceof Tank tank
                && tank.behaviour() instanceof DecisionBehaviour
            ? tank.id()
            : debugger.moment().lane());
  }

  private @Nullable Part selectedIn(Tank tank) {
    Part part =
        edits.selection().part().get() instanceof DiagramPart selected ? selected.part() : null;
    return part != null
            && tank.id().equals(edits.selection().item().get())
            && part.isIn(tank.behaviour())
        ? part
        : null;
  }

  /** The tank's controller, if the moment is of this tank as it now is, and not an edit behind. */
  private Optional<DecisionController> running(Tank tank) {
    Moment moment = debugger.moment();
    return moment.watches(tank.id())
            && moment.tankState(moment.watched()).controller()
                instanceof DecisionController machineOrTree
            && machineOrTree.settings().equals(tank.behaviour())
        ? Optional.of(machineOrTree)
        : Optional.empty();
  }

  @Override
  public Sketch sketch(Box frame, double smallestType) {
    Tank tank = tank();
    Part part = selectedIn(tank);
    DecisionProgress decision =
        running(tank).isPresent()
            ? DecisionProgress.soFar(debugger.moment())
            : DecisionProgress.NONE;
    boolean sparing = smallestType > 0 && part == null;
    List<Control> row =
        new ArrayList<>(buttonsFor(tank, part, sparing || frame.width() >= SideDiagram.ROOMY));
    if (sparing) {
      // A phone has no room to keep places for disabled buttons, or a row for the menu alone.
      row.removeIf(control -> control instanceof Control.Button button && !button.enabled());
    }
    boolean picks =
        question.get().isEmpty() && !(sparing && row.isEmpty() && frame.height() < frame.width());
    boolean picksInCorner = picks && frame.height() >= TALL && frame.width() >= SideDiagram.ROOMY;
    if (picks && !picksInCorner) {
      row.add(0, picker(tank));
    }
    double top = layOut(row, part != null, frame);
    DecisionDiagram diagram =
        new DecisionDiagram(
            tank, decision, sentence(tank, part, decision), new Box(0, 0, frame.width(), top));
    shown = diagram;
    if (overflows != diagram.overflow() > 0) {
      overflows = !overflows;
      view.redraw();
    }
    Part focus = part != null ? part : Part.of(decision.current());
    scrolled =
        diagram.scroll(focus.equals(followed) ? scrolled : diagram.scrollToShow(focus, scrolled));
    followed = focus;
    if (picksInCorner) {
      controls.add(
          0,
          new Placed(
              picker(tank), new Box(frame.right() - PICKER - GAP, 2, frame.right() - GAP, BUTTON)));
    }
    return diagram.sketch(part, breakpointsIn(tank), frame);
  }

  @Override
  public List<Placed> controls() {
    return controls;
  }

  /** A menu of the diagram's parts, which does for a keyboard what a click on the diagram does. */
  private Control picker(Tank tank) {
    List<Control.Choice> choices = new ArrayList<>();
    PartNames.of(tank.behaviour())
        .forEach(
            (part, name) -> {
              if (!linking || !part.isTransition()) {
                choices.add(new Control.Choice(name, () -> pick(part)));
              }
            });
    return new Control.Menu("diagram-pick", "Pick", choices);
  }

  private String sentence(Tank tank, @Nullable Part part, DecisionProgress decision) {
    if (linking) {
      return "Now pick the state that the transition leads to.";
    }
    if (!question.get().isEmpty()) {
      return "";
    }
    boolean begun = running(tank).isPresent() && debugger.moment().frame() > 0;
    if (part == null) {
      String tested = DecisionDiagram.lastTest(tank, decision);
      return !tested.isEmpty()
          ? tested
          : "Pick a "
              + (tank.behaviour() instanceof Machine ? "state" : "node")
              + " to edit it, or to ask why it does not run.";
    }
    if (tank.behaviour() instanceof Tree tree) {
      return begun
          ? WhyNot.of(tree.outline(), part.number(), DecisionProgress.ofFrame(debugger.moment()))
          : StringUtils.capitalize(tree.outline().node(part.number()).kind())
              + ". "
              + tree.outline().node(part.number()).type().help()
              + " Step on to see whether it runs.";
    }
    return begun
        ? WhyNot.of(
            MachineCode.chartOf((Machine) tank.behaviour()),
            part,
            DecisionProgress.ofFrame(debugger.moment()))
        : part.isTransition()
            ? "Set its condition in Properties. Step on to see it tested."
            : "Set its name and what it does in Properties. Step on to see whether it runs.";
  }

  private List<Control.Button> buttonsFor(Tank tank, @Nullable Part part, boolean haveRoom) {
    List<Control.Button> all = new ArrayList<>();
    if (linking) {
      all.add(Control.button("diagram-cancel", "Cancel", () -> setLinking(false)));
    } else if (question.get().isEmpty() && (part != null || haveRoom)) {
      all.addAll(new DiagramButtons(edits, tank).all(part, () -> setLinking(true)));
      if (!all.isEmpty()) {
        all.add(
            Control.button(
                    "diagram-breakpoint",
                    "Breakpoint",
                    () -> toggleBreakpoint(tank, requireNonNull(part)))
                .enabledIf(part != null && !part.isTransition()));
        all.add(Control.button("diagram-done", "Done", () -> pick(null)).enabledIf(part != null));
      }
    }
    if (overflows) {
      all.add(Control.button("diagram-up", "▲", () -> scrollBy(-80)).withHelp("Scroll up"));
      all.add(Control.button("diagram-down", "▼", () -> scrollBy(80)).withHelp("Scroll down"));
    }
    return all;
  }

  @Override
  public boolean isBeingEdited() {
    return selectedIn(tank()) != null;
  }

  private void scrollBy(double pixels) {
    scrolled += pixels;
    view.redraw();
  }

  private void toggleBreakpoint(Tank tank, Part part) {
    running(tank)
        .ifPresent(
            machineOrTree ->
                debugger
                    .breakpoints()
                    .set(
                        debugger.breakpoints().get().toggled(rowOf(machineOrTree, part.number()))));
    if (breakpointsIn(tank).contains(part)) {
      edits.say("Next breakpoint, which is » or the key N, now stops there. Play does not.");
    }
  }

  private List<Part> breakpointsIn(Tank tank) {
    Set<Breakpoints.Row> rows = debugger.breakpoints().get().rows();
    DecisionController machineOrTree = rows.isEmpty() ? null : running(tank).orElse(null);
    int parts =
        tank.behaviour() instanceof Machine machine
            ? machine.states().size()
            : ((Tree) tank.behaviour()).outline().size();
    return IntStream.range(0, parts)
        .filter(number -> machineOrTree != null && rows.contains(rowOf(machineOrTree, number)))
        .mapToObj(Part::of)
        .toList();
  }

  private Breakpoints.Row rowOf(DecisionController machineOrTree, int number) {
    return debugger
        .breakpoints()
        .get()
        .rowOf(machineOrTree.listing(), machineOrTree.stopAt(number).row());
  }

  /**
   * Sets the buttons in rows at the foot of the pane, and returns where the rows begin. With
   * nothing selected, a disabled button keeps its place but is not shown.
   */
  private double layOut(List<Control> all, boolean selected, Box frame) {
    List<Placed> fromTop = new ArrayList<>();
    Point at = new Point(GAP, 0);
    for (Control control : all) {
      double width =
          control instanceof Control.Menu
              ? PICKER
              : Math.max(32, Lettering.widthOf(control.label(), LABEL) + 12);
      if (at.x() > GAP && at.x() + width > frame.width() - GAP) {
        at = new Point(GAP, at.y() + BUTTON + GAP);
      }
      if (selected || !(control instanceof Control.Button button) || button.enabled()) {
        fromTop.add(new Placed(control, Box.between(at, at.plus(width, BUTTON))));
      }
      at = at.plus(width + GAP, 0);
    }
    double top = frame.bottom() - (all.isEmpty() ? 0 : at.y() + BUTTON + GAP);
    controls.clear();
    fromTop.forEach(placed -> controls.add(placed.movedBy(new Point(0, top))));
    return top;
  }

  @Override
  public void click(Point at) {
    if (shown != null && question.get().isEmpty()) {
      pick(shown.partAt(at).orElse(null));
    }
  }

  private void pick(@Nullable Part picked) {
    Tank tank = tank();
    Part from = selectedIn(tank);
    if (linking && picked != null && from != null && tank.behaviour() instanceof Machine machine) {
      new DiagramButtons(edits, tank)
          .apply(
              from.isTransition() ? "change transition" : "add transition",
              from.isTransition()
                  ? MachineEdits.leadTo(machine, from, picked.number())
                  : MachineEdits.addTransition(machine, from.number(), picked.number()));
    } else {
      if (picked != null) {
        edits.select(tank);
      }
      edits.selection().part().set(picked == null ? null : new DiagramPart(picked));
    }
    setLinking(false);
  }
}
