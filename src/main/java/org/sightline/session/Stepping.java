package org.sightline.session;

import java.util.List;
import org.sightline.session.block.Control;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.ScrubberRange;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Recording;

/**
 * The transport's back and forward buttons and its one scrubber, which share one size of step.
 * Stepping and scrubbing never change that size. Playing and jumping do, until the user has chosen
 * one.
 */
public final class Stepping {
  public static final String HELP =
      "How far the back and forward buttons go. A step is one line of the pseudocode.";

  public static final String SKIP_HELP =
      "To the end, or back to the start, of this loop, search or frame";

  public static final String MORE_HELP = "Lanes, speed, breakpoints and more ways to move";

  private final Session session;
  private final Actions actions;
  private final Variable<Stride> size;
  private boolean isUsersChoice;

  public Stepping(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
    size = new Variable<>(usualIn(session.document().scenario()));
    session
        .document()
        .loaded()
        .onChange(
            () -> {
              isUsersChoice = false;
              suit(false);
            });
    session
        .tour()
        .arrived()
        .onChange(() -> suit(session.tour().inForce().filter(Stepping::isWholeFrame).isPresent()));
    session
        .debugger()
        .shown()
        .listen(
            (before, now) -> {
              if (!session.playback().isPaused()) {
                suit(now.frame() > 1 && now.isFrameEnd());
              }
            });
    session.beforeEachAction(
        action -> {
          if (action == Action.GO_TO_START || action == Action.GO_TO_END) {
            suit(action == Action.GO_TO_END);
          }
        });
  }

  /** Suits the size to where the run has been taken: among whole frames, or not. */
  private void suit(boolean amongFrames) {
    if (!isUsersChoice) {
      size.set(amongFrames ? Stride.FRAME : usualIn(session.document().scenario()));
    }
  }

  private static boolean isWholeFrame(Bookmark bookmark) {
    return bookmark.frame() > 1 && bookmark.step() == null;
  }

  private void choose(Stride wanted) {
    isUsersChoice = true;
    size.set(wanted);
  }

  /** A recording, or a lesson whose bookmarks are spread along the run, is about movement. */
  private static Stride usualIn(Scenario scenario) {
    long frames =
        scenario.bookmarks().stream()
            .map(Bookmark::frame)
            .filter(frame -> frame > 1)
            .distinct()
            .count();
    return Recording.isPlayedIn(scenario) || 2 * frames > scenario.bookmarks().size()
        ? Stride.FRAME
        : Stride.STEP;
  }

  public Observable<Stride> chosen() {
    return size;
  }

  /**
   * Returns the sizes that have a use. A graph's search and the segment lab have only one frame.
   */
  private List<Stride> offered() {
    boolean oneFrame = session.debugger().board().isAside() || moment().graphSearch().isPresent();
    return oneFrame ? List.of(Stride.STEP, Stride.CELL) : List.of(Stride.values());
  }

  private Stride inUse() {
    return offered().contains(size.get()) ? size.get() : Stride.STEP;
  }

  public Control.Select chooser() {
    return new Control.Select(
        "step-size",
        "Size of a step",
        offered().stream()
            .map(each -> new Control.Choice(each.label(moment()), () -> choose(each)))
            .toList(),
        offered().indexOf(inUse()));
  }

  public Command back() {
    return Command.of("step-back", "Step back", () -> actions.run(inUse().action(moment(), false)));
  }

  public Command forward() {
    return Command.of(
        "step-forward", "Step forward", () -> actions.run(inUse().action(moment(), true)));
  }

  /** Returns what the scrubber covers: the run's frames, or this frame's steps. */
  public ScrubberRange range() {
    return inUse() == Stride.FRAME ? frames() : ScrubberRange.ofSteps(moment());
  }

  /**
   * Returns the place in the unit that the scrubber does not count, or nothing if that says nothing
   * new.
   */
  public String otherPlace() {
    if (inUse() == Stride.FRAME) {
      return moment().isFrameEnd() ? "" : ScrubberRange.ofSteps(moment()).text();
    }
    return offered().contains(Stride.FRAME) ? frames().text() : "";
  }

  public void scrubTo(int value) {
    session
        .playback()
        .pauseAt(
            inUse() == Stride.FRAME
                ? Position.endOf(value)
                : new Position(Math.max(1, moment().frame()), Math.max(0, value - 1)));
  }

  private ScrubberRange frames() {
    Debugger debugger = session.debugger();
    return ScrubberRange.ofFrames(debugger.moment(), debugger.overview().get());
  }

  private Moment moment() {
    return session.debugger().moment();
  }
}
