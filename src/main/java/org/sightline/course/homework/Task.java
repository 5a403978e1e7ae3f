package org.sightline.course.homework;

import java.util.Optional;

/** One part of an assignment. */
public sealed interface Task permits CodeTask, QuestionTask {
  /** The spellings are those of the file. */
  enum Type {
    PATHFINDER,
    CHALLENGE,
    TRACE,
    LESSON
  }

  int MOST_POINTS = 1000;

  String id();

  Type type();

  /** Empty if the teacher gave none. */
  String title();

  double points();

  /** What students see it as. */
  String heading();

  Task with(String id, String title, double points);

  /** Why this cannot be an id, if it cannot. An id names a column of the marks. */
  static Optional<String> objectionToId(String id) {
    boolean isPlain =
        id.chars()
            .allMatch(letter -> Character.isLetterOrDigit(letter) || "-_. ".indexOf(letter) >= 0);
    return isPlain && !id.isEmpty() && id.length() <= 40
        ? Optional.empty()
        : Optional.of("an id is 1 to 40 letters, digits, spaces, dots, hyphens and underscores");
  }

  static Optional<String> objectionToPoints(double points) {
    return points >= 0 && points <= MOST_POINTS
        ? Optional.empty()
        : Optional.of("points are from 0 to " + MOST_POINTS);
  }
}
