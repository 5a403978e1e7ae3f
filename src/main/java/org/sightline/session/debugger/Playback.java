package org.sightline.session.debugger;

import org.jspecify.annotations.Nullable;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Clock;
import org.sightline.session.work.Job;
import org.sightline.simulation.LanePosition;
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

  /** The way to a bookmark is played faster than usual if it would take longer than this. */
  private static final double LONGEST_TRIP_SECONDS = 8;

  /** A stretch of the run that ends by itself, at {@code lastFrame}. */
  private record Trip(int lastFrame, double framesASecond, Runnable arrive) {}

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
  private @Nullable Trip trip;

  public Playback(Debugger debugger, Clock clock) {
    this.debugger = debugger;
    this.clock = clock;
    // Playing on would begin the cancelled work again.
    debugger.onGivingUp(this::pause);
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
    start(forwards ? State.FORWARDS : State.BACKWARDS, null);
  }

  /** Plays on by whole frames from the one shown, even from the end of the run so far. */
  void playFrames() {
    if (!debugger.moment().isFrameEnd() || debugger.moment().frame() == 0) {
      debugger.go(Position.endOf(Math.max(1, debugger.moment().frame())));
    }
    if (state.get() != State.FORWARDS || trip != null) {
      start(State.FORWARDS, null);
    }
  }

  /**
   * Plays whole frames from one place until another frame is due, and then pauses and calls back.
   * If the user stops the run first, there is no call.
   */
  public void playTo(LanePosition from, int frame, Runnable arrive) {
    debugger.go(from);
    double needed = (frame - from.position().frame()) / LONGEST_TRIP_SECONDS;
    start(State.FORWARDS, new Trip(frame, Math.max(Simulator.FRAMES_A_SECOND, needed), arrive));
  }

  /** Whether the run is playing toward the frame that {@link #playTo} was given. */
  public boolean isOnTrip() {
    return trip != null;
  }

  /** Pauses, and goes to a position. */
  public void pauseAt(Position position) {
    pause();
    debugger.go(position);
  }

  public void pause() {
    ticking.cancel();
    trip = null;
    state.set(State.PAUSED);
  }

  private void start(State way, @Nullable Trip ending) {
    ticking.cancel();
    owed = 0;
    trip = ending;
    ticking = clock.everyPicture(ending == null ? this::tick : seconds -> travel(ending, seconds));
    state.set(way);
  }

  private void travel(Trip ending, double seconds) {
    owe(seconds, ending.framesASecond());
    if (debugger.isCaughtUp() && owed >= 1) {
      int frame = debugger.moment().frame() + takeOwed();
      if (frame >= ending.lastFrame() || debugger.isAtEnd()) {
        pause();
        ending.arrive().run();
      } else {
        debugger.go(Position.endOf(frame));
      }
    }
  }

  /**
   * Counts the steps or frames that fall due in this time, at this many a second at normal speed.
   */
  private void owe(double seconds, double usualRate) {
    double rate = Math.pow(2, speed.get()) * usualRate;
    owed = Math.min(owed + seconds * rate, Math.max(1, MOST_OWED_SECONDS * rate));
  }

  private int takeOwed() {
    int count = (int) owed;
    owed -= count;
    return count;
  }

  private void tick(double seconds) {
    Moment moment = debugger.moment();
    owe(
        seconds,
        moment.isFrameEnd()
            ? Simulator.FRAMES_A_SECOND
            : Math.max(
                Math.min(STEPS_A_SECOND, Math.max(2, moment.steps() / SHORTEST_SECONDS)),
                moment.steps() / LONGEST_SECONDS));
    if (!debugger.isCaughtUp()) {
      return;
    }
    boolean forwards = state.get() == State.FORWARDS;
    if (forwards ? debugger.isAtEnd() : moment.frame() <= debugger.overview().get().firstFrame()) {
      pause();
    } else if (owed >= 1) {
      int count = takeOwed();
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
