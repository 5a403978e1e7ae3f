package org.sightline.topic.search.hierarchy;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.hierarchy.Hpa;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import picocli.CommandLine.Option;

/** Asks how many clusters HPA* must rebuild, now that the map has changed. */
public record HowManyRebuilt(LanePosition asked, LanePosition answered, RecordedHpa search)
    implements Prediction {
  /** Asks about the next search whose clusters have changed. */
  static Optional<Prediction> in(Lookahead ahead, int first, RecordedHpa search) {
    if (first < ahead.seen() || !search.step(0).is(Hpa.CHANGED)) {
      return Optional.empty();
    }
    int last = first + rebuilt(search).size() + 1;
    return Optional.of(new HowManyRebuilt(ahead.at(first), ahead.at(last), search));
  }

  private static List<Step> rebuilt(RecordedHpa search) {
    return search.stagesUpTo(search.firstOfAStar()).stream()
        .filter(step -> step.is(Hpa.REBUILD) || step.is(Hpa.REBUILD_BORDER))
        .toList();
  }

  /** Returns the numbers to pick from: those near the right one, and all the clusters. */
  private List<Integer> counts() {
    int all = search.clusters().hierarchy().clusters().size();
    int lowest = (rebuilt(search).size() - 1) / 4 * 4 + 1;
    return IntStream.concat(IntStream.range(lowest, Math.min(all, lowest + 4)), IntStream.of(all))
        .boxed()
        .toList();
  }

  @Override
  public String prompt() {
    return "The map has changed. How many clusters must be rebuilt?";
  }

  @Override
  public List<Option> options() {
    return Option.listed(
        counts().stream().map(count -> Narration.count(count, "cluster")).toList());
  }

  @Override
  public Verdict judge(Answer answer) {
    long inside = rebuilt(search).stream().filter(step -> step.is(Hpa.REBUILD)).count();
    long beside = rebuilt(search).size() - inside;
    String why =
        "Cells have changed in "
            + Narration.count(inside, "cluster")
            + (beside == 0
                ? ", and no other cluster's entrances have changed."
                : ", and that changes the entrances of "
                    + beside
                    + " more, because an opening belongs to both sides of its border.");
    return Verdict.onChoice(this, answer.option() == solution().option(), why);
  }

  @Override
  public Answer solution() {
    return Answer.of(counts().indexOf(rebuilt(search).size()));
  }
}
