package org.sightline.topic.squad.planning;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.mapf.cbs.ConflictBasedSearch;
import org.sightline.algorithm.mapf.cbs.ConstraintNode;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;
import org.sightline.world.Cancellation;

/**
 * Asks which constraint node CBS expands next. Any node that costs as little is right too.
 *
 * @param offered some of the open nodes, in the order of their numbers
 */
record NextNode(
    LanePosition asked, LanePosition answered, List<ConstraintNode> offered, ConstraintNode next)
    implements Prediction {
  private static final int MOST_OFFERED = 4;

  /** Asks where the open nodes do not all cost the same. */
  static Optional<Prediction> in(Lookahead ahead, int first, RecordedPlan plan) {
    ConstraintTree tree = new ConstraintTree();
    for (FrameTrace.Own own : plan.steps().ownSteps()) {
      int step = first + own.start();
      if (step > ahead.seen() && ConflictBasedSearch.ran(own.step(), ConflictBasedSearch.EXPAND)) {
        Cancellation.check();
        List<ConstraintNode> open = tree.open();
        ConstraintNode next = open.get(0);
        List<ConstraintNode> costlier =
            open.stream()
                .filter(node -> node.cost() > next.cost())
                .limit(MOST_OFFERED - 1)
                .toList();
        if (!costlier.isEmpty()) {
          List<ConstraintNode> offered =
              Stream.concat(
                      open.stream()
                          .filter(node -> node.cost() == next.cost())
                          .limit(MOST_OFFERED - costlier.size()),
                      costlier.stream())
                  .sorted(Comparator.comparingInt(ConstraintNode::number))
                  .toList();
          return Optional.of(new NextNode(ahead.at(step - 1), ahead.at(step), offered, next));
        }
      }
      tree.add(own);
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return "Which of these open nodes does CBS expand next?";
  }

  /** The tree may have no room for all these nodes, so each option has its node's figures. */
  @Override
  public List<Option> options() {
    return Option.listed(
        offered.stream()
            .map(
                node ->
                    "Node " + node.number() + ": cost " + node.cost() + ", " + node.conflictCount())
            .toList());
  }

  @Override
  public Answer solution() {
    return Answer.of(offered.indexOf(next));
  }

  @Override
  public Verdict judge(Answer answer) {
    ConstraintNode given = offered.get(answer.option());
    boolean ties = given.cost() == next.cost();
    String why =
        "CBS expands the node with the lowest cost, whatever its conflicts, so the first plan that"
            + " it returns is optimal.";
    return Verdict.onChoice(
        this,
        ties,
        ties && !given.equals(next)
            ? why
                + " It ties with "
                + next
                + ", which goes first: ties go to fewer conflicts, and then to the newer node."
            : why);
  }
}
