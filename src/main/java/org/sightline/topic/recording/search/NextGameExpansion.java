package org.sightline.topic.recording.search;

import java.util.List;
import java.util.Optional;
import org.sightline.api.Cell;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Units;

/**
 * Asks which cell a game's search expands next.
 *
 * @param onMap the cell, in the map's rows
 */
public record NextGameExpansion(LanePosition asked, LanePosition answered, Cell onMap, String why)
    implements Prediction {
  public static Optional<Prediction> in(Lookahead ahead) {
    FrameTrace trace = ahead.frameRecord().trace();
    for (FrameTrace.Own own : ahead.stepsFrom(Math.max(1, ahead.seen() + 1))) {
      Optional<Note.Visit> visit = own.step().subject(Note.Visit.class).filter(Note.Visit::expands);
      // Just after an opening there is an open list to choose from.
      if (visit.isPresent()
          && visit.get().g() != 0
          && trace
              .step(own.start() - 1)
              .subject(Note.Visit.class)
              .filter(before -> !before.expands())
              .isPresent()) {
        return Optional.of(
            new NextGameExpansion(
                ahead.at(own.start() - 1),
                ahead.at(own.start()),
                Units.of(ahead.from().scenario()).toMap(visit.get().cell()),
                own.step().narration()));
      }
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return "Which cell does the game's search expand next?";
  }

  @Override
  public Verdict judge(Answer answer) {
    return new Verdict(onMap.equals(answer.place()), why, List.of(onMap));
  }

  @Override
  public Answer solution() {
    return Answer.of(onMap, Double.NaN);
  }
}
