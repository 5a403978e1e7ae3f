package org.sightline.topic.code;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.variables.Change;
import org.sightline.api.Cell;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;

/** Asks which cell the student's own code expands next, which its variables on the map tell. */
record NextOwnExpansion(LanePosition asked, LanePosition answered, Cell cell, String name)
    implements Prediction {
  static Optional<Prediction> in(Lookahead ahead) {
    return ahead.aboutSearch(
        StudentSearch.class,
        (first, search) -> {
          for (int next = 1; next < search.result().expanded(); next++) {
            int step = search.stepOfExpansion(next);
            int before = lastStepBeforeChoice(search, next);
            if (first + before >= ahead.seen() && search.openAfterExpansion(next) > 0) {
              return Optional.of(
                  new NextOwnExpansion(
                      ahead.at(first + before),
                      ahead.at(first + step),
                      search.cellAt(step),
                      search.trip().name(search.cellAt(step))));
            }
          }
          return Optional.empty();
        });
  }

  /**
   * Returns the last step of the expansion before this one that adds to a collection. The lines
   * after it give the choice away.
   */
  private static int lastStepBeforeChoice(StudentSearch search, int expansion) {
    Cell chosen = search.cellAt(search.stepOfExpansion(expansion));
    int found = search.stepOfExpansion(expansion - 1);
    for (int step = found; step < search.stepOfExpansion(expansion); step++) {
      List<Change> changes =
          search.callAt(step).isPresent()
              ? List.of()
              : search.lines().changes(search.lineBy(step).orElseThrow());
      if (changes.stream()
          .anyMatch(
              change -> change.kind() == Change.Kind.REMOVED && chosen.equals(change.cell()))) {
        break;
      }
      found =
          changes.stream().anyMatch(change -> change.kind() == Change.Kind.ADDED) ? step : found;
    }
    return found;
  }

  @Override
  public String prompt() {
    return "Which cell does this code expand next?";
  }

  @Override
  public Verdict judge(Answer answer) {
    return new Verdict(
        cell.equals(answer.place()),
        "It expands " + name + ". Step back to see how its lines chose that cell.",
        List.of(cell));
  }

  @Override
  public Answer solution() {
    return Answer.of(cell, Double.NaN);
  }
}
