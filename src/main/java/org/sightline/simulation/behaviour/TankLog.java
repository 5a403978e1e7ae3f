package org.sightline.simulation.behaviour;

import java.util.Map;
import java.util.function.Supplier;
import org.sightline.trace.Recorder;

/** What a tank reports in one frame: its steps, its events and its status. */
public final class TankLog {
  private final Surroundings world;
  private final String tank;
  private final Recorder recorder;
  private final Status lastStatus;

  /** How the acting behaviour ended the last frame. Each leaf of a tree has a status of its own. */
  private Status before;

  private Status status = Status.ACTIVE;

  TankLog(Surroundings world, String tank, Status lastStatus, Recorder recorder) {
    this.world = world;
    this.tank = tank;
    this.recorder = recorder;
    this.lastStatus = lastStatus;
    before = lastStatus;
  }

  public Recorder recorder() {
    return recorder;
  }

  /** Runs a call whose steps lie inside the last step. */
  public <T> T inside(Supplier<T> call) {
    return recorder.inside(call);
  }

  /** Returns an event of this tank and frame, to be given its details and then emitted. */
  public Event event(EventType type) {
    return new Event(world.frame(), tank, type, Map.of());
  }

  public void emit(EventType type) {
    emit(event(type));
  }

  public void emit(Event event) {
    world.events().add(event);
    recorder.note(event);
  }

  public void announcePlan(double cost, int expanded) {
    emit(event(EventType.PLANNED).with("cost", cost).with("expanded", expanded));
  }

  public Status status() {
    return status;
  }

  /** Returns the status with which the tank ended the last frame. */
  public Status lastStatus() {
    return lastStatus;
  }

  /** Whether the acting behaviour ended the last frame stuck. */
  public boolean wasStuck() {
    return before == Status.STUCK;
  }

  /** Hands the frame to another behaviour, which ended the last frame with this status. */
  public void beginTask(Status itsLast) {
    before = itsLast;
    status = Status.ACTIVE;
  }

  /** Sets the tank's status, and emits an event if that differs from the last frame's. */
  public void report(Status now) {
    if (now != before && now != status) {
      now.announcement().ifPresent(this::emit);
    }
    status = now;
  }

  /** Keeps the last frame's status, unless another has been reported in this frame. */
  public void keepStatus() {
    status = status == Status.ACTIVE ? before : status;
  }

  public void reportGoalTaken(String by) {
    if (before != Status.GOAL_TAKEN) {
      emit(event(EventType.GOAL_TAKEN).with("by", by));
    }
    status = Status.GOAL_TAKEN;
  }
}
