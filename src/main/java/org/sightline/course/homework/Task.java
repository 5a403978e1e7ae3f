package org.sightline.course.homework;

import java.util.Optional;
import org.sightline.session.markdown.MarkdownParser;
import org.sightline.trace.Narration;

/** One part of an assignment. */
public sealed interface Task permits CodeTask, QuestionTask {
  /** The kinds of task, spelled as in an assignment's file. */
  enum Type {
    PATHFINDER,
    CHALLENGE,
    TRACE,
    LESSON
  }

  int MOST_POINTS = 1000;

  String id();

  Type type();

  /** The teacher's title for the task, which may be empty. */
  String title();

  /** What the teacher tells the student, in Markdown. It may be empty. */
  String instructions();

  double points();

  /** The name that students see: the title or, if that is blank, a usual one. */
  String heading();

  Task with(String id, String title, double points);

  Task withInstructions(String instructions);

  /** Returns the reason why this text cannot be a task's id, if there is one. */
  static Optional<String> objectionToId(String id) {
    boolean isPlain =
        id.chars()
            .allMatch(letter -> Character.isLetterOrDigit(letter) || "-_. ".indexOf(letter) >= 0);
    return isPlain && !id.isEmpty() && id.length() <= 40
        ? Optional.empty()
        : Optional.of("an id is 1 to 40 letters, digits, spaces, dots, hyphens and underscores");
  }

  static Optional<String> objectionToInstructions(String instructions) {
    return instructions.length() <= MarkdownParser.MOST_CHARACTERS
        ? Optional.empty()
        : Optional.of(
            "the limit for instructions is "
                + Narration.count(MarkdownParser.MOST_CHARACTERS, "character"));
  }

  static Optional<String> objectionToPoints(double points) {
    return points >= 0 && points <= MOST_POINTS
        ? Optional.empty()
        : Optional.of("points are from 0 to " + MOST_POINTS);
  }
}
