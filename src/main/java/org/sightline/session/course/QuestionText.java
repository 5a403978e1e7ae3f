package org.sightline.session.course;

import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.question.Prediction;
import org.sightline.trace.Narration;

/** The words round the question that is open. */
public record QuestionText(Quiz quiz, Prediction asked) {
  /** What a place is called: "cell" or "node". */
  public String noun() {
    return quiz.isOnGraph() ? "node" : "cell";
  }

  /** How to answer. {@code next} is what the front end calls the way to the next bookmark. */
  public String hint(String next) {
    Place chosen = quiz.chosen().get();
    if (chosen != null) {
      return (asked.describe(chosen) + " Type its f, or check the " + noun() + " alone.").strip();
    }
    return (asked.options().isEmpty() ? "Click the " + noun() + " on the map, or type it. " : "")
        + next
        + " shows the answer.";
  }

  /** For when what was typed is no place. */
  public String unreadable() {
    return quiz.isOnGraph()
        ? "Click a node, or type its name."
        : "Click a cell, or type its column and row, as in 4, 7.";
  }

  /** An example of what to type. */
  public String example() {
    return quiz.isOnGraph() ? "" : "x, y";
  }

  /** A place as it would be typed. */
  public static String typed(Place place) {
    return place instanceof Cell at ? at.x() + ", " + at.y() : place.toString();
  }

  public String result(Prediction.Verdict verdict) {
    return (quiz.isRevealed() ? "The answer: " : verdict.right() ? "✓ Right. " : "✗ Wrong. ")
        + Narration.unbreakable(verdict.reason());
  }

  /** In a lesson, only a search is likely to have another question. */
  public boolean offersAnother() {
    return !quiz.isAtBookmark() || asked.options().isEmpty();
  }
}
