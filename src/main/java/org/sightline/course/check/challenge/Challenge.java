package org.sightline.course.check.challenge;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Report;
import org.sightline.world.Scenario;
import org.sightline.world.SeededRandom;
import org.sightline.world.setting.Settings;

/** A built-in challenge. On every map, the tank must arrive at its target. */
public enum Challenge implements TankChallenge {
  FOLLOW_PATH(
      "Follow a painted path", "follow a painted path between walls to the target at its end"),
  GO_ROUND("Circumnavigate convex obstacles", "reach its target among convex obstacles"),
  GO_ANYWHERE("Get out of pockets and into spirals", "reach its target past pockets and spirals");

  public static final int MAPS = 40;

  private final String title;
  private final String demand;

  Challenge(String title, String demand) {
    this.title = title;
    this.demand = demand;
  }

  /** Returns the challenge whose maps are most like this scenario. */
  public static Challenge like(Scenario scenario) {
    if (!scenario.paths().isEmpty()) {
      return FOLLOW_PATH;
    }
    return scenario.shapes().isEmpty() && scenario.tiles().toString().contains("#")
        ? GO_ANYWHERE
        : GO_ROUND;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public String demand() {
    return demand;
  }

  @Override
  public Scenario example() {
    return map(Checker.USUAL_SEED, MAPS / 4);
  }

  @Override
  public String fingerprint() {
    return toString();
  }

  @Override
  public Report check(StudentBehaviour behaviour, int seed, DoubleConsumer progress) {
    return ChallengeCheck.check(this, behaviour, seed, progress);
  }

  /** Returns the maps, the simplest first. Driving straight at the target fails on all of them. */
  public List<Scenario> maps(int seed) {
    return IntStream.range(0, MAPS).mapToObj(number -> map(seed, number)).toList();
  }

  public Scenario map(int seed, int number) {
    return ChallengeMaps.of(
        this,
        new SeededRandom(SeededRandom.seedFor(seed, name() + number)),
        number / (double) MAPS);
  }

  @Override
  public String toString() {
    return Settings.spelling(this);
  }
}
