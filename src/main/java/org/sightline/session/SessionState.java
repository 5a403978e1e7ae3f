package org.sightline.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.session.course.Quiz;
import org.sightline.simulation.Breakpoints;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;

/**
 * Where a user is in a scenario. A link holds this beside the scenario itself.
 *
 * @param place the position, the view and the layers
 * @param bookmark the one last visited, or -1
 * @param selected the id of the selected item
 * @param picked the cell or node whose history is shown
 */
public record SessionState(
    Bookmark place,
    int bookmark,
    Asking asking,
    Quiz.Score score,
    Breakpoints breakpoints,
    int speed,
    @Nullable String tab,
    @Nullable String selected,
    @Nullable Place picked) {
  /** Which question waits for its answer. */
  public enum Asking {
    NOTHING,
    BOOKMARK,
    PREDICTION
  }

  public static final SessionState START = at(Bookmark.DEFAULTS, -1);

  /** Returns the state on arriving at a place, with the place's question open if it has one. */
  public static SessionState at(Bookmark place, int bookmark) {
    return new SessionState(
        place.withCaption("").withQuestion(null),
        bookmark,
        place.question() == null ? Asking.NOTHING : Asking.BOOKMARK,
        new Quiz.Score(0, 0),
        Breakpoints.USUAL,
        0,
        null,
        null,
        null);
  }

  public static SessionState of(Session session) {
    Quiz quiz = session.quiz();
    return new SessionState(
        session.tour().movedHere(Bookmark.DEFAULTS),
        session.tour().index().get(),
        askingIn(quiz),
        quiz.score().get(),
        session.debugger().breakpoints().get(),
        session.playback().speed().get(),
        session.sideTabs().row().get().chosen().id(),
        session.selection().item().get(),
        session.selection().place().get());
  }

  private static Asking askingIn(Quiz quiz) {
    if (quiz.unanswered().isEmpty()) {
      return Asking.NOTHING;
    }
    return quiz.isAtBookmark() ? Asking.BOOKMARK : Asking.PREDICTION;
  }

  public void restoreIn(Session session) {
    session.selection().item().set(selected);
    session.selection().place().set(picked);
    if (tab != null) {
      session.sideTabs().choose(tab);
    }
    session.debugger().breakpoints().set(breakpoints);
    session.playback().speed().set(0);
    session.playback().changeSpeed(speed);
    session.quiz().score().set(score);
    List<Bookmark> bookmarks = session.tour().bookmarks();
    int visited = Math.max(-1, Math.min(bookmark, bookmarks.size() - 1));
    // An aside has no frame 0.
    boolean tooEarly = session.debugger().board().isAside() && place.frame() == 0;
    session
        .tour()
        .go(
            visited,
            (tooEarly ? place.withFrame(1).withStep(null) : place)
                .withQuestion(
                    asking == Asking.BOOKMARK && visited >= 0
                        ? bookmarks.get(visited).question()
                        : null));
    if (asking == Asking.PREDICTION) {
      session.quiz().ask(Question.DEFAULTS);
    }
  }
}
