package org.sightline.topic.decision;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.topic.decision.controller.MachineCode;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;

/** A tank's machine or tree, lit as far as the frame has got, with a sentence under it. */
public final class DecisionDiagram {
  private static final double TITLE = 26;
  private static final double SENTENCE = 12.5;
  private static final double LINE = 16;

  private static final List<Role> STATES =
      List.of(
          DecisionRoles.FIRST_STATE,
          DecisionRoles.SECOND_STATE,
          DecisionRoles.THIRD_STATE,
          DecisionRoles.FOURTH_STATE,
          DecisionRoles.FIFTH_STATE);

  private final Tank tank;
  private final Box frame;
  private final Box body;
  private final DecisionProgress decision;
  private final List<String> sentence;
  private final boolean titled;
  private Drawing drawing;

  /** Lays out the diagram of a tank whose behaviour is a state machine or a behaviour tree. */
  public DecisionDiagram(Tank tank, DecisionProgress decision, String sentence, Box frame) {
    this.tank = tank;
    this.decision = decision;
    this.frame = frame;
    this.sentence = Lettering.wrapped(sentence, frame.width() - 12, SENTENCE);
    titled = frame.height() > 280;
    // With room to spare, the drawing holds still while the sentence changes.
    int lines = Math.max(this.sentence.size(), titled ? 4 : 0);
    body = new Box(0, titled ? TITLE + 6 : 5, frame.width(), frame.bottom() - lines * LINE - 6);
    drawing = laidOut(0);
  }

  /** Returns the tank named if it has a diagram, and otherwise the first tank that has one. */
  public static Tank subjectIn(Scenario scenario, String wanted) {
    List<Tank> machinesAndTrees =
        scenario.tanks().stream()
            .filter(tank -> tank.behaviour() instanceof DecisionBehaviour)
            .toList();
    return machinesAndTrees.stream()
        .filter(tank -> tank.id().equals(wanted))
        .findFirst()
        .orElse(machinesAndTrees.get(0));
  }

  /** Draws the diagram of a moment for an export. */
  public static Sketch of(Moment moment, Box frame, boolean asking) {
    Tank tank = subjectIn(moment.scenario(), moment.lane());
    DecisionProgress decision =
        moment.watches(tank.id()) ? DecisionProgress.soFar(moment) : DecisionProgress.NONE;
    DecisionDiagram diagram =
        new DecisionDiagram(tank, decision, asking ? "" : lastTest(tank, decision), frame);
    diagram.scroll(diagram.scrollToShow(Part.of(decision.current()), 0));
    return diagram.sketch(null, List.of(), frame);
  }

  /** Describes the condition that was tested last, with its numbers, or returns "" if none was. */
  public static String lastTest(Tank tank, DecisionProgress decision) {
    if (tank.behaviour() instanceof Machine machine && !decision.tested().isEmpty()) {
      StateChart.Tested last = decision.tested().get(decision.tested().size() - 1);
      return WhyNot.of(
          MachineCode.chartOf(machine), new Part(last.state(), last.index()), decision);
    }
    if (tank.behaviour() instanceof Tree tree) {
      Outline outline = tree.outline();
      return decision.ticked().keySet().stream()
          .filter(node -> outline.node(node).type() == NodeType.IF)
          .reduce((earlier, later) -> later)
          .map(node -> WhyNot.of(outline, node, decision))
          .orElse("");
    }
    return "";
  }

  private Drawing laidOut(double scrolled) {
    Box area = new Box(body.left(), body.top() - scrolled, body.right(), body.bottom() - scrolled);
    return tank.behaviour() instanceof Machine machine
        ? new ChartDrawing(MachineCode.chartOf(machine), DecisionDiagram::stateRole, area)
        : new TreeDrawing(((Tree) tank.behaviour()).outline(), area);
  }

  /** Returns the height of the part of the unscrolled drawing that has no room. */
  public double overflow() {
    return Math.max(0, Math.floor(drawing.bottom() - body.bottom()));
  }

  /** The least change of scrolling that brings a part into view. */
  public double scrollToShow(Part part, double scrolled) {
    Box box = drawing.boxes().get(part);
    return box == null
        ? scrolled
        : Math.min(box.top() - body.top(), Math.max(scrolled, box.bottom() + 40 - body.bottom()));
  }

  /**
   * Scrolls as near to an offset as the drawing allows, and returns that offset. Call it only once.
   */
  public double scroll(double wanted) {
    double scrolled = Math.max(0, Math.min(overflow(), wanted));
    if (scrolled > 0) {
      drawing = laidOut(scrolled);
    }
    return scrolled;
  }

  public Optional<Part> partAt(Point at) {
    return drawing.boxes().entrySet().stream()
        .filter(entry -> body.grown(3).contains(at) && entry.getValue().grown(1).contains(at))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private Optional<Box> boxOf(Part part) {
    return Optional.ofNullable(drawing.boxes().get(part));
  }

  /** Draws the diagram in a pane, which may have room for buttons below the diagram. */
  public Sketch sketch(@Nullable Part selected, List<Part> breakpoints, Box pane) {
    Sketch sketch = Sketch.blank(pane);
    sketch.box(Roles.GROUND, pane);
    drawing.draw(sketch, decision);
    for (Part part : breakpoints) {
      boxOf(part)
          .ifPresent(
              box -> sketch.disc(Roles.BREAKPOINT, new Point(box.left() + 2, box.top() + 2), 6));
    }
    Optional.ofNullable(selected)
        .flatMap(this::boxOf)
        .ifPresent(box -> sketch.box(Roles.SELECTION, box.grown(4)));
    // These cover what is scrolled out of view.
    sketch.box(Roles.GROUND, new Box(0, 0, frame.width(), body.top() - 5));
    sketch.box(Roles.GROUND, new Box(0, body.bottom() + 5, frame.width(), pane.bottom()));
    if (titled) {
      Lettering.write(
          sketch,
          new Box(0, 1, frame.width(), TITLE),
          tank.id()
              + (tank.behaviour() instanceof Machine ? ": state machine" : ": behaviour tree"),
          13,
          true);
    }
    double top = Math.min(body.bottom(), drawing.bottom() + LINE) + 4;
    for (int line = 0; line < sentence.size(); line++) {
      sketch.text(
          Roles.NODE_NAME,
          new Point(frame.centre().x(), top + LINE * (line + 0.5)),
          sentence.get(line),
          SENTENCE,
          false);
    }
    return sketch;
  }

  /** The colour of a machine's state or a tree's leaf, in its diagram and in its lane. */
  public static Role stateRole(int number) {
    return STATES.get(number % STATES.size());
  }
}
