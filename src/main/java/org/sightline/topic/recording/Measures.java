package org.sightline.topic.recording;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.simulation.Watch;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Track;

/**
 * The values of an agent that can be listed, plotted and stopped at: the game's own variables, its
 * state, and two that Sightline works out.
 */
final class Measures {
  static final String STATE = "state";
  static final String SPEED = "speed per frame";
  static final String DISTANCE = "distance to target";

  private Measures() {}

  static List<String> namesOf(Track agent) {
    Set<String> names = new LinkedHashSet<>(agent.variables().keySet());
    if (agent.state().size() > 0) {
      names.add(STATE);
    }
    if (agent.positions().size() > 0) {
      names.add(SPEED);
    }
    if (agent.hasTargets()) {
      names.add(DISTANCE);
    }
    return List.copyOf(names);
  }

  /** Returns a Double, a String, or null if the value is not given in this frame. */
  static @Nullable Object at(Track agent, String name, int frame) {
    Series written = written(agent, name);
    if (written != null) {
      return written.at(frame);
    }
    Point at = agent.placeAt(frame).orElse(null);
    if (at == null) {
      return null;
    }
    if (name.equals(DISTANCE)) {
      return agent.targetAt(frame).map(at::distanceTo).orElse(null);
    }
    Positions positions = agent.positions();
    int sample = positions.sampleBy(frame);
    return positions.follows(sample)
        ? (Object)
            (at.distanceTo(positions.at(sample - 1))
                / Math.max(1, positions.frame(sample) - positions.frame(sample - 1)))
        : null;
  }

  static Series overTime(Track agent, String name) {
    Series written = written(agent, name);
    if (written != null) {
      return written;
    }
    Series worked = new Series();
    for (int sample = 0; sample < agent.positions().size(); sample++) {
      int frame = agent.positions().frame(sample);
      if (at(agent, name, frame) instanceof Double number) {
        worked.set(frame, number);
      } else {
        worked.set(frame, null);
      }
    }
    return worked;
  }

  /** Returns how the named values differ from the frame before. */
  static List<Watch.Change> changes(Track agent, Collection<String> names, int frame) {
    return names.stream()
        .map(name -> new Watch.Change(name, at(agent, name, frame - 1), at(agent, name, frame)))
        .filter(change -> !Objects.equals(change.before(), change.now()))
        .toList();
  }

  private static @Nullable Series written(Track agent, String name) {
    Series own = agent.variables().get(name);
    return own == null && name.equals(STATE) ? agent.state() : own;
  }
}
