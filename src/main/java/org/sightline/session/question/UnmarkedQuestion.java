package org.sightline.session.question;

import java.util.List;
import org.sightline.simulation.LanePosition;
import picocli.CommandLine.Option;

/** A teacher's question in homework, whose key the page does not have. */
public record UnmarkedQuestion(LanePosition asked, String prompt, List<Option> options)
    implements Prediction {
  public static Prediction of(Prediction authored) {
    return new UnmarkedQuestion(authored.asked(), authored.prompt(), authored.options());
  }

  @Override
  public LanePosition answered() {
    return asked;
  }

  @Override
  public boolean isMarked() {
    return false;
  }

  @Override
  public Verdict judge(Answer answer) {
    throw new IllegalStateException("The key is with the teacher");
  }

  @Override
  public Answer solution() {
    throw new IllegalStateException("The key is with the teacher");
  }
}
