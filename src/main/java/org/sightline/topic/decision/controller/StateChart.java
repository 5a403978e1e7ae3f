package org.sightline.topic.decision.controller;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * States, and the transitions between them. The guard and every machine decide by one of these, and
 * their diagrams are drawn from it.
 *
 * @param <T> what a transition tests
 */
public record StateChart<T>(List<State<T>> states, int start) {
  /** A state, what it does, and its transitions in the order in which they are tested. */
  public record State<T>(String name, String does, List<Transition<T>> next) {}

  /** A way out of a state, to the state with the number {@code to}. */
  public record Transition<T>(T test, String label, int to) {}

  /** A note in a frame's record: that the transition with this index was tested. */
  public record Tested(int state, int index, Finding finding) {}

  /** Makes a transition's test. */
  public interface Tester<T> {
    Finding test(Transition<T> transition, int index);
  }

  /** Tests a state's transitions in order, and returns the first that holds. */
  public Optional<Transition<T>> firstThatHolds(
      int state, Tester<T> tester, Consumer<Tested> told) {
    List<Transition<T>> next = states.get(state).next();
    for (int index = 0; index < next.size(); index++) {
      Finding finding = tester.test(next.get(index), index);
      told.accept(new Tested(state, index, finding));
      if (finding.holds()) {
        return Optional.of(next.get(index));
      }
    }
    return Optional.empty();
  }

  public String name(int state) {
    return states.get(state).name();
  }
}
