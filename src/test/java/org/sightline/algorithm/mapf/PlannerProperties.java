package org.sightline.algorithm.mapf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.sightline.Maps;
import org.sightline.algorithm.mapf.solve.MapfSolver;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.algorithm.mapf.solve.Solution.Ending;
import org.sightline.trace.Step;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.squad.PlanningOrder;

/** Holds the three planners to a brute-force search of the joint space, and to the rules. */
class PlannerProperties {
  private record Case(Scenario map, Instance instance) {
    /** Small enough for brute force. Four agents on two rows often need a ring. */
    static Case tiny(long seed) {
      Random random = new Random(seed);
      int agents = 2 + random.nextInt(3);
      Scenario map =
          agents == 4
              ? Maps.noise(random, 3, 2 + random.nextInt(2), 0)
              : Maps.noise(random, 3 + random.nextInt(3), 3, 0);
      return new Case(map, Instances.scattered(random, map, agents, random.nextBoolean()));
    }
  }

  @Property(seed = "31", tries = 400)
  void cbsFindsTheLowestCostWithAnyImprovements(@ForAll long seed) {
    Case tiny = Case.tiny(seed);
    OptionalInt lowest = JointSearch.lowestCost(tiny.map(), tiny.instance());
    for (int improvements = 0; improvements < 4; improvements++) {
      Cooperate settings =
          Cooperate.DEFAULTS.withCardinal(improvements % 2 == 1).withBypass(improvements > 1);
      Solution solution =
          MapfSolver.solve(
              tiny.instance(), settings, Instances.budget(lowest.isPresent() ? 400_000 : 5_000));
      Statistics.collect(lowest.isPresent() ? solution.ending() : "no plan exists");
      if (lowest.isEmpty()) {
        assertThat(solution.found()).isFalse();
      } else if (solution.found()) {
        assertThat(solution.sumOfCosts()).isEqualTo(lowest.getAsInt());
        Instances.checkPlan(tiny.map(), tiny.instance(), solution);
      } else {
        assertThat(solution.ending()).isEqualTo(Ending.GAVE_UP);
        assertThat(solution.lowerBound()).isLessThanOrEqualTo(lowest.getAsInt());
      }
    }
    Statistics.coverage(
        share -> {
          share.check(Ending.FOUND).percentage(percent -> percent > 40);
          share.check(Ending.GAVE_UP).percentage(percent -> percent < 8);
        });
  }

  @Property(seed = "32", tries = 400)
  void lacamFindsAPlanExactlyWhenThereIsOne(@ForAll long seed) {
    Case tiny = Case.tiny(seed);
    OptionalInt lowest = JointSearch.lowestCost(tiny.map(), tiny.instance());
    Solution solution =
        Instances.solve(tiny.instance(), Cooperate.DEFAULTS.withAlgorithm(MapfAlgorithm.LACAM));
    assertThat(solution.ending()).isEqualTo(lowest.isPresent() ? Ending.FOUND : Ending.IMPOSSIBLE);
    if (solution.found()) {
      Instances.checkPlan(tiny.map(), tiny.instance(), solution);
      assertThat((long) lowest.getAsInt()).isBetween(solution.lowerBound(), solution.sumOfCosts());
    }
  }

  @Property(seed = "33")
  void everyPlanOfACrowdKeepsTheRules(
      @ForAll long seed, @ForAll MapfAlgorithm algorithm, @ForAll PlanningOrder order) {
    Random random = new Random(seed);
    Scenario map = Maps.withBlock(Maps.empty(7, 6), 3, random.nextInt(3), 1, 3);
    int agents = 4 + random.nextInt(algorithm == MapfAlgorithm.LACAM ? 26 : 6);
    Instance instance = Instances.scattered(random, map, agents, random.nextBoolean());
    Solution solution =
        MapfSolver.solve(
            instance,
            Cooperate.DEFAULTS.withAlgorithm(algorithm).withOrder(order),
            Instances.budget(1_000_000));
    Statistics.collect(solution.found());
    Statistics.coverage(share -> share.check(true).percentage(percent -> percent > 80));
    if (solution.found()) {
      Instances.checkPlan(map, instance, solution);
    }
  }

  @Property(seed = "34")
  void recordingChangesNothingAndEveryStepHasASentence(
      @ForAll long seed, @ForAll MapfAlgorithm algorithm, @ForAll boolean improved) {
    Instance instance = Case.tiny(seed).instance();
    Cooperate settings =
        Cooperate.DEFAULTS.withAlgorithm(algorithm).withCardinal(improved).withBypass(improved);
    Solution plain = MapfSolver.solve(instance, settings, Instances.budget(3000));
    RecordedPlan recorded = MapfSolver.recorded(instance, settings, Instances.budget(3000));
    assertThat(recorded.solution()).usingRecursiveComparison().isEqualTo(plain);
    for (int index = 0; index < recorded.size(); index++) {
      Step step = recorded.step(index);
      assertThat(step.narration()).endsWith(".").doesNotContain("{", "@", "null");
      assertThat(step.line().code()).isNotEmpty();
      assertThat(recorded.depth(index)).isEqualTo(step.depth());
    }
  }
}
