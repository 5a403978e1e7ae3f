package org.sightline.app.debugger;

import javafx.animation.AnimationTimer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Simulator;

/**
 * Plays the timeline by the clock. Inside a frame it plays steps, and from a frame's end whole
 * frames, so that a run shows its first search and then the drive.
 */
public final class Playback {
  /** Speeds are powers of two, from a sixteenth to 64 times. */
  static final int SLOWEST = -4;

  static final int FASTEST = 6;

  private static final double STEPS_A_SECOND = 32;

  /** At normal speed no frame's steps take longer than this, however many they are. */
  private static final double LONGEST_SECONDS = 12;

  /** A few steps are slowed to last about this long, so that they can be followed. */
  private static final double SHORTEST_SECONDS = 3;

  /** A slow moment makes playback lag by no more than this, rather than leap afterwards. */
  private static final double MOST_OWED_SECONDS = 0.25;

  private final Debugger debugger;
  private final ReadOnlyIntegerWrapper direction = new ReadOnlyIntegerWrapper();
  private final IntegerProperty speed = new SimpleIntegerProperty();
  private final AnimationTimer clock =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          tick(lastTick == 0 ? 0 : (now - lastTick) / 1e9);
          lastTick = now;
        }
      };
  private long lastTick;
  private double owed;

  public Playback(Debugger debugger) {
    this.debugger = debugger;
  }

  /** 1 while playing forwards, -1 backwards, and 0 when paused. */
  public ReadOnlyIntegerProperty directionProperty() {
    return direction.getReadOnlyProperty();
  }

  /** The power of two by which the clock is multiplied. */
  public IntegerProperty speedProperty() {
    return speed;
  }

  public void changeSpeed(int notches) {
    speed.set(Math.max(SLOWEST, Math.min(FASTEST, speed.get() + notches)));
  }

  public void play(boolean forwards) {
    if (forwards && debugger.isAtEnd()) {
      debugger.go(Position.START);
    }
    start(forwards ? 1 : -1);
  }

  private void start(int way) {
    direction.set(way);
    lastTick = 0;
    owed = 0;
    clock.start();
  }

  /** Plays on by whole frames from the one on show, even from the end of the run so far. */
  void playFrames() {
    if (!debugger.moment().isFrameEnd() || debugger.moment().frame() == 0) {
      debugger.go(Position.endOf(Math.max(1, debugger.moment().frame())));
    }
    if (direction.get() <= 0) {
      start(1);
    }
  }

  public void pause() {
    direction.set(0);
    clock.stop();
  }

  private void tick(double seconds) {
    Moment moment = debugger.moment();
    double rate =
        Math.pow(2, speed.get())
            * (moment.isFrameEnd()
                ? Simulator.FRAMES_A_SECOND
                : Math.max(
                    Math.min(STEPS_A_SECOND, Math.max(2, moment.steps() / SHORTEST_SECONDS)),
                    moment.steps() / LONGEST_SECONDS));
    owed = Math.min(owed + seconds * rate, Math.max(1, MOST_OWED_SECONDS * rate));
    if (!debugger.isCaughtUp()) {
      return;
    }
    if (direction.get() > 0 ? debugger.isAtEnd() : moment.frame() == 0) {
      pause();
    } else if (owed >= 1) {
      int count = (int) owed;
      owed -= count;
      debugger.go(advance(moment, count * direction.get()));
    }
  }

  private static Position advance(Moment moment, int count) {
    if (moment.frame() == 0) {
      return new Position(1, 0);
    }
    if (moment.isFrameEnd()) {
      return Position.endOf(Math.max(0, moment.frame() + count));
    }
    int step = moment.index() + count;
    return step < 0 ? Position.endOf(moment.frame() - 1) : new Position(moment.frame(), step);
  }
}
