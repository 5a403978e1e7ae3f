package org.sightline.topic.guard;

import java.util.List;
import java.util.stream.Collectors;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.scene.Sketch;
import org.sightline.session.block.Block;
import org.sightline.session.block.Diagram;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.topic.decision.ChartDrawing;
import org.sightline.topic.decision.DecisionProgress;
import org.sightline.topic.decision.WhyNot;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.decision.Part;
import org.sightline.world.setting.Settings;

/** The watched guard's state, as a diagram and in words. */
record GuardPanel(Debugger debugger) implements Panel {
  private static final double HEIGHT = 250;

  @Override
  public Name name() {
    return new Name("guard", "Guard");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.MAIN.onlyIf(
        scenario.tanks().stream().anyMatch(tank -> tank.behaviour() instanceof Guard));
  }

  @Override
  public List<Block> blocks() {
    Moment moment = debugger.moment();
    Guarding guard =
        moment.watched() < 0 ? null : GuardOverlay.guardAt(moment, moment.watched()).orElse(null);
    if (guard == null) {
      return List.of(
          Block.text("Click a guard, or its lane, to see its states.").withId("guard-status"));
    }
    // The text changes its length at every step, and must not move the diagram.
    return List.of(
        new Diagram(
            "guard-chart", "The guard's states", HEIGHT, frame -> chart(moment, guard, frame)),
        Block.text(describe(moment.lane(), guard) + whyNot(moment, guard)).withId("guard-status"));
  }

  private static List<Mark> chart(Moment moment, Guarding guard, Box frame) {
    Sketch sketch = Sketch.blank(frame);
    new ChartDrawing(
            guard.chart(), state -> GuardOverlay.band(GuardState.numbered(state)), frame.grown(-4))
        .draw(sketch, decision(moment, guard));
    return sketch.marks();
  }

  private static DecisionProgress decision(Moment moment, Guarding guard) {
    DecisionProgress soFar = DecisionProgress.soFar(moment);
    return new DecisionProgress(soFar.from(), guard.current(), soFar.tested(), soFar.ticked());
  }

  /** Returns a line for each transition that was tested in this frame and did not hold. */
  private static String whyNot(Moment moment, Guarding guard) {
    DecisionProgress decision = DecisionProgress.soFar(moment);
    StateChart<?> chart = guard.chart();
    return decision.tested().stream()
        .filter(test -> !test.finding().holds())
        .map(test -> chart.states().get(test.state()).next().get(test.index()).to())
        .map(state -> "\n" + WhyNot.of(chart, Part.of(state), decision))
        .collect(Collectors.joining());
  }

  private static String describe(String id, Guarding guard) {
    Guarding.Change change = guard.change();
    Guarding.Alert alert = guard.alert();
    String since = change.frame() == 0 ? "from the start" : "since frame " + change.frame();
    String text =
        id + " has been " + Settings.spelling(change.to()).replace('-', ' ') + " " + since + ".";
    if (alert != null) {
      text += "\n" + alert.by() + " raised the alert in frame " + alert.frame() + ".";
    }
    if (alert != null && alert.unseen() > 0) {
      text +=
          "\nIt calms down in "
              + Narration.count((long) guard.settings().forgetAfter() - alert.unseen(), "frame")
              + ".";
    }
    return text;
  }
}
