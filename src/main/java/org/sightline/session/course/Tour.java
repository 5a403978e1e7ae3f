package org.sightline.session.course;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Point;
import org.sightline.scene.picture.Board;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.view.MapView;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.SideBySide;
import org.sightline.world.Bookmark;
import org.sightline.world.LayerId;
import org.sightline.world.Question;
import org.sightline.world.Scenario;

/** Walks a scenario's bookmarks, and on into the lessons before and after it. */
public final class Tour {
  /** The lessons round the one that is open. */
  public interface Neighbours {
    /**
     * Opens the next lesson for 1 and the previous for -1, if there is one, and then calls back.
     */
    void openNeighbour(int way, Runnable opened);
  }

  private final Document document;
  private final MapView view;
  private final Debugger debugger;
  private final Playback playback;

  private final Quiz quiz;
  private final Signal arrived = new Signal();
  private final Variable<Integer> index = new Variable<>(-1);

  /** The last bookmark whose question, if it has one, has been put and left behind. */
  private int settled = -1;

  private boolean arriving;

  /** The scenario as it was when it was opened, or when its bookmarks were last changed. */
  private Scenario captioned;

  public Tour(Document document, MapView view, Debugger debugger, Playback playback, Quiz quiz) {
    this.document = document;
    this.view = view;
    this.debugger = debugger;
    this.playback = playback;
    this.quiz = quiz;
    captioned = document.scenario();
    document.current().map(Scenario::bookmarks).onChange(() -> captioned = document.scenario());
    document
        .loaded()
        .onChange(
            () -> {
              captioned = document.scenario();
              settled = -1;
              index.set(-1);
              view.hideOnly(LayerId.USUALLY_HIDDEN);
            });
    // An aside has a timeline of its own, of which a map's bookmarks say nothing.
    view.board().map(Board::isAside).onChange(() -> index.set(-1));
    document
        .current()
        .listen((before, now) -> index.set(Math.min(index.get(), now.bookmarks().size() - 1)));
    debugger.shown().onChange(this::followBack);
    quiz.verdict().onChange(() -> settled = Math.max(settled, index.get()));
  }

  /**
   * Going back on the timeline goes back in the tour. Playing on does not skip what has not been
   * shown.
   */
  private void followBack() {
    arriving = arriving && !debugger.isCaughtUp();
    if (debugger.isCaughtUp() && quiz.prediction().get() == null) {
      int reached = Math.min(index.get(), bookmarks().size() - 1);

      while (reached >= 0 && isAhead(bookmarks().get(reached))) {
        reached--;
      }
      index.set(reached);
    }
  }

  /**
   * Whether a bookmark lies after the moment shown. One beyond the end of the run counts as at that
   * end.
   */
  private boolean isAhead(Bookmark bookmark) {
    Moment now = debugger.moment();
    LanePosition place = LanePosition.of(bookmark);
    if (place.position().frame() != now.frame()) {
      return place.position().frame() > now.frame()
          && (now.frame() == 0
              || now.frame() < debugger.overview().get().lastFrame()
              || !now.isFrameEnd());
    }
    return (place.lane() == null || now.watches(place.lane()))
        && now.frameRecord().indexOf(place.position()) > now.index();
  }

  /** How many bookmarks lie at or before the position, for a counter. */
  public int passed() {
    int passed = index.get() + 1;
    boolean atOne =
        shown().isPresent()
            || quiz.prediction().get() != null
            || !debugger.isCaughtUp()
            || debugger.moment().frame() == 0;
    while (!atOne && passed < bookmarks().size() && !isAhead(bookmarks().get(passed))) {
      passed++;
    }
    return passed;
  }

  /** The bookmark last visited, or -1 before the first. */
  public Observable<Integer> index() {
    return index;
  }

  /**
   * Whether the last bookmark has been reached, which makes a lesson done. True if there is none.
   */
  public boolean isAtLast() {
    return index.get() == bookmarks().size() - 1;
  }

  void setIndex(int visited) {
    index.set(visited);
  }

  public List<Bookmark> bookmarks() {
    return document.scenario().bookmarks();
  }

  /**
   * The bookmark last visited, while the timeline is still there, or as near as a shortened run
   * gets.
   */
  public Optional<Bookmark> shown() {
    return numbered(index.get())
        .filter(
            mark ->
                debugger.moment().isAt(LanePosition.of(mark).position())
                    || (debugger.isAtEnd() && mark.frame() > debugger.moment().frame())
                    || (quiz.prediction().get() != null && mark.question() != null));
  }

  /**
   * Shows the answer to an open question, or else goes on: by playing, if frames lie in between.
   */
  public void next(Neighbours lessons) {
    // A question that is still on its way must not be skipped.
    if (quiz.reveal() || (quiz.isCompulsory() && !debugger.isCaughtUp())) {
      return;
    }
    int wanted = index.get() + 1;
    if (wanted >= bookmarks().size()) {
      lessons.openNeighbour(1, () -> {});
    } else if (playback.isOnTrip()
        || quiz.isCompulsory()
        || bookmarks().get(wanted).frame() <= departure() + 1) {
      go(wanted);
    } else {
      playTo(wanted);
    }
  }

  /**
   * Returns the frame from which to play on. An answer may have jumped ahead, so what led to it is
   * played from its question.
   */
  private int departure() {
    boolean atBookmark = index.get() >= 0 && (quiz.prediction().get() != null || arriving);
    return atBookmark ? bookmarks().get(index.get()).frame() : debugger.moment().frame();
  }

  private void playTo(int wanted) {
    Bookmark bookmark = bookmarks().get(wanted);
    LanePosition from = new LanePosition(Position.endOf(departure()), bookmark.lane());
    quiz.close();
    view.hideOnly(bookmark.hidden());
    if (!view.framed().equals(bookmark.framed())) {
      view.fit();
    }
    // An edit on the way may have taken the bookmark away.
    playback.playTo(from, bookmark.frame(), () -> go(Math.min(wanted, bookmarks().size() - 1)));
  }

  /** Whether the bookmark last gone to is still being worked out. */
  boolean isArriving() {
    return arriving;
  }

  /** Fires when a bookmark, or the start, is gone to. */
  public Source arrived() {
    return arrived;
  }

  /** The bookmark that is being played toward, or else the one last visited. */
  public Optional<Bookmark> inForce() {
    return numbered(index.get() + (playback.isOnTrip() ? 1 : 0));
  }

  /** Returns the bookmark at this index, if there is one. */
  Optional<Bookmark> numbered(int wanted) {
    return wanted >= 0 && wanted < bookmarks().size()
        ? Optional.of(bookmarks().get(wanted))
        : Optional.empty();
  }

  /**
   * Goes to the bookmark before or, if the timeline has moved on from the last one visited, back to
   * that one.
   */
  public void previous(Neighbours lessons) {
    if (quiz.isCompulsory() && index.get() <= 0) {
      go(0);
    } else if (index.get() < 0) {
      lessons.openNeighbour(-1, () -> go(bookmarks().size() - 1));
    } else {
      go(
          shown().isPresent() || quiz.prediction().get() != null || !debugger.isCaughtUp()
              ? index.get() - 1
              : index.get());
    }
  }

  /**
   * The caption of the bookmark shown, or else how to get to one.
   *
   * @param onward what the front end calls the way to the next bookmark
   */
  public String caption(String onward, boolean hasNextLesson) {
    if (playback.isOnTrip()) {
      return "Playing to bookmark " + (index.get() + 2) + ". " + onward + " again jumps there.";
    }
    return shown()
        .map(
            mark ->
                (hasChangedSinceCaptioned() ? "Written before your change: " : "") + mark.caption())
        .orElseGet(() -> wayOn(onward, hasNextLesson));
  }

  private String wayOn(String onward, boolean hasNextLesson) {
    int next = index.get() + 2;
    if (next > bookmarks().size()) {
      return hasNextLesson ? onward + " opens the next lesson." : "There are no more bookmarks.";
    }
    String title = document.scenario().title();
    return (next == 1 && !title.isBlank() ? title + " · " : "")
        + onward
        + " goes to bookmark "
        + next
        + " of "
        + bookmarks().size()
        + ".";
  }

  /**
   * Each bookmark's number and the beginning of its caption, for a list. A caption after a question
   * that is still to be answered may hold the answer, and is left out.
   */
  public List<String> contents() {
    int question = nextQuestion().orElse(bookmarks().size());
    return IntStream.range(0, bookmarks().size())
        .mapToObj(
            i ->
                (i + 1)
                    + ".  "
                    + (i > question
                        ? "(after the question)"
                        : StringUtils.abbreviate(
                            StringUtils.normalizeSpace(bookmarks().get(i).caption()), "…", 70)))
        .toList();
  }

  /**
   * Returns the index of the first bookmark whose question is still to be answered. Whoever has
   * changed the scenario is its author, or is past its questions.
   */
  private OptionalInt nextQuestion() {
    return document.modified().get()
        ? OptionalInt.empty()
        : IntStream.range(settled + 1, bookmarks().size())
            .filter(i -> bookmarks().get(i).question() != null)
            .findFirst();
  }

  /**
   * Returns the last frame of which a lane may tell. The frames to come would give a question's
   * answer away.
   */
  public int horizon() {
    Moment now = debugger.moment();
    if (quiz.unanswered().isEmpty() && nextQuestion().isEmpty()) {
      return Integer.MAX_VALUE;
    }
    return now.isFrameEnd() ? now.frame() : now.frame() - 1;
  }

  private boolean hasChangedSinceCaptioned() {
    return document.modified().get() && !whatRuns(captioned).equals(whatRuns(document.scenario()));
  }

  /** Returns the scenario without its words and its choices of view, which change no run. */
  private static Scenario whatRuns(Scenario scenario) {
    return SideBySide.ended(scenario)
        .withTitle("")
        .withNotes("")
        .withBookmarks(List.of())
        .withSearchTree(false)
        .withVelocitySpace(false);
  }

  /** Goes to a bookmark or, for -1, to the start. */
  public void go(int wanted) {
    go(wanted, wanted < 0 ? Bookmark.DEFAULTS : bookmarks().get(wanted));
  }

  /** Shows any place, and counts the bookmark numbered {@code wanted} as visited. */
  public void go(int wanted, Bookmark bookmark) {
    Question question = bookmark.question();
    arriving = true;
    playback.pause();
    quiz.close();
    settled = Math.max(settled, wanted - 1);
    index.set(wanted);
    view.hideOnly(bookmark.hidden());
    bookmark.framed().ifPresentOrElse(view::show, view::fit);
    debugger.go(LanePosition.of(bookmark));
    if (question != null) {
      quiz.askAtBookmark(question);
    }
    arrived.fire();
  }

  /** Returns the bookmark with the place, the view and the layers that are shown now. */
  public Bookmark movedHere(Bookmark bookmark) {
    Moment moment = debugger.moment();
    boolean onlyLane = debugger.overview().get().lanes().size() < 2;
    return new Bookmark(
        bookmark.caption(),
        moment.frame(),
        moment.isFrameEnd() ? null : moment.index() + 1,
        onlyLane ? null : moment.lanePosition().lane(),
        view.framed()
            .map(
                box ->
                    Stream.of(0, 2)
                        .map(box.corners()::get)
                        .map(corner -> new Point(Math.rint(corner.x()), Math.rint(corner.y())))
                        .toList())
            .orElse(List.of()),
        view.hiddenLayers().get().stream().sorted().toList(),
        bookmark.panes(),
        bookmark.tab(),
        bookmark.question());
  }
}
