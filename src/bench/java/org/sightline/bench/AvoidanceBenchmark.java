package org.sightline.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.util.ListStatistics;
import org.sightline.geometry.Point;
import org.sightline.simulation.Simulator;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.steering.Avoid;

/** Tanks that cross an open field with ORCA, beside gdx-ai's collision avoidance. */
final class AvoidanceBenchmark {
  private static final int FRAMES = 300;
  private static final int ROUNDS = 5;
  private static final int SPACING = 64;

  private AvoidanceBenchmark() {}

  static void measure(Report report) {
    Scenario few = field(100);
    Scenario many = field(1000);
    ListStatistics small = new ListStatistics();
    ListStatistics large = new ListStatistics();
    ListStatistics peer = new ListStatistics();
    for (int round = -2; round < ROUNDS; round++) {
      double[] taken = {
        seconds(() -> Topics.ALL.simulator(few).run(FRAMES, world -> {})),
        seconds(() -> Topics.ALL.simulator(many).run(FRAMES, world -> {})),
        seconds(() -> GdxCrowd.run(many, FRAMES, places -> {}))
      };
      if (round >= 0) {
        small.addValue(taken[0]);
        large.addValue(taken[1]);
        peer.addValue(taken[2]);
      }
    }
    double ours = large.getPercentile(50);
    report.atLeast(
        "1,000 tanks with ORCA, against real time",
        2,
        FRAMES / (ours * Simulator.FRAMES_A_SECOND),
        "×",
        FRAMES + " frames");
    report.note(
        "Their time, against gdx-ai's collision avoidance",
        ours / peer.getPercentile(50),
        "×",
        Report.against(ours, peer.getPercentile(50), "s"));
    report.atMost(
        "Time for ten times the tanks",
        12,
        ours / small.getPercentile(50),
        "×",
        Report.against(ours, small.getPercentile(50), "s"));
    double radius = many.tanks().get(0).radius();
    long[] overlaps = new long[2];
    Topics.ALL
        .simulator(many)
        .run(
            FRAMES,
            world ->
                overlaps[0] +=
                    overlaps(
                        world.tanks().stream().map(tank -> tank.body().at()).toList(), radius));
    GdxCrowd.run(many, FRAMES, places -> overlaps[1] += overlaps(places, radius));
    report.atMost(
        "Overlapping pairs, summed over the frames",
        0,
        (double) overlaps[0],
        "",
        "gdx-ai has " + overlaps[1]);
  }

  /** A square of tanks, each with a goal that is some other tank's start. */
  private static Scenario field(int count) {
    int side = (int) Math.ceil(Math.sqrt(count));
    List<Point> starts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int row = i / side;
      starts.add(new Point(i % side + 1, row + 1).times(SPACING));
    }
    List<Point> goals = new ArrayList<>(starts);
    Collections.shuffle(goals, new Random(1));
    List<Tank> tanks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      tanks.add(
          Tank.DEFAULTS
              .withId("t" + i)
              .withAt(starts.get(i))
              .withAvoid(Avoid.ORCA)
              .withBehaviour(Direct.DEFAULTS.aimedAt(goals.get(i))));
    }
    int cells = (side + 1) * SPACING / 32;
    return Scenario.of(Tiles.filled(cells, cells, Tiles.GROUND)).withCollide(true).withTanks(tanks);
  }

  private static double seconds(Runnable work) {
    long began = System.nanoTime();
    work.run();
    return (System.nanoTime() - began) / 1e9;
  }

  private static long overlaps(List<Point> places, double radius) {
    long pairs = 0;
    for (int i = 0; i < places.size(); i++) {
      for (int j = 0; j < i; j++) {
        pairs += places.get(i).distanceTo(places.get(j)) < 2 * radius - 1e-6 ? 1 : 0;
      }
    }
    return pairs;
  }
}
