package org.sightline.course.homework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.exercise.NoExercise;
import org.sightline.session.Session;
import org.sightline.session.block.Control;
import org.sightline.session.course.Quiz;
import org.sightline.session.course.Tour;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.question.Prediction;
import org.sightline.topic.code.CodePanel;
import org.sightline.world.Scenario;

/** One student at work on an assignment, in a session. */
public final class Homework implements Tour.Neighbours {
  private static final String PRACTICE =
      "............/......#...../...33.#...../.S.33.#...G./...33.#...../......#...../............";

  private final Assignment assignment;
  private final Session session;
  private final Variable<HandIn> work;
  private final Variable<@Nullable Task> task = new Variable<@Nullable Task>(null);
  private final Variable<Boolean> choosing = new Variable<>(true);
  private final Map<String, Questions> questions = new HashMap<>();

  public Homework(Assignment assignment, Session session) {
    this.assignment = assignment;
    this.session = session;
    work = new Variable<>(HandIn.blank(assignment, ""));
    Quiz quiz = session.quiz();
    quiz.given().listen((before, now) -> Optional.ofNullable(now).ifPresent(this::answered));
    quiz.opened().onChange(this::repeatEarlierAnswer);
  }

  public Assignment assignment() {
    return assignment;
  }

  /** The student's work. The student's id in it is empty until they have typed one. */
  public Observable<HandIn> work() {
    return work;
  }

  public Observable<@Nullable Task> task() {
    return task;
  }

  /** Whether the list of tasks is shown. */
  public Variable<Boolean> choosing() {
    return choosing;
  }

  /**
   * Carries on with a student's earlier work. Answers to questions that have since changed are
   * dropped, and their tasks are returned.
   */
  public List<Task> resume(HandIn earlier) throws NoExercise {
    Map<String, Questions> theirs = new HashMap<>();
    List<Task> outdated = new ArrayList<>();
    HandIn kept = earlier.assignedTo(assignment);
    for (Task each : assignment.tasks()) {
      if (each instanceof QuestionTask asking && !earlier.student().isEmpty()) {
        Questions asked = Questions.of(asking, earlier.student());
        theirs.put(each.id(), asked);
        if (!kept.workOn(each).answers().isEmpty() && !asked.fits(kept.workOn(each))) {
          outdated.add(each);
          kept = kept.with(each, HandIn.Work.NONE);
        }
      }
    }
    task.set(null);
    questions.clear();
    questions.putAll(theirs);
    session.quiz().compulsory().set(Quiz.Compulsory.NONE);
    session.document().load(Scenario.DEFAULTS.withTitle(assignment.title()));
    work.set(kept);
    choosing.set(true);
    return outdated;
  }

  public void open(Task wanted) {
    task.set(wanted);
    choosing.set(false);
    session.quiz().setKeyWithheld(wanted instanceof QuestionTask asking && asking.withholdsKey());
    requireAnswers();
    if (wanted instanceof CodeTask code && code.challenge() != null) {
      show(code, code.challenge().example());
    } else if (wanted instanceof CodeTask code) {
      TestCase first =
          code.cases().isEmpty()
              ? TestCase.drawn(PRACTICE, code.rules().over(Rules.USUAL).moves())
              : code.cases().get(0).search();
      show(code, first.scenario(code.rules().equals(ChosenRules.NONE)));
    }
    questions().ifPresent(this::goToNextQuestion);
  }

  private void goToNextQuestion(Questions asked) {
    session.document().load(asked.scenario());
    int answered = answers().size();
    if (answered < asked.asked().size() && asked.task().type() == Task.Type.TRACE) {
      session.quiz().pose(asked.asked().get(answered));
    } else if (answered < asked.asked().size()) {
      session.tour().go(answered == 0 ? 0 : asked.bookmarks().get(answered - 1));
    } else if (asked.task().withholdsKey()) {
      session.tour().go(0);
    }
  }

  /** Returns a choice for each case or scenario of the open task, which puts it on the map. */
  public List<Control.Choice> teachersMaps() {
    List<Control.Choice> maps = new ArrayList<>();
    if (task.get() instanceof CodeTask code) {
      for (CodeTask.Case each : code.cases()) {
        maps.add(
            new Control.Choice(
                each.demand(),
                () -> show(code, each.search().scenario(code.rules().equals(ChosenRules.NONE)))));
      }
      for (ChallengeScenario each : code.scenarios()) {
        maps.add(
            new Control.Choice(
                StringUtils.capitalize(each.demand()), () -> show(code, each.scenario())));
      }
    }
    return maps;
  }

  private void show(CodeTask code, Scenario map) {
    session.document().load(map.withTitle(code.heading()).withNotes(new CodeBrief(code).notes()));
    session.sideTabs().choose(CodePanel.NAME.id());
  }

  /** Returns the questions of the task that is open. */
  public Optional<Questions> questions() {
    return Optional.ofNullable(task.get()).map(open -> questions.get(open.id()));
  }

  /** Returns the answers that have been given so far in the task that is open. */
  public List<Prediction.Answer> answers() {
    return Optional.ofNullable(task.get())
        .map(open -> work.get().workOn(open).answers())
        .orElse(List.of());
  }

  public void setPython(String text) {
    if (task.get() instanceof CodeTask code && !text.equals(work.get().workOn(code).python())) {
      work.set(work.get().with(code, new HandIn.Work("", List.of(), text)));
    }
  }

  /**
   * Notes that this code earned full points here, so that a marker which disagrees holds the row.
   */
  public void passed(CodeTask code, String python) {
    if (python.equals(work.get().workOn(code).python())) {
      work.set(work.get().with(code, new HandIn.Work(code.version(), List.of(), python)));
    }
  }

  /** Says how far the student is with a task, and what it has earned if the page can tell. */
  public String progress(Task of) {
    HandIn.Work done = work.get().workOn(of);
    Questions asked = questions.get(of.id());
    if (done.isEmpty()) {
      return "Not begun";
    }
    if (asked == null) {
      return of instanceof CodeTask code && done.version().equals(code.version())
          ? "Your Python passes every test"
          : "Your Python is kept";
    }
    if (done.answers().size() < asked.asked().size()) {
      return done.answers().size() + " of " + asked.asked().size() + " answered";
    }
    return asked.task().withholdsKey()
        ? "All answered, to be marked by your teacher"
        : "Finished: " + TaskMark.outOf(asked.mark(done).score(), of.points());
  }

  /** Moves on from the end of a lesson, or from one step of a trace. */
  @Override
  public void openNeighbour(int way, Runnable opened) {
    if (way > 0 && session.quiz().compulsory().get() == Quiz.Compulsory.BY_HAND) {
      session.quiz().pose(questions().orElseThrow().asked().get(answers().size()));
    } else if (way > 0) {
      session.quiz().close();
      choosing.set(true);
    }
  }

  /** The debugger would show the answers, so it stays locked for as long as they may be changed. */
  private void requireAnswers() {
    Questions asked = questions().orElse(null);
    Quiz.Compulsory compulsory = Quiz.Compulsory.NONE;
    if (asked != null && (asked.task().withholdsKey() || answers().size() < asked.asked().size())) {
      boolean isTrace = asked.task().type() == Task.Type.TRACE;
      compulsory = isTrace ? Quiz.Compulsory.BY_HAND : Quiz.Compulsory.BOOKMARKS;
    }
    session.quiz().compulsory().set(compulsory);
  }

  /** Returns the index of the open question, or -1 if an answer to it no longer counts. */
  private int indexOfOpen() {
    return switch (session.quiz().compulsory().get()) {
      case NONE -> -1;
      case BY_HAND -> answers().size();
      case BOOKMARKS -> questions().orElseThrow().bookmarks().indexOf(session.tour().index().get());
    };
  }

  private boolean isOpenUnmarked() {
    return session.quiz().unanswered().filter(open -> !open.isMarked()).isPresent();
  }

  /** Keeps an answer. If the page says at once whether it is right, only the first one counts. */
  private void answered(Prediction.Answer given) {
    int index = indexOfOpen();
    List<Prediction.Answer> answers = new ArrayList<>(answers());
    if (index == answers.size()) {
      answers.add(given);
    } else if (index >= 0 && index < answers.size() && isOpenUnmarked()) {
      answers.set(index, given);
    } else {
      return;
    }
    Questions asked = questions().orElseThrow();
    work.set(work.get().with(asked.task(), new HandIn.Work(asked.version(), answers, "")));
    requireAnswers();
  }

  private void repeatEarlierAnswer() {
    int index = indexOfOpen();
    if (index >= 0 && index < answers().size()) {
      session.quiz().answer(answers().get(index));
    }
  }
}
