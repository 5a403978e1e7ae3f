package org.sightline.course.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.SessionFixture;
import org.sightline.session.course.Quiz;
import org.sightline.session.question.Prediction;
import org.sightline.session.question.Prediction.Answer;
import org.sightline.world.Question;

/** Answers every lesson's questions wrongly, both its bookmarks' and those that Q asks. */
class LessonQuestionsTest extends SessionFixture {
  private static final int MOST_IN_A_ROW = 3;

  private final Quiz quiz = session.quiz();
  private final Set<String> kinds = new HashSet<>();

  @Test
  void aWrongAnswerNamesTheRightOneAndNextQuestionLeadsToOne() {
    for (String stem : EveryLessonTest.stems().toList()) {
      load(lesson(stem));
      quiz.ask(Question.DEFAULTS);
      answerWhileOffered(stem);
      for (int bookmark = 0; bookmark < scenario().bookmarks().size(); bookmark++) {
        session.tour().go(bookmark);
        answerWhileOffered(stem + ", bookmark " + (bookmark + 1));
      }
    }
    assertThat(kinds)
        .containsExactlyInAnyOrder(
            "AuthoredQuestion",
            "FunnelMove",
            "HowManyRebuilt",
            "InOneSecond",
            "IsItSafe",
            "NextExpansion",
            "NextGameExpansion",
            "NextNode",
            "NextTile",
            "PushedTo",
            "SumDirection",
            "WhenArrives",
            "WhichIsNearest",
            "WhichLandmark",
            "WhichRepaired",
            "WhichRoots",
            "WhichState",
            "WhichWay",
            "WhoEntersNext",
            "WillNotice");
  }

  @Test
  void theLastQuestionOfARunOffersNoOtherAndAnEarlierOneDoes() {
    load(lesson("d-star-lite"));
    session.tour().go(1);
    settle();
    assertThat(quiz.offersAnother()).isFalse();
    load(lesson("romania-a-star"));
    quiz.ask(Question.DEFAULTS);
    int asked = 0;
    for (boolean more = true; more; asked++) {
      settle();
      quiz.answer(quiz.unanswered().orElseThrow().solution());
      more = quiz.offersAnother();
      quiz.ask(Question.DEFAULTS);
    }
    // Sibiu, Rimnicu Vilcea, Fagaras, Pitesti and Bucharest, as in the textbook.
    assertThat(asked).isEqualTo(5);
  }

  private void answerWhileOffered(String where) {
    frontEnd.runJobs();
    for (int turn = 0; turn < MOST_IN_A_ROW && quiz.unanswered().isPresent(); turn++) {
      Prediction asked = quiz.unanswered().orElseThrow();
      kinds.add(asked.getClass().getSimpleName());
      List<Answer> wrong = answers(asked).filter(each -> !asked.judge(each).right()).toList();
      wrong.forEach(each -> assertThat(asked.judge(each).reason()).as(where).contains(key(asked)));
      quiz.answer(wrong.isEmpty() ? asked.solution() : wrong.get(0));
      frontEnd.runJobs();
      if (!quiz.offersAnother()) {
        return;
      }
      quiz.ask(Question.DEFAULTS);
      frontEnd.runJobs();
      assertThat(quiz.unanswered())
          .as(where)
          .hasValueSatisfying(
              next ->
                  assertThat(next.asked() + next.prompt())
                      .as(where)
                      .isNotEqualTo(asked.asked() + asked.prompt()));
    }
  }

  private static String key(Prediction asked) {
    Answer solution = asked.solution();
    return asked.options().isEmpty()
        ? solution.place().toString()
        : "“" + asked.options().get(solution.option()).label() + "”";
  }

  /** Every option, or else the open places, a corner, and the cells of the map's diagonal. */
  private Stream<Answer> answers(Prediction asked) {
    if (!asked.options().isEmpty()) {
      return IntStream.range(0, asked.options().size()).mapToObj(Answer::of);
    }
    Stream<Place> diagonal = IntStream.range(0, 8).mapToObj(i -> new Cell(i, i));
    return Stream.concat(diagonal, asked.candidates().stream())
        .map(place -> Answer.of(place, Double.NaN));
  }
}
