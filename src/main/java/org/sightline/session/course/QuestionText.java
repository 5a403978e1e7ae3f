package org.sightline.session.course;

import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.question.Prediction;
import org.sightline.trace.Narration;

/** The hint and the verdict of the question that is open, in words. */
public record QuestionText(Quiz quiz, Prediction asked) {
  /** What a place is called: "cell" or "node". */
  String noun() {
    return quiz.isOnGraph() ? "node" : "cell";
  }

  /**
   * Says how to answer, or why the last try was no answer. {@code next} is what the front end calls
   * the way to the next bookmark.
   */
  String hint(String next) {
    Unreadable unreadable = quiz.unreadable().get();
    if (unreadable != null) {
      Prediction.Answer saved = quiz.given().get();
      return unreadable.why()
          + (saved == null ? "" : " Your saved answer is still " + saved.place() + ".");
    }
    String how =
        asked.options().isEmpty() ? "Click the " + noun() + " on the map, or type it. " : "";
    if (!asked.isMarked()) {
      return (quiz.given().get() == null ? how : "Your answer is saved. ")
          + "You may change it until you hand in, and your feedback will say if it was right.";
    }
    if (quiz.isCompulsory()) {
      return how
          + (asked.asksForF() && !asked.asksForG() ? "Type its f too. " : "")
          + "Your first answer counts"
          + (quiz.isKeyWithheld() ? "." : ", and the debugger is locked until the last one.");
    }
    Place chosen = quiz.chosen().get();
    if (chosen != null) {
      return (asked.describe(chosen) + " Type its f, or check the " + noun() + " alone.").strip();
    }
    return how + next + " shows the answer.";
  }

  /** An example of what to type. */
  String example() {
    return quiz.isOnGraph() ? "" : "x, y";
  }

  /** A place as it would be typed. */
  public static String typed(Place place) {
    return place instanceof Cell at ? at.x() + ", " + at.y() : place.toString();
  }

  String result(Prediction.Verdict verdict) {
    return opening(verdict) + Narration.unbreakable(verdict.reason());
  }

  private String opening(Prediction.Verdict verdict) {
    if (quiz.isRevealed()) {
      return "The answer: ";
    }
    if (verdict.right()) {
      return "✓ Right. ";
    }
    Prediction.Answer given = quiz.given().get();
    return given != null && asked.parts(given).containsValue(true)
        ? "✗ Partly right. "
        : "✗ Wrong. ";
  }
}
