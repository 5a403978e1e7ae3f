package org.sightline.topic.squad.driving.plan;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.world.squad.Cooperate;

/**
 * What a squad decided in one frame. All its members hold this one object.
 *
 * @param posts in the members' order
 * @param attempts the planners that ran, of which the last one counts; none if no member can move
 */
public record SquadPlan(
    Briefing briefing,
    Lattice lattice,
    List<Post> posts,
    List<Encirclement> encirclements,
    List<Attempt> attempts,
    Schedule.Moves moves) {

  /** One planner's run. */
  public record Attempt(Cooperate settings, Solution solution, long sumOfCosts) {
    Attempt(Cooperate settings, Solution solution) {
      this(settings, solution, solution.sumOfCosts());
    }
  }

  public int frame() {
    return briefing.frame();
  }

  public int size() {
    return posts.size();
  }

  public String name(int member) {
    return briefing.members().get(member).id();
  }

  public List<Schedule.Move> movesOf(int member) {
    return moves.byMember().get(member);
  }

  /** Returns the last planner's answer if it is that there is no plan. */
  public Optional<Solution> failure() {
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
