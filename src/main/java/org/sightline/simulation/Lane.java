package org.sightline.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.Status;

/** One tank's row of the timeline: what happened to it, and how it stood from frame to frame. */
public record Lane(String tank, List<Event> events, List<Stretch> stretches) {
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

  Lane copy() {
    return new Lane(tank, List.copyOf(events), List.copyOf(stretches));
  }
}
