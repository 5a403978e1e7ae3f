package org.sightline.topic.search.landmark;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.search.landmarks.Bound;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.Narration;
import picocli.CommandLine.Option;

/** Asks which landmark gives the start its h, from each landmark's two costs. */
record WhichLandmark(
    LanePosition asked, LanePosition answered, LandmarkHeuristic heuristic, int start)
    implements Prediction {
  /** Asks only until the search begins. From then on, the question is what it expands next. */
  static Optional<Prediction> in(Lookahead ahead) {
    return ahead.aboutSearch(
        Landmarks.class,
        (choosing, landmarks) -> {
          int first = choosing + landmarks.size();
          RecordedSearch search =
              ahead.frameRecord().trace().included(RecordedSearch.class).get(first);
          if (search == null || ahead.seen() >= first) {
            return Optional.empty();
          }
          int start = search.query().node(search.query().start());
          return search
              .sides()
              .get(0)
              .landmarks()
              .filter(heuristic -> !heuristic.bounds(start).isEmpty())
              .map(
                  heuristic ->
                      new WhichLandmark(ahead.at(first - 1), ahead.at(first), heuristic, start));
        });
  }

  @Override
  public String prompt() {
    return "These are true costs between each landmark and the two ends. Which gives the start its"
        + " h?";
  }

  @Override
  public List<Option> options() {
    return Option.listed(
        Stream.concat(
                heuristic.bounds(start).stream().map(this::costs),
                Stream.of(
                    heuristic.plain(start) == 0
                        ? "None: h is 0"
                        : "None: the plain distance is " + shown(heuristic.plain(start))))
            .toList());
  }

  private String costs(Bound bound) {
    return Landmarks.name(bound.landmark())
        + ": start "
        + shown(bound.isBehind() ? bound.shorter() : bound.longer())
        + ", goal "
        + shown(bound.isBehind() ? bound.longer() : bound.shorter());
  }

  private String shown(long cost) {
    return Narration.exact(heuristic.landmarks().sites().shown(cost));
  }

  /** Returns the h that each option offers. */
  private List<Long> values() {
    return Stream.concat(
            heuristic.bounds(start).stream().map(Bound::value), Stream.of(heuristic.plain(start)))
        .toList();
  }

  @Override
  public Verdict judge(Answer answer) {
    List<Long> values = values();
    long best = Collections.max(values);
    boolean right =
        answer.option() >= 0
            && answer.option() < values.size()
            && values.get(answer.option()) == best;
    return Verdict.onChoice(
        this,
        right,
        "The way cannot cost less than the difference of a landmark's two costs, so h is the"
            + " highest such bound: "
            + shown(best)
            + " ("
            + heuristic.reason(start)
            + ").");
  }

  @Override
  public Answer solution() {
    List<Long> values = values();
    return Answer.of(
        heuristic.giver(start) < 0 ? values.size() - 1 : values.indexOf(Collections.max(values)));
  }
}
