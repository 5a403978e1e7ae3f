package org.sightline.homework;

import java.util.Optional;
import org.sightline.edit.ComparedSearches;
import org.sightline.format.BrowserLimits;
import org.sightline.question.exercise.NoExercise;
import org.sightline.world.Scenario;

/**
 * Trace one's own variant of a scenario's search by hand, or answer the questions of its bookmarks.
 */
public record QuestionTask(
    String id, Type type, String title, double points, String file, Scenario scenario)
    implements Task {
  @Override
  public String heading() {
    return !title.isBlank()
        ? title
        : type == Type.TRACE
            ? "Trace a search by hand"
            : scenario.title().isBlank() ? "Answer a lesson's questions" : scenario.title();
  }

  @Override
  public Task with(String newId, String newTitle, double newPoints) {
    return new QuestionTask(newId, type, newTitle, newPoints, file, scenario);
  }

  /** Why students could not do it, if they could not. */
  public Optional<String> objection() {
    if (type == Type.LESSON && scenario.tanks().stream().anyMatch(ComparedSearches::runsOwnCode)) {
      return Optional.of(
          "it runs a pathfinder of one's own, so its questions have no fixed answers");
    }
    return BrowserLimits.objectionTo(scenario)
        .or(
            () -> {
              try {
                return Questions.of(this, "").asked().isEmpty()
                    ? Optional.of(
                        type == Type.LESSON
                            ? "none of its bookmarks asks a question"
                            : "its search expands only the start")
                    : Optional.empty();
              } catch (NoExercise none) {
                return Optional.of(String.valueOf(none.getMessage()));
              }
            });
  }
}
