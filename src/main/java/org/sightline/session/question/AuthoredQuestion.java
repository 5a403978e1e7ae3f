package org.sightline.session.question;

import java.util.List;
import org.sightline.api.Place;
import org.sightline.simulation.LanePosition;
import org.sightline.world.Question;
import org.sightline.world.Wording;

/** A teacher's own question, asked at its bookmark. */
record AuthoredQuestion(LanePosition asked, Question question) implements Prediction {
  @Override
  public LanePosition answered() {
    return asked;
  }

  @Override
  public String prompt() {
    return question.text();
  }

  @Override
  public List<Option> options() {
    return Option.listed(question.choices());
  }

  @Override
  public Verdict judge(Answer answer) {
    if (!question.choices().isEmpty()) {
      return Verdict.onChoice(
          this, answer.option() + 1 == question.answer(), question.why().strip());
    }
    boolean right = question.places().contains(answer.place());
    String expected = Wording.oneOf(question.places().stream().map(Place::toString).toList());
    return new Verdict(
        right,
        ((right ? "" : "The answer is " + expected + ". ") + question.why()).strip(),
        question.places());
  }

  @Override
  public Answer solution() {
    return question.choices().isEmpty()
        ? Answer.of(question.places().get(0), Double.NaN)
        : Answer.of(question.answer() - 1);
  }
}
