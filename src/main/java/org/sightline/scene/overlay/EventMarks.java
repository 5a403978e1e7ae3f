package org.sightline.scene.overlay;

import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/** How a lane of the timeline shows events. Each kind has a shape as well as a colour. */
public final class EventMarks {

  private EventMarks() {}

  /**
   * Returns the mark of an event. A {@code repeated} kind of fault is drawn small, so that each new
   * kind stands out.
   */
  public static Mark mark(EventType type, Point at, boolean repeated) {
    return switch (type) {
      case PLANNED, SIDE_CHOSEN, MET -> polygon(Roles.EVENT, at, 4, 6);
      case ENTERED ->
          new Mark.Area(Roles.START_DOT, Box.between(at.plus(-0.6, -7), at.plus(0.6, 7)).corners());
      case TARGET, LEFT, FIRED -> new Mark.Disc(Roles.EVENT, at, 2.5);
      case FAULT -> polygon(Roles.EVENT_BAD, at.plus(0, 1.5), 3, repeated ? 4 : 9);
      case ALERTED, FINDING -> polygon(Roles.EVENT_BAD, at.plus(0, 1.5), 3, 9);
      case OPENED ->
          new Mark.Area(
              Roles.OPEN_DOOR_EVENT, Box.between(at.plus(-3, -8), at.plus(3, 8)).corners());
      case SHUT ->
          new Mark.Area(
              Roles.SHUT_DOOR_EVENT, Box.between(at.plus(-3, -8), at.plus(3, 8)).corners());
      case HIT -> new Mark.Disc(Roles.EVENT_BAD, at, 4);
      case ARRIVED, GOAL_TAKEN, CALMED, ESCAPED -> new Mark.Disc(Roles.EVENT_GOOD, at, 5.5);
      case UNREACHABLE, STUCK, TAKEN_OUT, CAUGHT ->
          new Mark.Area(Roles.EVENT_BAD, Box.around(at, 5).corners());
    };
  }

  private static Mark polygon(Role role, Point centre, int corners, double radius) {
    return new Mark.Area(
        role,
        IntStream.range(0, corners)
            .mapToObj(i -> centre.moved(360.0 * i / corners - 90, radius))
            .toList());
  }

  /** Describes an event, as in "t1 planned, cost 10.83". */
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
