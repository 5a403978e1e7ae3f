package org.sightline.course.check.challenge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Language;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.world.Scenario;

/** Runs one behaviour through a challenge's maps, and shrinks what fails. */
public final class ChallengeCheck {
  /** How many frames may be run to shrink one failure. */
  private static final int SHRINKING_FRAMES = 20_000;

  private static final int MOST_TRIES = 120;

  /** The tries at shrinking an endless frame are few, since each takes seconds to detect. */
  private static final int MOST_ENDLESS_TRIES = 2;

  private ChallengeCheck() {}

  public static Report ofNoBehaviour(Source source) {
    return Report.of(
        new DoesNotCompile(
            source.language() == Language.PYTHON
                ? "The file needs a function think(tank), outside any class."
                : "No class in the file implements org.sightline.api.TankBehaviour.",
            DoesNotCompile.Complaint.Kind.NO_BEHAVIOUR));
  }

  static Report check(
      Challenge challenge, StudentBehaviour behaviour, int seed, DoubleConsumer progress) {
    Set<Remark> remarks = new LinkedHashSet<>();
    StudentBehaviour code = noting(remarks, behaviour);
    Map<Judgement.Flaw, Trial> first = new LinkedHashMap<>();
    Map<Judgement.Flaw, Integer> times = new HashMap<>();
    int tried = 0;
    while (tried < Challenge.MAPS && !first.containsKey(Judgement.Flaw.NEVER_ENDS)) {
      progress.accept(tried / (Challenge.MAPS + 10.0));
      Trial trial = Trial.of(challenge.map(seed, tried++), code);
      if (trial.flaw() != null) {
        first.putIfAbsent(trial.flaw(), trial);
        times.merge(trial.flaw(), 1, Integer::sum);
      }
    }
    boolean cutShort = remarks.stream().anyMatch(remark -> remark.kind() == Remark.Kind.CUT_SHORT);
    int failed = times.values().stream().mapToInt(Integer::intValue).sum();
    List<Failure> failures = new ArrayList<>();
    first.forEach(
        (flaw, trial) ->
            failures.add(
                new ChallengeFailure(
                    challenge,
                    cutShort ? trial : shrunk(trial, code),
                    times.getOrDefault(flaw, 0))));
    failures.sort(Comparator.comparingLong(failure -> -failure.times()));
    return new Report(
        List.of(),
        tried,
        failed,
        tried - failed,
        failures,
        List.of(),
        List.of(),
        Challenge.MAPS,
        List.copyOf(remarks),
        false,
        null);
  }

  /** Wraps the code, so that every remark in its replies is added to the set. */
  static StudentBehaviour noting(Set<Remark> remarks, StudentBehaviour code) {
    return StudentBehaviour.of(
        code.listings(),
        scenario -> {
          StudentBehaviour.Run run = code.begin(scenario);
          return (tank, frame, pose, senses) -> {
            String reply = run.think(tank, frame, pose, senses);
            remarks.addAll(TankCall.remarksIn(reply));
            return reply;
          };
        });
  }

  private static Trial shrunk(Trial failed, StudentBehaviour code) {
    Trial smallest = failed;
    int tries = failed.flaw() == Judgement.Flaw.NEVER_ENDS ? MOST_ENDLESS_TRIES : MOST_TRIES;
    int frames = SHRINKING_FRAMES;
    Deque<Scenario> maps = new ArrayDeque<>(ChallengeMaps.simpler(failed.map()));
    while (!maps.isEmpty() && tries-- > 0 && frames > 0) {
      Trial trial = Trial.of(maps.remove(), code);
      frames -= trial.last();
      if (trial.flaw() == failed.flaw()) {
        smallest = trial;
        maps = new ArrayDeque<>(ChallengeMaps.simpler(trial.map()));
      }
    }
    return smallest;
  }
}
