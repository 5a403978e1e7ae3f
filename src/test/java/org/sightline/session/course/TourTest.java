package org.sightline.session.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;
import org.sightline.simulation.Position;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;

class TourTest extends SessionFixture {
  private final Tour tour = session.tour();
  private final Quiz quiz = session.quiz();
  private final BookmarkEdits bookmarks = session.bookmarkEdits();
  private final List<Integer> leftFor = new ArrayList<>();
  private final Tour.Neighbours neighbours = (way, opened) -> leftFor.add(way);

  private void mark(String caption, int frame) {
    debugger.go(Position.endOf(frame));
    settle();
    bookmarks.add(Bookmark.DEFAULTS.withCaption(caption));
    settle();
  }

  private List<String> captions() {
    return tour.bookmarks().stream().map(Bookmark::caption).toList();
  }

  @Test
  void bookmarksAreAddedInTheOrderOfTheTimelineAndCanBeRearranged() {
    load(CORRIDOR);
    mark("late", 30);
    mark("early", 10);
    assertThat(captions()).containsExactly("early", "late");
    assertThat(bookmarks.reaches(-1).get()).isFalse();
    assertThat(bookmarks.reaches(1).get()).isTrue();
    bookmarks.swap(1);
    assertThat(captions()).containsExactly("late", "early");
    bookmarks.delete();
    assertThat(captions()).containsExactly("late");
    actions.undo();
    assertThat(captions()).containsExactly("late", "early");
  }

  @Test
  void goingBackReturnsFirstToTheBookmarkThatWasLeftAndBothEndsLeadToOtherLessons() {
    load(CORRIDOR);
    mark("early", 10);
    mark("late", 30);
    stepInto(1);
    assertThat(tour.caption("Page Down", true)).isEqualTo("Page Down opens the next lesson.");
    tour.next(neighbours);
    for (int frame : List.of(30, 10, 0)) {
      tour.previous(neighbours);
      assertThat(moment().frame()).isEqualTo(frame);
    }
    tour.previous(neighbours);
    assertThat(leftFor).containsExactly(1, -1);
  }

  @Test
  void aTypedAnswerIsMarkedAndScored() {
    load(CORRIDOR);
    stepInto(4);
    quiz.ask(Question.DEFAULTS);
    settle();
    assertThat(quiz.prompt().get()).startsWith("Which cell");
    assertThat(session.suggestions().offered().get()).isEmpty();
    assertThat(quiz.answerTyped("east", "6")).isFalse();
    // One step east, and five more to go.
    assertThat(quiz.answerTyped("(2; 2)", "6,0")).isTrue();
    assertThat(quiz.score().get()).isEqualTo(new Quiz.Score(1, 1));
    assertThat(quiz.prompt().get()).isEmpty();
  }

  @Test
  void aQuestionTakesTheClickFromTheToolUntilSteppingGivesItUp() {
    load(CORRIDOR);
    pick("Wall");
    stepInto(4);
    quiz.ask(Question.DEFAULTS);
    settle();
    sweep(cell(2, 1));
    assertThat(quiz.chosen().get()).isEqualTo(new Cell(2, 1));
    assertThat(scenario()).isEqualTo(CORRIDOR);
    stepInto(1);
    assertThat(quiz.isOpen().get()).isFalse();
    assertThat(quiz.score().get()).isEqualTo(new Quiz.Score(0, 0));
  }

  @Test
  void pageDownRevealsAnOpenQuestionBeforeItMovesOnAndScoresNothing() {
    load(Bundled.lesson("four-phases"));
    tour.next(neighbours);
    settle();
    assertThat(quiz.unanswered()).isPresent();
    tour.next(neighbours);
    settle();
    assertThat(tour.index().get()).isZero();
    assertThat(quiz.verdict().get().reason()).contains("351.88 px is shorter than 442.39 px");
    assertThat(quiz.score().get()).isEqualTo(new Quiz.Score(0, 0));
    tour.next(neighbours);
    settle();
    assertThat(tour.caption("Page Down", true)).startsWith("How did it decide? Trace");
  }

  @Test
  void theCounterFollowsThePosition() {
    load(Bundled.lesson("first-search"));
    tour.go(2);
    settle();
    assertThat(tour.passed()).isEqualTo(3);
    debugger.go(Position.START);
    settle();
    assertThat(tour.passed()).isZero();
    tour.next(neighbours);
    settle();
    assertThat(tour.passed()).isOne();
    debugger.go(Position.endOf(5));
    settle();
    assertThat(tour.passed()).isEqualTo(5);
  }

  @Test
  void aCaptionSaysWhenTheRunHasChangedUnderIt() {
    load(Bundled.lesson("four-phases"));
    assertThat(session.tour().caption("Page Down", true))
        .startsWith("Which way round? · Page Down");
    session.tour().go(1);
    settle();
    session.document().edit("retitle", scenario().withTitle("Mine"));
    settle();
    assertThat(session.tour().caption("Page Down", true)).startsWith("How did it decide?");
    session.document().edit("move", Maps.set(scenario(), "p1", "at", new Point(560, 48)));
    settle();
    assertThat(session.tour().caption("Page Down", true))
        .startsWith("Written before your change: How");
  }

  @Test
  void aCellThatIsCheckedAloneIsAWholeAnswer() {
    load(Bundled.lesson("first-search"));
    session.tour().go(1);
    settle();
    session.quiz().answerTyped("4, 5", "");
    assertThat(session.quiz().verdict().get()).isNull();
    session.quiz().answerTyped("4, 5", "");
    assertThat(session.quiz().verdict().get().right()).isTrue();
  }
}
