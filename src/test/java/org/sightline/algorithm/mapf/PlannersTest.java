package org.sightline.algorithm.mapf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.algorithm.mapf.cbs.ConflictBasedSearch;
import org.sightline.algorithm.mapf.solve.MapfSolver;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.algorithm.mapf.solve.Solution.Ending;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.squad.PlanningOrder;

/** Cases that were worked out by hand. */
class PlannersTest {
  private static final Cooperate CBS = Cooperate.DEFAULTS;
  private static final Cooperate COOPERATIVE = CBS.withAlgorithm(MapfAlgorithm.COOPERATIVE);
  private static final Cooperate LACAM = CBS.withAlgorithm(MapfAlgorithm.LACAM);
  private static final Scenario BAY = Maps.of("#####.###", ".........");

  @ParameterizedTest
  @EnumSource(MapfAlgorithm.class)
  void atACrossingOneWaitsOnce(MapfAlgorithm algorithm) {
    Solution solution =
        Instances.solve(
            Instances.of(Maps.of("#.#", "...", "#.#"), true, 0, 1, 2, 1, 1, 0, 1, 2),
            CBS.withAlgorithm(algorithm));
    assertThat(List.of(solution.sumOfCosts(), (long) solution.makespan(), solution.lowerBound()))
        .containsExactly(5L, 3L, 4L);
  }

  @Test
  void onlyTheAgentNearerTheBayCanPlanSecond() {
    Instance instance = Instances.of(BAY, true, 0, 1, 8, 1, 8, 1, 0, 1);
    // B is in the bay at t = 4 and 5, and follows out at t = 6 with five moves left.
    assertThat(Instances.solve(instance, COOPERATIVE).paths())
        .extracting(TimedPath::cost)
        .containsExactly(8, 11);
    Solution reversed = Instances.solve(instance, COOPERATIVE.withOrder(PlanningOrder.REVERSED));
    assertThat(reversed.ending()).isEqualTo(Ending.FAILED);
    assertThat(reversed.reason()).startsWith("A has no path");
  }

  @Test
  void anAgentThatLeavesItsGoalPaysUntilItIsBack() {
    Instance instance = Instances.of(BAY, true, 0, 1, 8, 1, 5, 1, 5, 1);
    assertThat(Instances.solve(instance, CBS).paths())
        .extracting(TimedPath::cost)
        .containsExactly(8, 6);
    assertThat(Instances.solve(instance, COOPERATIVE).paths())
        .extracting(TimedPath::cost)
        .containsExactly(8, 6);
  }

  @ParameterizedTest
  @EnumSource(MapfAlgorithm.class)
  void pointsTurnAFullRingAndBodiesCannot(MapfAlgorithm algorithm) {
    int[] ring = {0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 0, 0};
    Cooperate settings = CBS.withAlgorithm(algorithm);
    assertThat(Instances.solve(Instances.of(Maps.empty(2, 2), true, ring), settings).sumOfCosts())
        .isEqualTo(4);
    assertThat(
            MapfSolver.solve(
                    Instances.of(Maps.empty(2, 2), false, ring),
                    settings,
                    Instances.budget(100_000))
                .found())
        .isFalse();
  }

  @Test
  void inACorridorLacamProvesThatThereIsNoPlanAndCbsRaisesItsBound() {
    Instance instance = Instances.of(Maps.of("...."), true, 0, 0, 3, 0, 3, 0, 0, 0);
    Solution proof = Instances.solve(instance, LACAM);
    assertThat(proof.ending()).isEqualTo(Ending.IMPOSSIBLE);
    // Two of four cells, with A on the left.
    assertThat(proof.expanded()).isEqualTo(6);
    Solution givenUp = MapfSolver.solve(instance, CBS, Instances.budget(20_000));
    assertThat(givenUp.reason()).isEqualTo("CBS reached its limit of steps");
    assertThat(givenUp.lowerBound()).isGreaterThan(6);
    assertThat(
            MapfSolver.solve(instance, CBS, new Budget(Long.MAX_VALUE, 100_000, () -> false))
                .reason())
        .isEqualTo("CBS ran out of memory");
    assertThat(
            MapfSolver.solve(instance, CBS, new Budget(Long.MAX_VALUE, Long.MAX_VALUE, () -> true))
                .reason())
        .isEqualTo("CBS ran out of time");
  }

  @ParameterizedTest
  @EnumSource(MapfAlgorithm.class)
  void aWalledOffGoalIsNamed(MapfAlgorithm algorithm) {
    Solution solution =
        Instances.solve(
            Instances.of(Maps.of("..#."), true, 0, 0, 1, 0, 1, 0, 3, 0),
            CBS.withAlgorithm(algorithm));
    assertThat(solution.ending()).isEqualTo(Ending.IMPOSSIBLE);
    assertThat(solution.reason()).isEqualTo("B cannot reach (3, 0), even alone");
  }

  @Test
  void withNoRoomForAllTheDistancesTheBoundStillCountsEveryAgent() {
    // A needs 6 moves round the wall. B has no table, so its 2 are as the crow flies.
    Instance instance = Instances.of(Maps.of(".#.", ".#.", "..."), true, 0, 0, 2, 0, 2, 1, 0, 1);
    assertThat(MapfSolver.solve(instance, LACAM, new Budget(1000, 2 * 9, () -> false)).lowerBound())
        .isEqualTo(8);
  }

  @Test
  void theConflictsOfCbsRootCountAgainstItsMemory() {
    int[] headOn = IntStream.range(0, 100).flatMap(x -> IntStream.of(x, 0, 99 - x, 0)).toArray();
    // The 4,950 conflicts take more than the distances and the paths together.
    RecordedPlan plan =
        MapfSolver.recorded(
            Instances.of(Maps.empty(100, 1), true, headOn),
            CBS,
            new Budget(Long.MAX_VALUE, 400_000, () -> false));
    assertThat(plan.solution().reason()).isEqualTo("CBS ran out of memory");
    assertThat(plan.steps().ownSteps())
        .allMatch(own -> ConflictBasedSearch.ran(own.step(), ConflictBasedSearch.ALONE));
  }

  @Test
  void lacamPassesAtABayWithoutSearchingAbout() {
    Solution solution = Instances.solve(Instances.of(BAY, false, 0, 1, 8, 1, 8, 1, 0, 1), LACAM);
    assertThat(solution.expanded()).isEqualTo(solution.makespan() + 1);
  }
}
