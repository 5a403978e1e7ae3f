package org.sightline.session.view.labels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.session.SessionFixture;
import org.sightline.session.view.MapPicture;
import org.sightline.simulation.Moment;
import org.sightline.world.format.BadInput;

/**
 * At every bookmark of every lesson, on every screen, no label hides or misleads, and the labels
 * that matter are there. The museum's lessons draw nothing until a student's program has run.
 */
class LessonLabelsTest extends SessionFixture {
  /** The share of the labels that matter that a phone may have no room for. */
  private static final double LEFT_OUT_ON_A_PHONE = 0.05;

  private final List<String> faults = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private int wanted;
  private int questions;

  @ParameterizedTest
  @EnumSource
  void noLabelHidesOrMisleads(Screen screen) throws BadInput {
    session.picture().magnify(screen.magnification);
    session.view().setSmallestType(screen.smallestType);
    for (Lesson lesson : Lessons.bundled()) {
      if (!lesson.folder().contains("museum")) {
        document.load(lesson.read());
        draw(screen);
        for (int i = 0; i < scenario().bookmarks().size(); i++) {
          session.tour().go(i);
          draw(screen);
          check(
              screen,
              lesson.stem() + " " + (i + 1) + ": ",
              scenario().bookmarks().get(i).caption());
        }
      }
    }
    System.out.println(screen + " wanted " + wanted + " questions " + questions);
    faults.forEach(x -> System.out.println("F " + screen + " " + x));
    leftOut.forEach(x -> System.out.println("L " + screen + " " + x)); // DEBUG
    assertThat(faults).isEmpty();
    assertThat(wanted).isGreaterThan(300);
    assertThat(questions).isGreaterThan(10);
    assertThat(leftOut)
        .hasSizeLessThanOrEqualTo(
            screen == Screen.PHONE ? (int) (LEFT_OUT_ON_A_PHONE * wanted) : 0);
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
                wanted++;
                if (!isThere) {
                  leftOut.add(where + name);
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
