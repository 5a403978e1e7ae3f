package org.sightline.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.decision.controller.Deciding;
import org.sightline.topic.guard.GuardState;

/** One tank's row of the timeline: what happened to it, and how it stood from frame to frame. */
public record Lane(String tank, List<Event> events, List<Stretch> stretches) {
  /** From this frame until the next stretch begins. */
  public record Stretch(
      int frame, Status status, @Nullable GuardState guard, @Nullable Entered state) {
    public Stretch(int frame, Status status) {
      this(frame, status, null, null);
    }

    static Stretch of(int frame, TankState tank) {
      return new Stretch(
          frame,
          tank.status(),
          tank.guardState().orElse(null),
          tank.controller() instanceof Deciding deciding && deciding.current() >= 0
              ? new Entered(deciding.rank(), deciding.currentName())
              : null);
    }

    boolean continues(Stretch before) {
      return guard == before.guard
          && Objects.equals(state, before.state)
          && (state != null || status == before.status);
    }
  }

  /** A machine's state or a tree's leaf, numbered among its kind. */
  public record Entered(int number, String name) {}

  /** A lane that can grow on from a frame. */
  Lane upTo(int frame) {
    return new Lane(
        tank,
        new ArrayList<>(events.stream().takeWhile(event -> event.frame() <= frame).toList()),
        new ArrayList<>(
            stretches.stream().takeWhile(stretch -> stretch.frame() <= frame).toList()));
  }

  Lane copy() {
    return new Lane(tank, List.copyOf(events), List.copyOf(stretches));
  }
}
