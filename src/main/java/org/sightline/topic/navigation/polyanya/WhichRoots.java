package org.sightline.topic.navigation.polyanya;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.navigation.polyanya.Node;
import org.sightline.algorithm.navigation.polyanya.Polyanya;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.algorithm.navigation.polyanya.Root;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.Line;
import org.sightline.trace.Step;
import picocli.CommandLine.Option;

/**
 * Asks which roots the nodes that Polyanya opens on a portal will have.
 *
 * @param node the node that is being expanded
 * @param outcome the steps that deal with the portal
 */
record WhichRoots(LanePosition asked, LanePosition answered, Node node, List<Step> outcome)
    implements Prediction {
  static Optional<Prediction> in(Lookahead ahead) {
    return ahead.aboutSearch(RecordedPolyanya.class, (first, search) -> in(ahead, first, search));
  }

  /**
   * Asks about the next portal of which no part is dropped, so that sight alone gives the answer.
   */
  private static Optional<Prediction> in(Lookahead ahead, int first, RecordedPolyanya search) {
    for (int step = Math.max(0, ahead.seen() - first); step < search.size(); step++) {
      if (!search.lineAt(step).equals(Polyanya.PORTAL)) {
        continue;
      }
      Node node = search.expandingAt(step).orElseThrow();
      List<Step> outcome =
          IntStream.range(step + 1, search.size())
              .takeWhile(
                  later -> search.depth(later) > 0 && !search.lineAt(later).equals(Polyanya.PORTAL))
              .mapToObj(search::step)
              .toList();
      if (!node.edgeOn()
          && !outcome.isEmpty()
          && outcome.stream()
              .allMatch(each -> each.is(Polyanya.IN_SIGHT) || each.is(Polyanya.BEND))) {
        return Optional.of(
            new WhichRoots(
                ahead.at(first + step), ahead.at(first + step + outcome.size()), node, outcome));
      }
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return node.root()
        + " looks through the interval of "
        + node.name()
        + ". Which roots do the new nodes on the yellow portal get?";
  }

  @Override
  public List<Option> options() {
    Root root = node.root();
    return Option.listed(List.of("Only " + root, "Only a new corner", root + " and a new corner"));
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.byNarration(this, answer, outcome);
  }

  @Override
  public Answer solution() {
    if (!has(Polyanya.BEND)) {
      return Answer.of(0);
    }
    return Answer.of(has(Polyanya.IN_SIGHT) ? 2 : 1);
  }

  private boolean has(Line line) {
    return outcome.stream().anyMatch(step -> step.is(line));
  }
}
