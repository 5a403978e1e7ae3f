package org.sightline.session.course;

import java.util.List;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.SideTabs;
import org.sightline.trace.Listing;
import org.sightline.world.Bookmark;
import org.sightline.world.Bookmark.Pane;
import org.sightline.world.recording.Recording;

/**
 * Which panes stand beside the map. While presenting, they are only those that the bookmark
 * chooses.
 */
public final class ShownPanes {
  private static final int MOST_LANES = 5;

  private final Document document;
  private final Tour tour;
  private final Quiz quiz;
  private final Debugger debugger;
  private final Playback playback;
  private final SideTabs tabs;
  private final Variable<Boolean> presenting = new Variable<>(false);
  private final List<Source> sources;

  public ShownPanes(
      Document document,
      Tour tour,
      Quiz quiz,
      Debugger debugger,
      Playback playback,
      SideTabs tabs) {
    this.document = document;
    this.tour = tour;
    this.quiz = quiz;
    this.debugger = debugger;
    this.playback = playback;
    this.tabs = tabs;
    sources =
        List.of(
            presenting,
            document.current(),
            tour.index(),
            quiz.prediction(),
            debugger.shown(),
            debugger.overview(),
            playback.state(),
            tabs.row());
    tour.arrived().onChange(() -> tour.inForce().map(Bookmark::tab).ifPresent(tabs::choose));
  }

  public Variable<Boolean> presenting() {
    return presenting;
  }

  public Observable<Boolean> showing(Pane pane) {
    return Observable.derived(() -> shows(pane), sources.toArray(new Source[0]));
  }

  public boolean shows(Pane pane) {
    boolean chosen = tour.inForce().filter(bookmark -> bookmark.panes().contains(pane)).isPresent();
    if (quiz.isOpen().get() && pane == Pane.LANES) {
      return false;
    }
    if (!presenting.get()) {
      return chosen || isUsual(pane);
    }
    if (quiz.isOpen().get() && pane != Pane.DIAGRAM) {
      // A question needs the column and repeats the narration, but may be about a line of source.
      return chosen
          && pane == Pane.PSEUDOCODE
          && debugger.moment().listing().filter(Listing::isSource).isPresent();
    }
    if (isTitle()) {
      return pane == Pane.DIAGRAM;
    }
    boolean hasRoom = !showsTab() || pane == Pane.NARRATION || pane == Pane.DIAGRAM;
    return chosen || (!isOnTour() && hasRoom && isUsual(pane));
  }

  /**
   * Whether the tab in front is shown. The notes are for the presenter, and never for the class.
   */
  public Observable<Boolean> showingTab() {
    return Observable.derived(this::showsTab, sources.toArray(new Source[0]));
  }

  public boolean showsTab() {
    if (quiz.isOpen().get() || !presenting.get()) {
      return !quiz.isOpen().get();
    }
    Panel.Name front = tabs.row().get().chosen();
    // With no bookmarks to choose for it, a presentation shows the tab that its presenter has open.
    boolean chosen =
        tour.bookmarks().isEmpty()
            ? !front.equals(SideTabs.PROPERTIES)
            : tour.inForce().map(Bookmark::tab).filter(front.id()::equals).isPresent();
    return chosen && !front.equals(SideTabs.NOTES);
  }

  /**
   * The lanes are usual where there are a few to choose from, a lesson speaks of them, or they hold
   * a recording's findings.
   */
  private boolean isUsual(Pane pane) {
    int lanes = debugger.overview().get().lanes().size();
    return pane != Pane.LANES
        || (lanes > 1 && lanes <= MOST_LANES)
        || tour.bookmarks().stream().anyMatch(bookmark -> bookmark.panes().contains(pane))
        || Recording.isPlayedIn(document.scenario());
  }

  /** Whether a lesson waits at its start, where its title is all there is to say. */
  private boolean isTitle() {
    return !tour.bookmarks().isEmpty()
        && tour.inForce().isEmpty()
        && debugger.moment().frame() == 0;
  }

  /** Whether the timeline is at a bookmark or on its way to one, and has not been moved by hand. */
  private boolean isOnTour() {
    return playback.isOnTrip()
        || (tour.inForce().isPresent() && (tour.shown().isPresent() || tour.isArriving()));
  }
}
