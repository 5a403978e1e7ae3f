package org.sightline.session.course;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.api.Cell;
import org.sightline.session.SessionFixture;
import org.sightline.world.Question;

/** In the corridor of 9 × 5, (2, 2) is expanded next: one step east, and five more to go. */
class TypedAnswerTest extends SessionFixture {
  private final Quiz quiz = session.quiz();

  @BeforeEach
  void ask() {
    load(CORRIDOR);
    stepInto(4);
    quiz.ask(Question.DEFAULTS);
    settle();
  }

  private String hint() {
    return new QuestionText(quiz, quiz.prediction().get()).hint("Next");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2, 2   | ten   | "ten" is not a number. Type f in digits
          2, 2   | 1 + 5 | "1 + 5" is not a number
          2, 2   | NaN   | "NaN" is not a number
          2, 2   | 6,000 | "6,000" could mean 6000 or 6.000
          2, 2   | 1e999 | "1e999" is too large for f.
          99, 99 | 6     | (99, 99) is not on the map. Its columns are 0 to 8, and its rows are 0 to 4.
          9, 2   | ''    | (9, 2) is not on the map
          2, 5   | 6     | (2, 5) is not on the map
          -1, 2  | 6     | (-1, 2) is not on the map
          22     | 6     | "22" is not a cell
          2.5, 2 | 6     | "2.5, 2" is not a cell
          ''     | 6     | Click a cell, or type its column and row
          """)
  void whatIsNoAnswerGetsAMessageAndNoScoreInLessonsAndHomework(
      String place, String f, String message) {
    for (Quiz.Compulsory compulsory : Quiz.Compulsory.values()) {
      quiz.compulsory().set(compulsory);
      assertThat(quiz.answerTyped(place, f)).isFalse();
      assertThat(hint()).startsWith(message);
      assertThat(quiz.given().get()).isNull();
    }
    quiz.answerTyped("2, 2", "6");
    assertThat(quiz.score().get()).isEqualTo(new Quiz.Score(1, 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"6", " 6. ", "6,00", "6.000", "+6", ".6e1"})
  void aNumberIsReadAsPeopleWriteIt(String f) {
    quiz.answerTyped("[2 2]", f);
    assertThat(quiz.score().get()).isEqualTo(new Quiz.Score(1, 1));
  }

  @Test
  void aClickBesideTheMapChoosesNothing() {
    quiz.choose(new Cell(-1, 2));
    assertThat(quiz.chosen().get()).isNull();
    assertThat(hint()).startsWith("(-1, 2) is not on the map");
    quiz.choose(new Cell(2, 2));
    assertThat(hint()).contains("Type its f");
  }

  @Test
  void homeworkAsksForTheFThatIsLeftOut() {
    quiz.compulsory().set(Quiz.Compulsory.BOOKMARKS);
    quiz.answerTyped("2, 2", "");
    quiz.answerTyped("2, 2", "");
    assertThat(hint()).isEqualTo("Type a number for f.");
    assertThat(quiz.given().get()).isNull();
  }
}
