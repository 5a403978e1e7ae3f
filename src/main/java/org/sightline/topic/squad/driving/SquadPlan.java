package org.sightline.topic.squad.driving;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.world.behaviour.Cooperate;

/**
 * What a squad decided in one frame. All its members hold this one object.
 *
 * @param posts in the members' order
 * @param attempts the planners that ran, of which the last one counts; none if no member can move
 */
record SquadPlan(
    Briefing briefing,
    Lattice lattice,
    List<Post> posts,
    List<Encirclement> encirclements,
    List<Attempt> attempts,
    Schedule.Moves moves) {

  /** One planner's run. */
  record Attempt(Cooperate settings, Solution solution, long sumOfCosts) {
    Attempt(Cooperate settings, Solution solution) {
      this(settings, solution, solution.sumOfCosts());
    }
  }

  int frame() {
    return briefing.frame();
  }

  int size() {
    return posts.size();
  }

  String name(int member) {
    return briefing.members().get(member).id();
  }

  List<Schedule.Move> movesOf(int member) {
    return moves.byMember().get(member);
  }

  /** Returns the last planner's answer if it is that there is no plan. */
  Optional<Solution> failure() {
    return attempts.isEmpty()
        ? Optional.empty()
        : Optional.of(attempts.get(attempts.size() - 1).solution())
            .filter(solution -> !solution.found());
  }

  /**
   * Within one run, the briefing decides the rest. Every tank's plan is compared in every frame, so
   * the same object must be known at once.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof SquadPlan plan && briefing.equals(plan.briefing));
  }

  @Override
  public int hashCode() {
    return frame();
  }

  @Override
  public String toString() {
    return "the plan of frame " + frame();
  }
}
