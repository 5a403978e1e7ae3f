package org.sightline.topic.squad.planning;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.CooperativeAStar;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.algorithm.mapf.cbs.Conflict;
import org.sightline.algorithm.mapf.cbs.ConflictBasedSearch;
import org.sightline.algorithm.mapf.cbs.Constraint;
import org.sightline.algorithm.mapf.cbs.ConstraintNode;
import org.sightline.algorithm.mapf.lacam.Configuration;
import org.sightline.trace.Step;

/**
 * What a planner has in hand at one step.
 *
 * @param paths the paths that stand, by agent
 * @param concerned the agents that the step is about, most concerned first
 * @param picked the conflict that is being resolved
 * @param constraints those in force, newest first
 */
record InHand(
    SortedMap<Integer, TimedPath> paths,
    List<Integer> concerned,
    List<Conflict> conflicts,
    @Nullable Conflict picked,
    List<Constraint> constraints) {
  static InHand of(PlanMoment plan) {
    return switch (plan.algorithm()) {
      case COOPERATIVE -> ofReservations(plan);
      case CBS -> ofTree(plan);
      case LACAM ->
          ofPaths(plan.lastSubject(Configuration.class).orElseThrow().paths(), plan.watchedAgent());
    };
  }

  private static InHand ofReservations(PlanMoment plan) {
    SortedMap<Integer, TimedPath> reserved = new TreeMap<>();
    plan.ownSteps()
        .flatMap(own -> own.step().subject(CooperativeAStar.Turn.class).stream())
        .forEach(
            turn ->
                Optional.ofNullable(turn.path())
                    .ifPresent(path -> reserved.put(turn.agent(), path)));
    int agent =
        plan.lastOwn()
            .subject(CooperativeAStar.Turn.class)
            .map(CooperativeAStar.Turn::agent)
            .orElse(plan.watchedAgent());
    return new InHand(reserved, List.of(agent), List.of(), null, List.of());
  }

  private static InHand ofTree(PlanMoment plan) {
    Step step = plan.lastOwn();
    ConstraintNode node = plan.lastSubject(ConstraintNode.class).orElse(null);
    if (node == null) {
      List<TimedPath> paths = step.fact(0, ConflictBasedSearch.RootSoFar.class).paths();
      return ofPaths(paths, paths.size());
    }
    SortedMap<Integer, TimedPath> paths = byAgent(node.paths());
    List<Constraint> constraints = node.constraints();
    if (ConflictBasedSearch.ran(step, ConflictBasedSearch.CONSTRAIN)
        || ConflictBasedSearch.ran(step, ConflictBasedSearch.NO_PATH)) {
      Constraint added = step.fact(1, Constraint.class);
      constraints.add(0, added);
      paths.remove(added.agent());
      return new InHand(paths, List.of(added.agent()), List.of(), null, constraints);
    }
    Conflict picked = ConflictBasedSearch.conflictPickedIn(step).orElse(null);
    List<Constraint> about = picked == null ? constraints : picked.parts();
    return new InHand(
        paths,
        about.isEmpty()
            ? List.of(plan.watchedAgent())
            : about.stream().map(Constraint::agent).distinct().toList(),
        node.conflicts(),
        picked,
        constraints);
  }

  private static InHand ofPaths(List<TimedPath> paths, int concerned) {
    return new InHand(byAgent(paths), List.of(concerned), List.of(), null, List.of());
  }

  private static SortedMap<Integer, TimedPath> byAgent(List<TimedPath> paths) {
    SortedMap<Integer, TimedPath> numbered = new TreeMap<>();
    paths.forEach(path -> numbered.put(numbered.size(), path));
    return numbered;
  }
}
