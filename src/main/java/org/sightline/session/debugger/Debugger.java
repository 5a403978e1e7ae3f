package org.sightline.session.debugger;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.scene.picture.Board;
import org.sightline.scene.picture.Picture;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Clock;
import org.sightline.session.work.FrontEnd;
import org.sightline.session.work.Job;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Worker;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Inspector;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.simulation.SideBySide;
import org.sightline.simulation.StepSize;
import org.sightline.simulation.behaviour.Event;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.recording.Recording;

/**
 * The place on the timeline and what is to be seen there. All running happens in the background, a
 * job at a time, so the user never waits: their moves come first, and in between the run grows
 * toward its end.
 */
public final class Debugger {
  /** Work that an edit has outdated may finish within this, or a steady drag would show nothing. */
  private static final double GRACE_SECONDS = 0.2;

  /** A board that is an aside has no frame 0, and opens with its one frame done. */
  private static final LanePosition ASIDE_START = new LanePosition(Position.endOf(1), null);

  private enum State {
    /** The moment shown is the one asked for, and no more frames are wanted. */
    IDLE,
    /** The moment shown is the one asked for, and later frames are being run. */
    LENGTHENING,
    /** A move or an edit has outdated the moment shown, and the next is being worked out. */
    SEEKING,
    /** The session is over, and nothing more is run. */
    CLOSED
  }

  private final Document document;
  private final Picture picture;
  private final Clock clock;
  private final Notices notices;
  private final Runner runner;
  private final Variable<Breakpoints> breakpoints = new Variable<>(Breakpoints.USUAL);
  private final Variable<Moment> shown;
  private final Variable<Overview> overview = new Variable<>(Overview.EMPTY);
  private final List<Runner.Move> moves = new ArrayList<>();

  private State state = State.IDLE;

  /** The state to enter when the job under way ends. */
  private State next = State.IDLE;

  private Job job = Job.NONE;
  private @Nullable Job grace;
  private Notices.@Nullable Progress progress;

  /** Where the user asked to be. It outlives an edit that shortens the run, for the next edit. */
  private Position wanted = Position.START;

  private @Nullable String watched;
  private StudentProgram code = StudentProgram.NONE;
  private @Nullable Runnable onArrival;
  private Runnable onGivingUp = () -> {};

  /** Whether the user has been told of a stop, and has not carried on since. */
  private boolean stopped;

  private LanePosition beforeAside = LanePosition.START;

  public Debugger(Document document, Selection selection, FrontEnd frontEnd, Picture picture) {
    this.picture = picture;
    this.document = document;
    clock = frontEnd.clock();
    notices = frontEnd.notices();
    runner = new Runner(frontEnd.background(), picture::board);
    shown = new Variable<>(unrun().at(wanted, null));
    document.current().listen(this::edited);
    document.loaded().onChange(this::restart);
    selection
        .item()
        .onChange(
            () ->
                selection
                    .selected()
                    .filter(item -> item instanceof Tank || item instanceof GraphSearch)
                    .ifPresent(tank -> watch(tank.id())));
    seek();
  }

  /** The moment shown, as it changes. */
  public Observable<Moment> shown() {
    return shown;
  }

  public Moment moment() {
    return shown.get();
  }

  public Observable<Overview> overview() {
    return overview;
  }

  /** Whether the moment shown is the one last asked for. */
  public boolean isCaughtUp() {
    return state != State.SEEKING && next != State.SEEKING;
  }

  public boolean isAtEnd() {
    return overview.get().ended()
        && moment().frame() >= overview.get().lastFrame()
        && moment().isFrameEnd();
  }

  public void go(LanePosition place) {
    forgetMoves();
    watched = place.lane();
    seek((run, from, lane) -> Optional.of(place));
  }

  public void go(Position position) {
    forgetMoves();
    move(from -> position);
  }

  /** Goes to the step at which something happened. */
  public void go(Event event) {
    if (!event.isOfDoor()) {
      watch(event.tank());
    }
    go(Position.endOf(event.frame()));
    move(
        from ->
            new Position(
                event.frame(), from.frameRecord().trace().stepOf(event).orElse(Position.LAST)));
  }

  /**
   * Looks for something in the background, after any moves under way, goes to its place and hands
   * it over.
   */
  public <T> void find(
      BiFunction<Debuggee, Moment, Optional<T>> finder,
      Function<T, LanePosition> placeOf,
      Consumer<Optional<T>> then) {
    List<T> found = new ArrayList<>();
    onArrival = () -> then.accept(found.stream().findFirst());
    seek(
        (run, from, lane) -> {
          Optional<T> result = finder.apply(run, from);
          result.ifPresent(found::add);
          return result.map(placeOf).or(() -> Optional.of(new LanePosition(from.position(), lane)));
        });
  }

  public void step(StepSize stepSize, boolean forwards) {
    move(from -> Inspector.positionAfter(from, stepSize, forwards));
  }

  /** Goes to the end of this frame or the next, or back to the end of the one before. */
  public void stepFrame(boolean forwards) {
    move(
        from ->
            Position.endOf(
                forwards
                    ? from.frame() + (from.isFrameEnd() ? 1 : 0)
                    : Math.max(0, from.frame() - 1)));
  }

  public Variable<Breakpoints> breakpoints() {
    return breakpoints;
  }

  public void runTo(Breakpoints stops, boolean forwards) {
    notices.say("");
    seek((run, from, lane) -> stops.next(run, from, forwards));
  }

  /** Shows this tank's reasoning, at the same frame and step. */
  public void watch(String tank) {
    watched = tank;
    if (!moment().watches(tank)) {
      seek();
    }
  }

  public StudentProgram code() {
    return code;
  }

  /** Runs the scenario again with this student's code. */
  public void use(StudentProgram picked) {
    code = picked;
    seek();
  }

  public void close() {
    dropJob();
    state = State.CLOSED;
  }

  /** Sets what is done when the work is cancelled, or fails. */
  void onGivingUp(Runnable action) {
    onGivingUp = action;
  }

  /** What the open scenario is shown on. */
  public Board board() {
    return picture.board(document.scenario());
  }

  private Debuggee unrun() {
    return board().debug(document.scenario(), StudentProgram.NONE);
  }

  private void edited(Scenario before, Scenario now) {
    Board left = picture.board(before);
    if (!left.isAside() && board().isAside()) {
      beforeAside = new LanePosition(wanted, watched);
      jumpTo(ASIDE_START);
    } else if (!left.equals(board())) {
      jumpTo(left.isAside() ? beforeAside : LanePosition.START);
    } else if (now.compared().size() > before.compared().size()
        && !SideBySide.isOfBehaviours(now)) {
      jumpTo(new LanePosition(wanted.frame() == 0 ? new Position(1, 1) : wanted, null));
    } else {
      if (isWorking() && grace == null) {
        grace = clock.after(GRACE_SECONDS, this::seekAtOnce);
      }
      seek();
    }
  }

  private void restart() {
    breakpoints.set(
        new Breakpoints(breakpoints.get().rows(), Set.of(), breakpoints.get().events(), Set.of()));
    beforeAside = LanePosition.START;
    jumpTo(board().isAside() ? ASIDE_START : LanePosition.START);
  }

  /** Goes to a place at once, and drops the job under way, whose result is now of no use. */
  private void jumpTo(LanePosition place) {
    forgetMoves();
    wanted = place.position();
    watched = place.lane();
    seekAtOnce();
  }

  private void forgetMoves() {
    moves.clear();
    onArrival = null;
  }

  private void move(Function<Moment, Position> move) {
    seek((run, from, lane) -> Optional.of(new LanePosition(move.apply(from), lane)));
  }

  private void seek(Runner.Move move) {
    if (stopped) {
      notices.say("");
    }
    moves.add(move);
    seek();
  }

  private void seek() {
    stopped = false;
    next = State.SEEKING;
    runner.hurry();
    startNext();
  }

  private void seekAtOnce() {
    dropJob();
    seek();
  }

  private boolean isWorking() {
    return state == State.SEEKING || state == State.LENGTHENING;
  }

  private void startNext() {
    if (state != State.IDLE) {
      return;
    }
    state = next;
    next = State.IDLE;
    showProgress(isWorking());
    if (isWorking()) {
      LanePosition from = new LanePosition(wanted, watched);
      Runner.Request request =
          new Runner.Request(
              document.scenario(),
              code,
              from,
              List.copyOf(moves),
              state == State.SEEKING ? null : moment());
      moves.clear();
      job = runner.start(request, this::showBuild, outcome -> finish(from, outcome), this::fail);
    }
  }

  private void dropJob() {
    job.cancel();
    if (grace != null) {
      grace.cancel();
      grace = null;
    }
    if (isWorking()) {
      state = State.IDLE;
    }
  }

  private void finish(LanePosition from, Runner.Outcome outcome) {
    dropJob();
    if (next == State.IDLE && outcome.hasMore()) {
      next = State.LENGTHENING;
    }
    // Steady playing or dragging is a stream of short jobs, and no long one.
    showProgress(outcome.hasMore());
    wanted = outcome.wanted().position();
    // Unless the user has picked another lane meanwhile.
    if (Objects.equals(watched, from.lane())) {
      watched = outcome.wanted().lane();
    }
    if (outcome.lost()) {
      notices.say("The run meets no breakpoint in that direction.");
    }
    overview.set(outcome.overview());
    shown.set(outcome.moment());
    Runnable arrived = onArrival;
    if (arrived != null && isCaughtUp()) {
      onArrival = null;
      arrived.run();
    }
    startNext();
  }

  /**
   * Cancels the work for the user, and stays at the start of the run, where nothing has to be
   * worked out.
   */
  private void giveUp() {
    boolean waiting = !isCaughtUp();
    forgetMoves();
    dropJob();
    next = State.IDLE;
    showProgress(false);
    if (waiting) {
      wanted = Position.START;
      shown.set(unrun().at(wanted, watched));
    }
    onGivingUp.run();
    stopped = true;
    notices.say("Stopped. Play, step or edit to carry on.");
  }

  private void fail(Throwable cause) {
    giveUp();
    if (cause instanceof UncheckedIOException) {
      notices.say(cause.getMessage() + ".");
    } else if (cause instanceof OutOfMemoryError) {
      notices.say(
          "This run needs more memory than Java was given. Use a smaller map, or start Java"
              + " with a larger -Xmx.");
    } else {
      Worker.unexpected(cause);
    }
  }

  private void showProgress(boolean busy) {
    // No progress is shown for a recording or an endless run, which grow while they are watched.
    boolean awaited = !isCaughtUp() || !overview.get().endless();
    if (busy && awaited && progress == null && !Recording.isPlayedIn(document.scenario())) {
      progress = notices.begin("Running", this::giveUp);
    }
    if (progress != null) {
      showFrame(progress);
      if (!busy || !awaited) {
        progress.end();
        progress = null;
      }
    }
  }

  /** Names a build on the bar for as long as it lasts. */
  private void showBuild(String work, double share) {
    if (progress == null) {
      return;
    }
    if (share < 1) {
      progress.update(work);
      progress.update(share);
    } else {
      showFrame(progress);
    }
  }

  private void showFrame(Notices.Progress bar) {
    bar.update("Running frame " + (overview.get().lastFrame() + 1));
    bar.update(Double.NaN);
  }
}
