package org.sightline.topic.decision;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.topic.decision.controller.Charted;
import org.sightline.topic.decision.controller.DecisionController;
import org.sightline.topic.decision.controller.Finding;
import org.sightline.topic.decision.controller.Outcome;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.topic.decision.controller.Ticked;
import org.sightline.world.decision.Part;

/**
 * How far a tank has got with deciding, at one moment.
 *
 * @param from the state or leaf that it was in when the frame began; -1 for none
 * @param current the one that it is in by now
 * @param tested the transitions tested so far in this frame
 * @param ticked the last word so far on each node that this frame has reached
 */
public record DecisionProgress(
    int from, int current, List<StateChart.Tested> tested, Map<Integer, Ticked> ticked) {
  public static final DecisionProgress NONE = new DecisionProgress(-1, -1, List.of(), Map.of());

  /** Of the watched tank, up to the step shown. */
  public static DecisionProgress soFar(Moment moment) {
    return upTo(moment, moment.index());
  }

  /** Of the watched tank, in the whole of the frame shown. */
  public static DecisionProgress ofFrame(Moment moment) {
    return upTo(moment, Position.LAST);
  }

  private static DecisionProgress upTo(Moment moment, int step) {
    FrameRecord frame = moment.frameRecord();
    List<StateChart.Tested> tested = frame.trace().notedUpTo(step, StateChart.Tested.class);
    Map<Integer, Ticked> ticked = new LinkedHashMap<>();
    frame.trace().notedUpTo(step, Ticked.class).forEach(note -> ticked.put(note.node(), note));
    int from = currentOf(frame.before().tanks().get(moment.watched()).controller());
    boolean changed =
        step >= moment.steps() - 1 || tested.stream().anyMatch(test -> test.finding().holds());
    return new DecisionProgress(
        from,
        changed ? currentOf(frame.after().tanks().get(moment.watched()).controller()) : from,
        tested,
        ticked);
  }

  private static int currentOf(Controller controller) {
    return controller instanceof Charted charted
        ? charted.current()
        : controller instanceof DecisionController machineOrTree ? machineOrTree.current() : -1;
  }

  public Optional<Finding> findingOf(Part transition) {
    return tested.stream()
        .filter(
            test -> test.state() == transition.number() && test.index() == transition.transition())
        .map(StateChart.Tested::finding)
        .findFirst();
  }

  public Optional<Outcome> outcomeOf(int node) {
    return Optional.ofNullable(ticked.get(node)).map(Ticked::outcome);
  }

  /** Whether the tick has reached a node. */
  public boolean reached(int node) {
    return ticked.containsKey(node) && !outcomeOf(node).equals(Optional.of(Outcome.INTERRUPTED));
  }
}
