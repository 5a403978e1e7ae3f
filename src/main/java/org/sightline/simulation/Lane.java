package org.sightline.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.finding.Finding;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;

/** One tank's row of the timeline: what happened to it, and how it stood from frame to frame. */
public record Lane(
    String tank, List<Event> events, List<Stretch> stretches, List<Finding> findings) {
  public Lane(String tank, List<Event> events, List<Stretch> stretches) {
    this(tank, events, stretches, List.of());
  }

  public static Event beginningOf(Finding finding) {
    return new Event(finding.from(), finding.agent(), EventType.FINDING, Map.of())
        .with("kind", finding.kind());
  }

  /** Returns the lane with these findings, and an event where each begins. */
  Lane with(List<Finding> found) {
    return found.isEmpty()
        ? this
        : new Lane(tank, events, stretches, found)
            .withEvents(events, found.stream().map(Lane::beginningOf).toList());
  }

  /**
   * Returns the lane with both lists of events in order. Within a frame, the earlier list leads.
   */
  public Lane withEvents(List<Event> earlier, List<Event> later) {
    return new Lane(
        tank,
        Stream.concat(earlier.stream(), later.stream())
            .sorted(Comparator.comparingInt(Event::frame))
            .toList(),
        stretches,
        findings);
  }

  /** How the tank stands from this frame until the next stretch begins. */
  public record Stretch(int frame, Status status, Controller.@Nullable Mode mode) {
    public Stretch(int frame, Status status) {
      this(frame, status, null);
    }

    static Stretch of(int frame, TankState tank) {
      return new Stretch(frame, tank.status(), tank.controller().mode().orElse(null));
    }

    boolean continues(Stretch before) {
      return Objects.equals(mode, before.mode) && (mode != null || status == before.status);
    }
  }

  /** Returns a copy of the lane that ends at a frame, and can grow on from there. */
  Lane upTo(int frame) {
    return new Lane(
        tank,
        new ArrayList<>(events.stream().takeWhile(event -> event.frame() <= frame).toList()),
        new ArrayList<>(
            stretches.stream().takeWhile(stretch -> stretch.frame() <= frame).toList()));
  }

  /** Returns the lane with nothing of what happens after a frame. */
  public Lane knownAt(int frame) {
    if (frame == Integer.MAX_VALUE) {
      return this;
    }
    Lane past = upTo(frame);
    return new Lane(
        tank,
        past.events,
        past.stretches,
        findings.stream().filter(finding -> finding.to() <= frame).toList());
  }

  Lane copy() {
    return new Lane(tank, List.copyOf(events), List.copyOf(stretches));
  }
}
