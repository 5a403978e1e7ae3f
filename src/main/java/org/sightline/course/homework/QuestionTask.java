package org.sightline.course.homework;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.sightline.api.Cell;
import org.sightline.course.exercise.NoExercise;
import org.sightline.topic.code.StudentTanks;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.format.BrowserLimits;

/**
 * A task to trace a variant of a scenario's search by hand, or to answer the questions of the
 * scenario's bookmarks.
 *
 * @param practice whether students learn at once if they were right, even where that needs the
 *     teacher's key
 */
public record QuestionTask(
    String id,
    Type type,
    String title,
    String instructions,
    double points,
    String file,
    Scenario scenario,
    boolean practice)
    implements Task {
  public QuestionTask(
      String id, Type type, String title, double points, String file, Scenario scenario) {
    this(id, type, title, "", points, file, scenario, false);
  }

  @Override
  public String heading() {
    String usual =
        type == Type.TRACE
            ? "Trace a search by hand"
            : StringUtils.defaultIfBlank(scenario.title(), "Answer a lesson's questions");
    return StringUtils.defaultIfBlank(title, usual);
  }

  @Override
  public Task with(String newId, String newTitle, double newPoints) {
    return new QuestionTask(
        newId, type, newTitle, instructions, newPoints, file, scenario, practice);
  }

  @Override
  public Task withInstructions(String changed) {
    return new QuestionTask(id, type, title, changed, points, file, scenario, practice);
  }

  public QuestionTask asPractice(boolean is) {
    return new QuestionTask(id, type, title, instructions, points, file, scenario, is);
  }

  /** Whether the students' page lacks the answer to any of this task's questions. */
  public boolean withholdsKey() {
    return !practice
        && type == Type.LESSON
        && scenario.bookmarks().stream()
            .map(Bookmark::question)
            .anyMatch(question -> question != null && !question.isAutomatic());
  }

  /**
   * Returns the task for the students' site. Its scenario gets a name of its own, since another
   * task may use the same file with its key.
   */
  QuestionTask withoutKey() {
    Scenario shown;
    if (type == Type.TRACE) {
      // A variant is made from the map or the graph alone.
      shown = scenario.withBookmarks(List.of()).withNotes("");
    } else {
      shown = practice ? scenario : scenario.withBookmarks(bookmarksWithoutKey());
    }
    return new QuestionTask(id, type, title, instructions, points, "task:" + id, shown, practice);
  }

  /**
   * Returns the bookmarks with no answers in them. If the key is withheld, those after the last
   * question are left out, since a lesson often ends by showing its answers.
   */
  private List<Bookmark> bookmarksWithoutKey() {
    List<Bookmark> all = scenario.bookmarks();
    int end = all.size();
    while (end > 0 && all.get(end - 1).question() == null) {
      end--;
    }
    return all.stream()
        .limit(withholdsKey() ? end : all.size())
        .map(QuestionTask::withoutKey)
        .toList();
  }

  private static Bookmark withoutKey(Bookmark bookmark) {
    Question question = bookmark.question();
    if (question == null) {
      return bookmark;
    }
    // Any cell will do to show that the answer is a place, and the page never reads which.
    List<Cell> place = question.places().isEmpty() ? List.of() : List.of(new Cell(0, 0));
    return bookmark.withQuestion(
        new Question(question.text(), question.choices(), 1, place, List.of(), ""));
  }

  /** Returns the reason why students could not do this task, if there is one. */
  public Optional<String> objection() {
    if (type == Type.LESSON && StudentTanks.anyIn(scenario)) {
      return Optional.of(
          "it runs a pathfinder of one's own, so its questions have no fixed answers");
    }
    return BrowserLimits.objectionTo(scenario).or(this::objectionToQuestions);
  }

  private Optional<String> objectionToQuestions() {
    try {
      String ifNone =
          type == Type.LESSON
              ? "none of its bookmarks asks a question"
              : "its search expands only the start";
      return Questions.of(this, "").asked().isEmpty() ? Optional.of(ifNone) : Optional.empty();
    } catch (NoExercise none) {
      return Optional.of(String.valueOf(none.getMessage()));
    }
  }
}
