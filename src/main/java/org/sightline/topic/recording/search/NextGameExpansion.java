package org.sightline.topic.recording.search;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;

/**
 * Asks which cell a game's search expands next. Any cell that ties with that one is right too.
 *
 * @param candidates the open cells
 * @param right the cells, in the map's rows; the first is the one that the game expands
 */
public record NextGameExpansion(
    LanePosition asked,
    LanePosition answered,
    List<Place> candidates,
    List<Place> right,
    String why)
    implements Prediction {
  public static Optional<Prediction> in(Lookahead ahead, Track agent, Units units) {
    Timed<Note.OfSearch> lines = agent.searchLines();
    int line = lines.countBy(ahead.frameRecord().frame() - 1) - 1;
    for (FrameTrace.Own own : ahead.stepsFrom(0)) {
      line += own.step().subject(Note.OfSearch.class).isPresent() ? 1 : 0;
      Note.Visit visit =
          own.step().subject(Note.Visit.class).filter(Note.Visit::expands).orElse(null);
      if (visit != null
          && own.start() > ahead.seen()
          && GameSearch.upTo(lines, line).first() < line) {
        List<GameSearch.Known> open = GameSearch.upTo(lines, line - 1).openList();
        Optional<GameSearch.Known> chosen =
            open.stream().filter(known -> known.cell().equals(visit.cell())).findFirst();
        if (open.size() > 1 && chosen.isPresent()) {
          Stream<Cell> tied =
              open.stream()
                  .filter(
                      known ->
                          Math.abs(known.priority() - chosen.get().priority()) < Judgement.EQUAL)
                  .map(GameSearch.Known::cell);
          return Optional.of(
              new NextGameExpansion(
                  ahead.at(own.start() - 1),
                  ahead.at(own.start()),
                  open.stream().<Place>map(known -> units.toMap(known.cell())).toList(),
                  Stream.concat(Stream.of(visit.cell()), tied)
                      .distinct()
                      .<Place>map(units::toMap)
                      .toList(),
                  own.step().narration()));
        }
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
    return new Verdict(
        right.contains(answer.place()),
        why + (right.size() > 1 ? " Any cell that ties with it counts as right." : ""),
        right);
  }

  @Override
  public Answer solution() {
    return Answer.of(right.get(0), Double.NaN);
  }
}
