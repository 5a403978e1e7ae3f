package org.sightline.topic.decision;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.decision.controller.DecisionController;
import org.sightline.world.Tank;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.State;
import org.sightline.world.decision.Tree;

/** Asks which state a machine will be in, or which leaf of a tree will act, in two seconds. */
public record WhichState(
    LanePosition asked,
    LanePosition answered,
    String prompt,
    List<String> names,
    int right,
    String reason)
    implements Prediction {
  private static final int FRAMES = 2 * Simulator.FRAMES_A_SECOND;
  private static final int MOST_OPTIONS = 5;

  /** Returns the question to ask at the end of the moment's frame. */
  static Optional<Prediction> after(Debuggee run, Moment from, @Nullable String lane) {
    if (!(from.tankState(from.watched()).controller()
        instanceof DecisionController machineOrTree)) {
      return Optional.empty();
    }
    Moment end = run.at(Position.endOf(from.frame() + FRAMES), lane);
    String answer = ((DecisionController) end.tankState(from.watched()).controller()).currentName();
    List<String> all = namesIn(machineOrTree.settings());
    if (all.size() < 2 || !all.contains(answer) || end.frame() == from.frame()) {
      return Optional.empty();
    }
    int first = Math.max(0, all.indexOf(answer) / MOST_OPTIONS * MOST_OPTIONS);
    List<String> names =
        all.stream()
            .skip(Math.min(first, Math.max(0, all.size() - MOST_OPTIONS)))
            .limit(MOST_OPTIONS)
            .toList();
    Moment change = lastChange(run, from, end, lane);
    Tank tank = from.tank().orElseThrow();
    Moment shown = change == null ? end : change;
    String which =
        machineOrTree.settings() instanceof Machine
            ? "Which state will " + tank.id() + " be in"
            : "Which leaf of " + tank.id() + "'s tree will act";
    String outcome =
        change == null
            ? "It stays in " + answer
            : "It enters " + answer + " in frame " + change.frame();
    return Optional.of(
        new WhichState(
            new LanePosition(Position.endOf(from.frame()), lane),
            shown.lanePosition(),
            which + " two seconds from now, in frame " + (from.frame() + FRAMES) + "?",
            names,
            names.indexOf(answer),
            (outcome + ". " + DecisionDiagram.lastTest(tank, DecisionProgress.ofFrame(shown)))
                .strip()));
  }

  private static @Nullable Moment lastChange(
      Debuggee run, Moment from, Moment end, @Nullable String lane) {
    return run.overview().lanes().get(from.watched()).events().stream()
        .filter(
            event ->
                event.type() == EventType.ENTERED
                    && event.frame() > from.frame()
                    && event.frame() <= end.frame())
        .reduce((earlier, later) -> later)
        .map(event -> run.at(Position.endOf(event.frame()), lane))
        .orElse(null);
  }

  private static List<String> namesIn(DecisionBehaviour settings) {
    return settings instanceof Machine machine
        ? machine.states().stream().map(State::id).toList()
        : ((Tree) settings)
            .outline().nodes().stream()
                .filter(node -> node.action() != null)
                .map(Node::name)
                .distinct()
                .toList();
  }

  @Override
  public List<Option> options() {
    return Option.listed(names);
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.onChoice(this, answer.option() == right, reason);
  }

  @Override
  public Answer solution() {
    return Answer.of(right);
  }
}
