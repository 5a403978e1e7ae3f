package org.sightline.course.check.challenge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Report;
import org.sightline.world.Scenario;

/** A challenge that is made of a teacher's own scenarios, of which there is at least one. */
public record OwnChallenge(List<ChallengeScenario> scenarios) implements TankChallenge {
  public static final int MOST_SCENARIOS = 20;

  public OwnChallenge {
    scenarios = List.copyOf(scenarios);
  }

  @Override
  public String title() {
    return "Write a tank's behaviour";
  }

  @Override
  public String demand() {
    return scenarios.stream().map(ChallengeScenario::demand).collect(Collectors.joining("; "));
  }

  @Override
  public Scenario example() {
    return scenarios.get(0).scenario();
  }

  @Override
  public String fingerprint() {
    return scenarios.stream().map(ChallengeScenario::fingerprint).collect(Collectors.joining());
  }

  /** Gives a failure for each scenario that fails. The teacher's scenarios are never shrunk. */
  @Override
  public Report check(StudentBehaviour behaviour, int seed, DoubleConsumer progress) {
    Set<Remark> remarks = new LinkedHashSet<>();
    StudentBehaviour code = ChallengeCheck.noting(remarks, behaviour);
    List<Failure> failures = new ArrayList<>();
    int tried = 0;
    while (tried < scenarios.size()
        && failures.stream().noneMatch(failure -> failure.flaw() == Judgement.Flaw.NEVER_ENDS)) {
      progress.accept(tried / (double) scenarios.size());
      new ScenarioTrial(scenarios.get(tried++), code).run().ifPresent(failures::add);
    }
    return new Report(
        List.of(),
        tried,
        failures.size(),
        tried - failures.size(),
        failures,
        List.of(),
        List.of(),
        scenarios.size(),
        List.copyOf(remarks),
        false,
        null);
  }
}
