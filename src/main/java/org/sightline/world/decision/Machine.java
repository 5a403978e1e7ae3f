package org.sightline.world.decision;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code machine}. */
@SettingsRecord
public record Machine(
    @Setting(label = "Range", help = DecisionBehaviour.RANGE_HELP, unit = "px", min = 0, max = 4096)
        double range,
    @Setting(label = "Cone", help = DecisionBehaviour.CONE_HELP, unit = "°", min = 0, max = 180)
        double cone,
    @Setting(
            label = "Start",
            help = "The id of the state that it is in at first; with none named, the first.",
            absent = "the first listed")
        @Nullable String start,
    @Setting(label = "States", help = "What it can be doing, and when it changes.", required = true)
        List<State> states)
    implements DecisionBehaviour, MachineSettings {
  public static final Machine DEFAULTS =
      new Machine(200, 45, null, List.of(new State("stand", Stand.DEFAULTS, List.of())));

  public static Machine around(Activity action) {
    return Machine.DEFAULTS.withStates(List.of(new State("A", action, List.of())));
  }

  /** The number of the state with this id, or -1. */
  public int numberOf(String id) {
    return states.stream().map(State::id).toList().indexOf(id);
  }

  public int startNumber() {
    return start == null ? 0 : numberOf(start);
  }

  @Override
  public List<Activity> actions() {
    return states.stream().map(State::action).toList();
  }

  @Override
  public List<Condition> conditions() {
    return states.stream()
        .flatMap(state -> state.next().stream())
        .map(State.Transition::when)
        .toList();
  }
}
