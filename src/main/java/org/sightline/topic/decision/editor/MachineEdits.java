package org.sightline.topic.decision.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.State;

/** Changes to a machine that leave it whole. */
public final class MachineEdits {
  private MachineEdits() {}

  public static Edited addState(Machine machine) {
    String id =
        IntStream.iterate(0, number -> number + 1)
            .mapToObj(
                number ->
                    (char) ('A' + number % 26)
                        + (number < 26 ? "" : String.valueOf(number / 26 + 1)))
            .filter(name -> machine.numberOf(name) < 0)
            .findFirst()
            .orElseThrow();
    List<State> states = new ArrayList<>(machine.states());
    states.add(new State(id, Stand.DEFAULTS, List.of()));
    return new Edited(machine.withStates(List.copyOf(states)), Part.of(states.size() - 1));
  }

  public static Edited addTransition(Machine machine, int from, int to) {
    // The way back from a state that a sighting leads to is seldom another sighting.
    boolean back =
        machine
            .states()
            .get(to)
            .next()
            .contains(new State.Transition(Condition.SEES_PLAYER, machine.states().get(from).id()));
    State.Transition added =
        new State.Transition(
            back
                ? Condition.of(ConditionType.UNSEEN_FOR, ConditionType.UNSEEN_FOR.usual())
                : Condition.SEES_PLAYER,
            machine.states().get(to).id());
    return new Edited(
        withNext(machine, from, next -> next.add(added)),
        new Part(from, machine.states().get(from).next().size()));
  }

  public static Edited leadTo(Machine machine, Part part, int to) {
    String id = machine.states().get(to).id();
    return new Edited(
        withNext(
            machine,
            part.number(),
            next ->
                next.set(
                    part.transition(),
                    new State.Transition(next.get(part.transition()).when(), id))),
        part);
  }

  public static Edited testEarlier(Machine machine, Part part) {
    return new Edited(
        withNext(
            machine,
            part.number(),
            next -> Collections.swap(next, part.transition(), part.transition() - 1)),
        new Part(part.number(), part.transition() - 1));
  }

  /** A state takes with it the transitions that lead to it. */
  public static Edited delete(Machine machine, Part part) {
    if (part.isTransition()) {
      return new Edited(
          withNext(machine, part.number(), next -> next.remove(part.transition())),
          Part.of(part.number()));
    }
    String gone = machine.states().get(part.number()).id();
    List<State> states =
        machine.states().stream()
            .filter(state -> !state.id().equals(gone))
            .map(
                state ->
                    state.withNext(
                        state.next().stream().filter(next -> !next.go().equals(gone)).toList()))
            .toList();
    return new Edited(
        machine.withStates(states).withStart(gone.equals(machine.start()) ? null : machine.start()),
        null);
  }

  public static Machine withCondition(Machine machine, Part part, Condition when) {
    return withNext(
        machine,
        part.number(),
        next ->
            next.set(
                part.transition(), new State.Transition(when, next.get(part.transition()).go())));
  }

  public static Machine withAction(Machine machine, int number, Activity action) {
    return withState(machine, number, machine.states().get(number).withActions(old -> action));
  }

  public static Machine renamed(Machine machine, int number, String name) {
    State old = machine.states().get(number);
    UnaryOperator<String> rename = id -> id.equals(old.id()) ? name : id;
    List<State> states =
        machine.states().stream()
            .map(
                state ->
                    new State(
                        rename.apply(state.id()),
                        state.action(),
                        state.next().stream()
                            .map(next -> new State.Transition(next.when(), rename.apply(next.go())))
                            .toList()))
            .toList();
    return machine
        .withStates(states)
        .withStart(machine.start() == null ? null : rename.apply(machine.start()));
  }

  private static Machine withNext(
      Machine machine, int number, Consumer<List<State.Transition>> change) {
    List<State.Transition> next = new ArrayList<>(machine.states().get(number).next());
    change.accept(next);
    return withState(machine, number, machine.states().get(number).withNext(next));
  }

  private static Machine withState(Machine machine, int number, State state) {
    List<State> states = new ArrayList<>(machine.states());
    states.set(number, state);
    return machine.withStates(List.copyOf(states));
  }
}
