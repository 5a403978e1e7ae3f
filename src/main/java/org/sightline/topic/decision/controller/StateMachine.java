package org.sightline.topic.decision.controller;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.State;
import org.sightline.world.setting.Settings;

/**
 * {@code machine}: takes the current state's first transition that holds, and then runs the
 * behaviour of the state that it is in.
 *
 * @param action the controller of the state's behaviour; null until the first frame
 * @param framesToWait see {@link Awareness#framesToWait}
 */
public record StateMachine(
    MachineCode code,
    int current,
    int since,
    @Nullable Controller action,
    Awareness awareness,
    int framesToWait)
    implements DecisionController, Charted {

  public static StateMachine of(Machine settings) {
    return new StateMachine(
        new MachineCode(settings), settings.startNumber(), 0, null, Awareness.START, 0);
  }

  @Override
  public Optional<GuardSenses> senses() {
    return code.senses();
  }

  @Override
  public Controller update(AgentContext context) {
    StateMachine now =
        new StateMachine(code, current, since, action, awareness.next(context), framesToWait);
    if (action == null) {
      now = now.enter(context, current);
    }
    Optional<StateChart.Transition<Condition>> taken = now.firstThatHolds(context);
    if (taken.isPresent()) {
      now = now.enter(context, taken.get().to());
    }
    return now.act(context);
  }

  private Optional<StateChart.Transition<Condition>> firstThatHolds(AgentContext context) {
    List<MachineCode.TransitionLines> lines = code.of(current).next();
    return chart()
        .firstThatHolds(
            current,
            (transition, index) ->
                new ConditionTest(
                        context,
                        settings(),
                        awareness,
                        context.frame() - since,
                        currentName(),
                        (part, finding) ->
                            context.step(
                                lines.get(index).part(),
                                Narration.lazily(part::text),
                                finding.holds() ? "holds" : "does not hold",
                                finding.reason()))
                    .of(transition.test()),
            tested -> {
              StateChart.Transition<Condition> transition =
                  chart().states().get(current).next().get(tested.index());
              MachineCode.TransitionLines own = lines.get(tested.index());
              context.log().recorder().note(tested);
              context.step(
                  tested.finding().holds() ? own.taken() : own.notTaken(),
                  transition.label(),
                  tested.finding().reason(),
                  currentName(),
                  chart().name(transition.to()));
            });
  }

  private StateMachine enter(AgentContext context, int number) {
    State state = settings().states().get(number);
    context.log().emit(context.log().event(EventType.ENTERED).with("state", state.id()));
    context.step(code.of(number).entered(), state.id(), Settings.spelling(state.action().type()));
    context.log().beginTask(Status.ACTIVE);
    return new StateMachine(
        code, number, context.frame(), context.begin(state.action()), awareness, 0);
  }

  private StateMachine act(AgentContext context) {
    context.step(code.of(current).acts(), currentName(), chart().states().get(current).does());
    Controller next = context.log().inside(() -> requireNonNull(action).update(context));
    int wait = 0;
    for (State.Transition transition : settings().states().get(current).next()) {
      wait += awareness.framesToWait(transition.when(), context.frame(), context.frame() - since);
    }
    return new StateMachine(code, current, since, next, awareness, wait);
  }

  @Override
  public Machine settings() {
    return code.settings();
  }

  @Override
  public StateChart<Condition> chart() {
    return code.chart();
  }

  @Override
  public String currentName() {
    return chart().name(current);
  }

  @Override
  public Optional<Controller> acting() {
    return Optional.ofNullable(action);
  }

  @Override
  public Line stopAt(int state) {
    return code.of(state).entered();
  }

  @Override
  public Listing listing() {
    return code.listing();
  }

  @Override
  public boolean isEndless() {
    return !chart().states().get(current).next().isEmpty()
        || (action != null && action.isEndless());
  }

  @Override
  public Controller afterMapChange() {
    return new StateMachine(
        code,
        current,
        since,
        action == null ? null : action.afterMapChange(),
        awareness,
        framesToWait);
  }
}
