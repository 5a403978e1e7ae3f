package org.sightline.scene.overlay;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.simulation.Lane;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.guard.GuardState;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/**
 * How a lane of the timeline shows events and states. Each kind has a shape as well as a colour.
 */
public final class EventMarks {
  private static final List<Role> STATES =
      List.of(
          Role.FIRST_STATE,
          Role.SECOND_STATE,
          Role.THIRD_STATE,
          Role.FOURTH_STATE,
          Role.FIFTH_STATE);

  private EventMarks() {}

  public static Role band(GuardState state) {
    return switch (state) {
      case IDLE -> Role.LANE;
      case CHASING -> Role.LANE_BAD;
      case SEARCHING -> Role.LANE_SEARCHING;
      case TAKEN_OUT -> Role.LANE_OUT;
    };
  }

  /** The colour of a machine's state, in its diagram and its lane, and of a tree's leaf. */
  public static Role stateBand(int number) {
    return STATES.get(number % STATES.size());
  }

  public static Role band(Lane.Stretch stretch) {
    if (stretch.state() != null) {
      return stateBand(stretch.state().number());
    }
    GuardState guard = stretch.guard();
    return guard != null
        ? band(guard)
        : switch (stretch.status()) {
          case ACTIVE -> Role.LANE;
          case ARRIVED, GOAL_TAKEN -> Role.LANE_GOOD;
          case UNREACHABLE, STUCK -> Role.LANE_BAD;
        };
  }

  /** A kind of fault that has happened before is drawn small, so that each new one stands out. */
  public static Mark mark(EventType type, Point at, boolean repeated) {
    return switch (type) {
      case PLANNED, SIDE_CHOSEN, MET -> polygon(Role.EVENT, at, 4, 6);
      case ENTERED ->
          new Mark.Area(Role.START_DOT, Box.between(at.plus(-0.6, -7), at.plus(0.6, 7)).corners());
      case TARGET, LEFT, FIRED -> new Mark.Disc(Role.EVENT, at, 2.5);
      case FAULT -> polygon(Role.EVENT_BAD, at.plus(0, 1.5), 3, repeated ? 4 : 9);
      case ALERTED -> polygon(Role.EVENT_BAD, at.plus(0, 1.5), 3, 9);
      case OPENED ->
          new Mark.Area(
              Role.OPEN_DOOR_EVENT, Box.between(at.plus(-3, -8), at.plus(3, 8)).corners());
      case SHUT ->
          new Mark.Area(
              Role.SHUT_DOOR_EVENT, Box.between(at.plus(-3, -8), at.plus(3, 8)).corners());
      case HIT -> new Mark.Disc(Role.EVENT_BAD, at, 4);
      case ARRIVED, GOAL_TAKEN, CALMED, ESCAPED -> new Mark.Disc(Role.EVENT_GOOD, at, 5.5);
      case UNREACHABLE, STUCK, TAKEN_OUT, CAUGHT ->
          new Mark.Area(Role.EVENT_BAD, Box.around(at, 5).corners());
    };
  }

  private static Mark polygon(Role role, Point centre, int corners, double radius) {
    return new Mark.Area(
        role,
        IntStream.range(0, corners)
            .mapToObj(i -> centre.moved(360.0 * i / corners - 90, radius))
            .toList());
  }

  /** As in "t1 planned, cost 10.83". */
  public static String describe(Event event) {
    StringBuilder text =
        new StringBuilder(event.agent() + " " + Settings.spelling(event.type()).replace('-', ' '));
    event
        .details()
        .forEach((key, value) -> text.append(", ").append(key).append(' ').append(say(value)));
    return text.toString();
  }

  private static String say(@Nullable Object value) {
    if (value instanceof Double number) {
      return Narration.exact(number);
    }
    return value instanceof Enum<?> named
        ? Settings.spelling(named)
        : Objects.toString(value, "none");
  }
}
