package org.sightline.session.debugger;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.scene.picture.Board;
import org.sightline.session.work.Background;
import org.sightline.session.work.Job;
import org.sightline.session.work.Relay;
import org.sightline.session.work.Worker;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.world.Scenario;
import org.sightline.world.work.Progress;

/** The debugger's work in the background: it runs the scenario, and looks inside its frames. */
final class Runner {
  /** A move also lengthens the run, for this long, so that most edits are done in one job. */
  private static final long WITH_A_MOVE_NANOS = 6_000_000;

  /**
   * One move along the timeline. It finds the next place from the moment shown, if there is such a
   * place.
   */
  interface Move {
    Optional<LanePosition> from(Debuggee run, Moment moment, @Nullable String lane);
  }

  /**
   * The work for one job. {@code shown} is given if the moment is known, and the run is only to be
   * lengthened.
   */
  record Request(
      Scenario scenario,
      StudentProgram code,
      LanePosition from,
      List<Move> moves,
      @Nullable Moment shown) {}

  /** The result of one job. {@code lost} says that some move had nowhere to go. */
  record Outcome(
      LanePosition wanted, Moment moment, Overview overview, boolean hasMore, boolean lost) {}

  private final Background background;
  private final Worker worker;

  /**
   * With no move to make, the run grows for this long between reports, unless the user wants
   * something.
   */
  private final long sliceNanos;

  private final Function<Scenario, Board> boards;

  /** The last run and its board, which only the worker touches. */
  private Debuggee run;

  private Board board;

  private volatile boolean userWaits;

  Runner(Background background, Function<Scenario, Board> boards) {
    this.background = background;
    this.boards = boards;
    board = boards.apply(Scenario.DEFAULTS);
    run = board.debug(Scenario.DEFAULTS, StudentProgram.NONE);
    worker = background.newWorker("Simulation");
    sliceNanos = background.sliceNanos();
  }

  /** Starts a job. {@code building} hears of its long builds, on the user's thread. */
  Job start(
      Request request,
      Progress.Listener building,
      Consumer<Outcome> done,
      Consumer<Throwable> failed) {
    userWaits = false;
    Relay relay = new Relay(background, building);
    Job job = worker.run(() -> background.following(relay, () -> compute(request)), done, failed);
    return () -> {
      relay.cancel();
      job.cancel();
    };
  }

  /** Cuts short a job that only lengthens the run. */
  void hurry() {
    userWaits = true;
  }

  private Outcome compute(Request request) {
    Board wanted = boards.apply(request.scenario());
    run =
        wanted.equals(board)
            ? run.after(request.scenario(), request.code())
            : wanted.debug(request.scenario(), request.code());
    board = wanted;
    LanePosition place = request.from();
    Moment now =
        request.shown() == null && request.moves().isEmpty()
            ? run.at(place.position(), place.lane())
            : request.shown();
    boolean lost = false;
    for (Move move : request.moves()) {
      Optional<LanePosition> next =
          move.from(run, run.at(place.position(), place.lane()), place.lane());
      lost |= next.isEmpty();
      place = next.orElse(place);
      now = run.at(place.position(), place.lane());
      place = new LanePosition(now.position(), place.lane());
    }
    grow(requireNonNull(now).frame(), request.shown() == null);
    return new Outcome(place, now, run.overview(), run.hasMore(now.frame()), lost);
  }

  private void grow(int frame, boolean afterMove) {
    long deadline =
        System.nanoTime() + (afterMove ? Math.min(WITH_A_MOVE_NANOS, sliceNanos / 3) : sliceNanos);
    // The first frame holds the first searches, which must not delay a moment that is ready.
    while ((afterMove ? frame > 0 : !userWaits)
        && run.hasMore(frame)
        && System.nanoTime() < deadline) {
      run.grow(frame);
    }
  }
}
