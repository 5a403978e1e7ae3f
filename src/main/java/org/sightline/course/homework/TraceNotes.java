package org.sightline.course.homework;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.api.Place;
import org.sightline.session.question.Prediction;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.NodeName;

/**
 * The facts of a trace, in words. A small map has no room for them all, and a screen reader cannot
 * read a map.
 */
public record TraceNotes(Questions questions) {
  /** Returns the start and the goal of the search, and then its rules. */
  public List<String> brief() {
    Scenario scenario = questions.scenario();
    DrawnGraph graph = scenario.graph();
    String goal =
        graph == null
            ? scenario.cellAt(scenario.players().get(0).at()).toString()
            : Wording.oneOf(graph.goals());
    String places = graph == null ? "cells" : "nodes";
    List<String> brief = new ArrayList<>();
    brief.add(
        "The search goes from " + start() + " to " + goal + ". The open " + places + " are blue.");
    brief.addAll(questions.rules());
    brief.add(
        "Round to two decimals. After each answer the search goes on correctly, so a slip"
            + " costs only that step.");
    return brief;
  }

  /** Returns a line for the start, and a line for each step that has been answered. */
  public List<String> expanded(int answered) {
    boolean hasG = questions.asked().get(0).asksForG();
    return Stream.concat(
            Stream.of(Prediction.Answer.of(start(), 0, 0)),
            questions.asked().stream().limit(answered).map(Prediction::solution))
        .map(
            step ->
                step.place()
                    + (hasG ? ", g = " + Narration.exact(step.g()) : "")
                    + edgesFrom(step.place().toString()))
        .toList();
  }

  private Place start() {
    Scenario scenario = questions.scenario();
    DrawnGraph graph = scenario.graph();
    return graph == null
        ? scenario.cellAt(scenario.tanks().get(0).at())
        : new NodeName(requireNonNull(graph.start()));
  }

  private String edgesFrom(String node) {
    DrawnGraph graph = questions.scenario().graph();
    if (graph == null) {
      return "";
    }
    Pathfind options = questions.scenario().searches().get(0).options();
    List<String> edges = new ArrayList<>();
    for (GraphEdge edge : graph.edges()) {
      if (edge.from().equals(node) || (edge.to().equals(node) && !graph.directed())) {
        String other = edge.from().equals(node) ? edge.to() : edge.from();
        String text = Narration.exact(requireNonNull(edge.cost())) + " to " + other;
        if (options.algorithm().usesHeuristic()) {
          double h = options.weight() * graph.node(other).orElseThrow().h();
          text += " (h = " + Narration.exact(h) + ")";
        }
        edges.add(text);
      }
    }
    return edges.isEmpty() ? "" : ". Edges: " + String.join(", ", edges) + ".";
  }
}
