package org.sightline.simulation.behaviour;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to an agent in a frame.
 *
 * @param details further keys in order; each value is a number, text, named value, cell or null
 */
public record Event(
    int frame, String agent, EventType type, Map<String, @Nullable Object> details) {
  /** The detail of a recorded search's fault, which says what went wrong. */
  public static final String WRONG_SEARCH = "search";

  /**
   * Returns the tank that the event concerns. For a player that was hit or caught, this is the tank
   * that did it.
   */
  public String tank() {
    return type == EventType.HIT || type == EventType.CAUGHT
        ? String.valueOf(details.get("by"))
        : agent;
  }

  public boolean isOfDoor() {
    return type == EventType.OPENED || type == EventType.SHUT;
  }

  /** Returns this event with one more detail. */
  public Event with(String key, @Nullable Object value) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(details);
    more.put(key, value);
    return new Event(frame, agent, type, Collections.unmodifiableMap(more));
  }
}
