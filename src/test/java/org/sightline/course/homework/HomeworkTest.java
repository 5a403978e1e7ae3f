package org.sightline.course.homework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.course.check.TestCase;
import org.sightline.course.exercise.NoExercise;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.files.TextFile;
import org.sightline.scene.Mark;
import org.sightline.session.Action;
import org.sightline.session.Actions;
import org.sightline.session.SessionFixture;
import org.sightline.session.course.Quiz;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Position;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.format.BadInput;

/** The bundled example, worked in a session. */
class HomeworkTest extends SessionFixture {
  private final Assignment example =
      AssignmentFiles.read(Path.of("examples/homework/homework.json"));
  private Homework homework;
  private Actions keys;
  private final Quiz quiz = session.quiz();

  HomeworkTest() throws BadInput {}

  /** As the students' site has it. */
  private void begin(Assignment assignment) {
    homework = new Homework(assignment.withoutKey(), session);
    keys = new Actions(session, homework);
  }

  private QuestionTask open(String id) throws NoExercise {
    homework.resume(
        homework.work().get().student().isEmpty()
            ? HandIn.blank(example, "s1")
            : homework.work().get());
    homework.open(homework.assignment().task(id).orElseThrow());
    settle();
    return (QuestionTask) example.task(id).orElseThrow();
  }

  private void press(Action action) {
    settle();
    keys.run(action);
    settle();
  }

  private double score(QuestionTask task) throws Exception {
    HandIn handedIn = HandIn.read(new TextFile("work.json", homework.work().get().text()));
    return Questions.of(task, handedIn.student()).mark(handedIn.workOn(task)).score();
  }

  @Test
  void anAuthoredAnswerMayBeChangedAndIsMarkedOnlyByTheTeacher() throws Exception {
    begin(example);
    QuestionTask task = open("quiz");
    quiz.answerTyped("q", "");
    assertThat(quiz.verdict().get()).isNull();
    assertThat(score(task)).isZero();
    open("quiz");
    quiz.answerTyped("P", "");
    assertThat(quiz.verdict().get()).isNull();
    assertThat(score(task)).isEqualTo(1);
    press(Action.NEXT_BOOKMARK);
    quiz.answerTyped("Q", "7");
    assertThat(quiz.verdict().get().right()).isTrue();
    assertThat(settle().toString()).contains("h 8").doesNotContain("8 > true 3");
    press(Action.NEXT_BOOKMARK);
    quiz.answer(Prediction.Answer.of(1));
    assertThat(score(task)).isEqualTo(3);
    assertThat(homework.progress(task)).isEqualTo("All answered, to be marked by your teacher");
    // The last bookmark and the debugger would show the answers, which may still be changed.
    assertThat(keys.enabled(Action.GO_TO_END).get()).isFalse();
    press(Action.NEXT_BOOKMARK);
    assertThat(homework.choosing().get()).isTrue();
    open("quiz");
    assertThat(keys.enabled(Action.GO_TO_END).get()).isFalse();
    quiz.answerTyped("Q", "");
    assertThat(score(task)).isEqualTo(2);
  }

  @Test
  void inPracticeTheAnswersAreThoseOfAHandCalculationAndOnlyTheFirstCounts() throws Exception {
    QuestionTask quizTask = (QuestionTask) example.task("quiz").orElseThrow();
    begin(new Assignment("Practice", List.of(quizTask.asPractice(true))));
    QuestionTask task = open("quiz");
    press(Action.NEXT_BOOKMARK);
    assertThat(notice()).isEqualTo("Answer the question first.");
    quiz.answerTyped("q", "");
    press(Action.NEXT_BOOKMARK);
    press(Action.PREVIOUS_BOOKMARK);
    quiz.answerTyped("P", "");
    assertThat(quiz.verdict().get().right()).isFalse();
    open("quiz");
    press(Action.NEXT_BOOKMARK);
    // P has f = 2 + 8 and Q has 3 + 4.
    quiz.answerTyped("Q", "7");
    press(Action.NEXT_BOOKMARK);
    quiz.answer(Prediction.Answer.of(1));
    assertThat(score(task)).isEqualTo(2);
    assertThat(homework.progress(homework.task().get())).isEqualTo("Finished: 2 of 3");
    press(Action.NEXT_BOOKMARK);
    assertThat(moment().search().search().result().cost()).isEqualTo(3 + 5);
    press(Action.NEXT_BOOKMARK);
    assertThat(homework.choosing().get()).isTrue();
  }

  @Test
  void aTraceShowsNoOpenGAndCannotBeSteppedOrEditedUntilItIsFinished() throws Exception {
    begin(example);
    QuestionTask task = open("by-hand");
    List<Prediction> steps = homework.questions().orElseThrow().asked();
    assertThat(
            settle().stream()
                .filter(Mark.Caption.class::isInstance)
                .map(mark -> ((Mark.Caption) mark).text())
                .filter(text -> text.matches("(g|f) .*|.*\\+.*")))
        .singleElement()
        .asString()
        .startsWith("g 0");
    Position asked = moment().position();
    Stream.of(Action.NEXT_STEP, Action.GO_TO_END, Action.PLAY, Action.NEXT_BOOKMARK, Action.PREDICT)
        .forEach(this::press);
    assertThat(moment().position()).isEqualTo(asked);
    for (Prediction step : steps) {
      Prediction.Answer right = step.solution();
      assertThat(quiz.answerTyped(right.place().toString(), "", "")).isFalse();
      // The first g is one too high, and so is the f that is built on it.
      int slip = homework.answers().isEmpty() ? 1 : 0;
      quiz.answerTyped(
          right.place().toString(),
          "" + (right.g() + slip),
          ("" + (right.number() + slip)).replace('.', ','));
      press(Action.NEXT_BOOKMARK);
    }
    assertThat(score(task)).isCloseTo(6 * (1 - 1.0 / 3 / steps.size()), within(0.005));
    assertThat(keys.enabled(Action.NEXT_STEP).get()).isTrue();
  }

  @Test
  void studentsGetDifferentVariantsAndOneIdAlwaysTheSame() throws NoExercise {
    QuestionTask task = (QuestionTask) example.task("by-hand").orElseThrow();
    Set<Scenario> variants = new HashSet<>();
    Set<String> versions = new HashSet<>();
    for (int student = 0; student < 120; student++) {
      Questions questions = Questions.of(task, "s" + student);
      variants.add(questions.scenario());
      versions.add(questions.version());
    }
    assertThat(versions)
        .hasSize(120)
        .contains(Questions.of(task, HandIn.plainId(" S 17")).version());
    assertThat(variants)
        .hasSize(120)
        .contains(Questions.of(task, HandIn.plainId(" S 17")).scenario());
  }

  @Test
  void answersToQuestionsThatHaveChangedAreDroppedAndNamed() throws NoExercise {
    begin(example);
    Task task = homework.assignment().task("quiz").orElseThrow();
    assertThat(
            homework.resume(
                new HandIn(
                    "",
                    "",
                    "s1",
                    0,
                    Map.of(
                        "quiz", new HandIn.Work("older", List.of(Prediction.Answer.of(0)), "")))))
        .containsExactly(task);
    assertThat(homework.progress(task)).isEqualTo("Not begun");
  }

  @Test
  void theExamplesLimitsAdmitAnyAStarAndNoDijkstra() {
    assertThat(((CodeTask) example.task("astar").orElseThrow()).cases())
        .hasSize(2)
        .allSatisfy(
            each ->
                assertThat(each.mostExpansions())
                    .isBetween(
                        each.mostExpandedByAStar(), each.expandedBy(Algorithm.DIJKSTRA) - 10));
  }

  @Test
  void aCaseCountsTheCellsBeforeTheGoalAndSaysSo() {
    // A corridor of five cells has four before the goal, whatever the search.
    TestCase corridor =
        new TestCase(
            Maps.empty(5, 1).tiles(), new Cell(0, 0), new Cell(4, 0), 4, CodeUse.NEW_OBJECT);
    CodeTask.Case limited = new CodeTask.Case("hall.json", corridor, true, 4);
    assertThat(limited.expandedBy(Algorithm.ASTAR)).isEqualTo(4);
    assertThat(limited.mostExpandedByAStar()).isEqualTo(4);
    assertThat(limited.demand()).endsWith("in at most 4 expansions before the goal");
  }
}
