package org.sightline.session.view.labels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.course.process.CompiledCode;
import org.sightline.session.SessionFixture;
import org.sightline.session.view.MapPicture;
import org.sightline.simulation.Moment;
import org.sightline.world.format.BadInput;

/**
 * At every bookmark of every lesson, on every screen, no label hides or misleads, and the labels
 * that matter are there. The museum's exhibits are run.
 */
class LessonLabelsTest extends SessionFixture {
  /** The share of the labels that matter that a phone may have no room for. */
  private static final double LEFT_OUT_ON_A_PHONE = 0.01;

  private final List<String> faults = new ArrayList<>();
  private final List<String> leftOutOnAPhone = new ArrayList<>();
  private int wantedOnAPhone;
  private int questions;

  @Test
  void noLabelHidesOrMisleads() throws BadInput, DoesNotCompile {
    for (Lesson lesson : Lessons.bundled()) {
      Optional<Source> source = Source.ofExhibit(lesson);
      if (source.isPresent()) {
        try (CompiledCode exhibit = Submissions.compiled(source.get())) {
          tour(lesson, exhibit);
        }
      } else {
        tour(lesson, StudentProgram.NONE);
      }
    }
    assertThat(faults).isEmpty();
    assertThat(questions).isGreaterThan(10 * Screen.values().length);
    assertThat(wantedOnAPhone).isGreaterThan(500);
    assertThat(leftOutOnAPhone).hasSizeLessThan((int) (LEFT_OUT_ON_A_PHONE * wantedOnAPhone));
  }

  private void tour(Lesson lesson, StudentProgram code) throws BadInput {
    document.load(lesson.read());
    debugger.use(code);
    for (Screen screen : Screen.values()) {
      session.picture().magnify(screen.magnification);
      session.view().setSmallestType(screen.smallestType);
      session.tour().go(-1);
      draw(screen);
      for (int i = 0; i < scenario().bookmarks().size(); i++) {
        session.tour().go(i);
        draw(screen);
        check(
            screen,
            "%s %s %d: ".formatted(screen, lesson.stem(), i + 1),
            scenario().bookmarks().get(i).caption());
      }
    }
  }

  private List<MapPicture.Pane> draw(Screen screen) {
    frontEnd.runJobs();
    return session.picture().draw(screen.width, screen.height);
  }

  private void check(Screen screen, String where, String caption) {
    List<MapPicture.Pane> panes = draw(screen);
    Moment moment = debugger.moment();
    boolean hasDiagram = session.view().picture().diagram(scenario()).isPresent();
    Consumer<String> fault = what -> faults.add(where + what);
    for (int i = 0; i < panes.size(); i++) {
      boolean isDiagram = hasDiagram && i == panes.size() - 1;
      Moment own = !isDiagram && i < moment.panes().size() ? moment.panes().get(i) : moment;
      Shown pane = new Shown(panes.get(i).sketch(), own, isDiagram);
      new Covering(pane, fault).check();
      new Misreading(pane, fault).check();
      Wanted.labels(pane, caption + " " + own.narration())
          .forEach(
              (name, isThere) -> {
                wantedOnAPhone += screen == Screen.PHONE ? 1 : 0;
                if (!isThere) {
                  (screen == Screen.PHONE ? leftOutOnAPhone : faults)
                      .add(where + name + " is not named");
                }
              });
      if (!isDiagram && own.lane().equals(moment.lane())) {
        checkQuestion(pane, fault);
      }
    }
  }

  private void checkQuestion(Shown pane, Consumer<String> fault) {
    session
        .quiz()
        .unanswered()
        .filter(question -> !question.candidates().isEmpty())
        .ifPresent(
            question -> {
              questions++;
              int outside =
                  Wanted.numbers(
                      pane,
                      question,
                      place -> session.view().picture().centreOf(pane.moment, place).orElseThrow(),
                      fault);
              if (outside > 0) {
                fault.accept(
                    outside
                        + " of the question's "
                        + question.candidates().size()
                        + " places are out of view");
              }
            });
  }
}
