package org.sightline.topic.decision;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.topic.decision.controller.Finding;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.topic.decision.controller.Ticked;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Part;

/** Says what kept a state or node from running in a frame, or else how it ran. */
public final class WhyNot {
  private WhyNot() {}

  public static String of(StateChart<?> chart, Part part, DecisionProgress decision) {
    if (part.isTransition()) {
      return transition(chart, part, decision);
    }
    String name = chart.name(part.number());
    if (part.number() == decision.current()) {
      return decision.from() == decision.current() && taken(decision).isEmpty()
          ? "It stays in " + name + ", since no transition holds."
          : "It enters " + name + ". " + transition(chart, taken(decision).orElseThrow(), decision);
    }
    String why = "Why not " + name + "? ";
    if (part.number() == decision.from()) {
      return why
          + "It has just left. "
          + transition(chart, taken(decision).orElseThrow(), decision);
    }
    List<? extends StateChart.Transition<?>> next = chart.states().get(decision.from()).next();
    List<String> reasons =
        IntStream.range(0, next.size())
            .filter(index -> next.get(index).to() == part.number())
            .mapToObj(index -> transition(chart, new Part(decision.from(), index), decision))
            .toList();
    return why
        + (reasons.isEmpty()
            ? "No transition leads there from " + chart.name(decision.from()) + "."
            : String.join(" ", reasons));
  }

  private static Optional<Part> taken(DecisionProgress decision) {
    return decision.tested().stream()
        .filter(test -> test.finding().holds())
        .map(test -> new Part(test.state(), test.index()))
        .findFirst();
  }

  private static String transition(StateChart<?> chart, Part part, DecisionProgress decision) {
    String label = labelOf(chart, part);
    Finding finding = decision.findingOf(part).orElse(null);
    if (finding != null) {
      return label + (finding.holds() ? " holds: " : " does not hold: ") + finding.reason() + ".";
    }
    return label
        + " is not tested, since "
        + (part.number() == decision.from()
            ? taken(decision).map(first -> labelOf(chart, first)).orElse("another")
                + " comes first and holds."
            : "the frame began in " + chart.name(decision.from()) + ".");
  }

  private static String labelOf(StateChart<?> chart, Part part) {
    return "“" + chart.states().get(part.number()).next().get(part.transition()).label() + "”";
  }

  public static String of(Outline tree, int node, DecisionProgress decision) {
    if (decision.reached(node)) {
      return StringUtils.capitalize(outcome(tree, node, decision));
    }
    int branch = node;
    while (!decision.reached(tree.parent(branch))) {
      branch = tree.parent(branch);
    }
    int parent = tree.parent(branch);
    String why =
        "Why not "
            + tree.node(node).name()
            + "? "
            + (decision.ticked().containsKey(node) ? "It is interrupted. " : "");
    int last = tree.children(parent).stream().filter(decision::reached).reduce(-1, Math::max);
    if (last < 0) {
      return why + StringUtils.capitalize(outcome(tree, parent, decision));
    }
    String above = "The " + tree.node(parent).kind();
    return why
        + (last > branch
            ? above + " resumes at a later child."
            : above
                + " stops before it, because "
                + outcome(tree, lastLeaf(tree, last, decision), decision));
  }

  /** Returns the last node reached under a node, which is the one whose outcome was passed up. */
  private static int lastLeaf(Outline tree, int node, DecisionProgress decision) {
    return IntStream.range(node, tree.end(node)).filter(decision::reached).max().orElse(node);
  }

  private static String outcome(Outline tree, int node, DecisionProgress decision) {
    Ticked ticked = requireNonNull(decision.ticked().get(node));
    Node own = tree.node(node);
    String noun =
        switch (own.type()) {
          case DO -> "the leaf ";
          case IF -> "the node ";
          default -> "";
        };
    return noun
        + own.name()
        + " "
        + requireNonNull(ticked.outcome()).verb()
        + ": "
        + ticked.reason()
        + ".";
  }
}
