package org.sightline.topic.decision.controller;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.State;
import org.sightline.world.setting.Settings;

/** A machine's chart and its pseudocode, which has a row for each state and each transition. */
public final class MachineCode {
  /** The outcomes of a transition's row. */
  record TransitionLines(Line taken, Line notTaken, Line part) {}

  /** The rows of one state. */
  record StateLines(Line entered, List<TransitionLines> next, Line acts) {}

  private final Machine settings;
  private final Listing listing = new Listing("machine");
  private final @Nullable GuardSenses senses;
  private final List<StateLines> lines = new ArrayList<>();
  private final StateChart<Condition> chart;

  MachineCode(Machine settings) {
    this.settings = settings;
    senses = settings.looks() ? GuardSenses.in(listing, "then it sees it") : null;
    settings.states().forEach(state -> lines.add(rowsOf(state, listing)));
    chart = chartOf(settings);
  }

  public static StateChart<Condition> chartOf(Machine machine) {
    List<String> ids = machine.states().stream().map(State::id).toList();
    return new StateChart<>(
        machine.states().stream()
            .map(
                state ->
                    new StateChart.State<>(
                        state.id(),
                        Settings.spelling(state.action().type()),
                        state.next().stream()
                            .map(
                                next ->
                                    new StateChart.Transition<>(
                                        next.when(), next.when().text(), ids.indexOf(next.go())))
                            .toList()))
            .toList(),
        machine.startNumber());
  }

  private static StateLines rowsOf(State state, Listing listing) {
    Line entered = listing.step("state " + state.id(), "It enters {0}, and begins {1} afresh.");
    List<TransitionLines> next = new ArrayList<>();
    for (State.Transition transition : state.next()) {
      next.add(
          new TransitionLines(
              listing.step(
                  "  if " + transition.when().text() + ": go to " + transition.go(),
                  "“{0}” holds: {1}. So it leaves {2} for {3}."),
              listing.or("“{0}” does not hold: {1}."),
              listing.or("The part “{0}” {1}: {2}.")));
    }
    return new StateLines(
        entered,
        next,
        listing.step(
            "  do " + Settings.spelling(state.action().type()), "It is in {0}, so it runs {1}."));
  }

  Machine settings() {
    return settings;
  }

  StateChart<Condition> chart() {
    return chart;
  }

  Optional<GuardSenses> senses() {
    return Optional.ofNullable(senses);
  }

  StateLines of(int state) {
    return lines.get(state);
  }

  Listing listing() {
    return listing;
  }

  /**
   * Compares only the settings, from which all else follows, so that two runs of a scenario are
   * equal.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof MachineCode code && settings.equals(code.settings));
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }
}
