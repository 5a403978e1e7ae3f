package org.sightline.simulation;

import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.world.recording.Series;
import org.sightline.world.setting.Settings;

/** A breakpoint on one of the watched agent's variables. It stops where its test becomes true. */
public record Watch(String variable, Test test, String value) {
  public enum Test {
    CHANGES,
    BECOMES,
    RISES_ABOVE,
    FALLS_BELOW
  }

  /** A variable's change. A value is a Double, a String, or null while there is none. */
  public record Change(String variable, @Nullable Object before, @Nullable Object now) {}

  /** The subject of a step that changes variables. */
  public record Changes(List<Change> list) {}

  boolean stopsAt(Changes changes) {
    return changes.list().stream()
        .anyMatch(
            change ->
                change.variable().equals(variable)
                    && !Objects.equals(change.before(), change.now())
                    && (test == Test.CHANGES
                        || (holdsFor(change.now()) && !holdsFor(change.before()))));
  }

  private boolean holdsFor(@Nullable Object given) {
    double limit = NumberUtils.toDouble(value, Double.NaN);
    if (test == Test.BECOMES) {
      return Series.say(given).equalsIgnoreCase(value)
          || (given instanceof Double number && number == limit);
    }
    return given instanceof Double number
        && (test == Test.RISES_ABOVE ? number > limit : number < limit);
  }

  /** Returns words such as "speed rises above 3". */
  public String words() {
    return variable
        + " "
        + Settings.spelling(test).replace('-', ' ')
        + (test == Test.CHANGES ? "" : " " + value);
  }
}
