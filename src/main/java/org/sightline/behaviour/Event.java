package org.sightline.behaviour;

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
  /** The same with one more detail. */
  public Event with(String key, @Nullable Object value) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(details);
    more.put(key, value);
    return new Event(frame, agent, type, Collections.unmodifiableMap(more));
  }
}
