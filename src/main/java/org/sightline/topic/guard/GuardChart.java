package org.sightline.topic.guard;

import java.util.List;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.world.behaviour.Guard;

/** The guard as a state machine. Its states are numbered as {@link GuardState}'s are. */
final class GuardChart {
  /** What the guard's transitions test. */
  enum Test {
    SEEN("squad sees it"),
    TOUCHED("touched behind"),
    LOST("out of sight"),
    FORGOTTEN("unseen too long");

    private final String label;

    Test(String label) {
      this.label = label;
    }

    StateChart.Transition<Test> to(GuardState state) {
      return new StateChart.Transition<>(this, label, state.number());
    }
  }

  private static final StateChart<Test> USUAL = chart(Test.LOST.to(GuardState.SEARCHING));

  /** With nothing to remember, a guard goes from chasing straight to idle. */
  private static final StateChart<Test> FORGETFUL = chart(Test.FORGOTTEN.to(GuardState.IDLE));

  private GuardChart() {}

  static StateChart<Test> of(Guard settings) {
    return settings.forgetAfter() > 1 ? USUAL : FORGETFUL;
  }

  private static StateChart<Test> chart(StateChart.Transition<Test> fromChasing) {
    StateChart.Transition<Test> seen = Test.SEEN.to(GuardState.CHASING);
    return new StateChart<>(
        List.of(
            new StateChart.State<>(
                "idle", "", List.of(seen, Test.TOUCHED.to(GuardState.TAKEN_OUT))),
            new StateChart.State<>("chasing", "", List.of(fromChasing)),
            new StateChart.State<>(
                "searching", "", List.of(seen, Test.FORGOTTEN.to(GuardState.IDLE))),
            new StateChart.State<Test>("taken out", "", List.of())),
        GuardState.IDLE.number());
  }
}
