package org.sightline.session.debugger;

import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Clock;
import org.sightline.session.work.Job;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Simulator;

/**
 * Plays the timeline by the clock. Inside a frame it plays steps, and from a frame's end whole
 * frames, so that a run shows its first search and then the drive.
 */
public final class Playback {
  /** Speeds are powers of two, from a sixteenth to 64 times. */
  public static final int SLOWEST = -4;

  public static final int FASTEST = 6;

  private static final double STEPS_A_SECOND = 32;

  /** At normal speed no frame's steps take longer than this, however many they are. */
  private static final double LONGEST_SECONDS = 12;

  /** A few steps are slowed to last about this long, so that they can be followed. */
  private static final double SHORTEST_SECONDS = 3;

  /** A slow moment makes playback lag by no more than this, rather than leap afterwards. */
  private static final double MOST_OWED_SECONDS = 0.25;

  /** Which way the timeline is moving by itself. */
  public enum State {
    PAUSED,
    FORWARDS,
    BACKWARDS
  }

  private final Debugger debugger;
  private final Clock clock;
  private final Variable<State> state = new Variable<>(State.PAUSED);
  private final Variable<Integer> speed = new Variable<>(0);
  private Job ticking = Job.NONE;
  private double owed;

  public Playback(Debugger debugger, Clock clock) {
    this.debugger = debugger;
    this.clock = clock;
  }

  public Observable<State> state() {
    return state;
  }

  public boolean isPaused() {
    return state.get() == State.PAUSED;
  }

  /** The power of two by which the clock is multiplied. */
  public Variable<Integer> speed() {
    return speed;
  }

  /** The speed as it is written, such as "1/4×". */
  public Observable<String> speedText() {
    return speed.map(power -> (power < 0 ? "1/" : "") + (1 << Math.abs(power)) + "×");
  }

  public void changeSpeed(int notches) {
    speed.set(Math.max(SLOWEST, Math.min(FASTEST, speed.get() + notches)));
  }

  /**
   * Does what a play button does. It pauses a run that is playing, except that Play backwards turns
   * a forward run round.
   */
  public void toggle(boolean forwards) {
    if (state.get() == State.BACKWARDS || (state.get() == State.FORWARDS && forwards)) {
      pause();
      return;
    }
    if (forwards && debugger.isAtEnd()) {
      debugger.go(Position.START);
    }
    start(forwards ? State.FORWARDS : State.BACKWARDS);
  }

  /** Plays on by whole frames from the one shown, even from the end of the run so far. */
  void playFrames() {
    if (!debugger.moment().isFrameEnd() || debugger.moment().frame() == 0) {
      debugger.go(Position.endOf(Math.max(1, debugger.moment().frame())));
    }
    if (state.get() != State.FORWARDS) {
      start(State.FORWARDS);
    }
  }

  /** Pauses, and goes to a position. */
  public void pauseAt(Position position) {
    pause();
    debugger.go(position);
  }

  public void pause() {
    ticking.cancel();
    state.set(State.PAUSED);
  }

  private void start(State way) {
    ticking.cancel();
    owed = 0;
    ticking = clock.everyPicture(this::tick);
    state.set(way);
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
    boolean forwards = state.get() == State.FORWARDS;
    if (forwards ? debugger.isAtEnd() : moment.frame() <= debugger.overview().get().firstFrame()) {
      pause();
    } else if (owed >= 1) {
      int count = (int) owed;
      owed -= count;
      debugger.go(advance(moment, forwards ? count : -count));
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
