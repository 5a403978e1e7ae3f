package org.sightline.window.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.Maps;
import org.sightline.session.ManualFrontEnd;
import org.sightline.session.Session;
import org.sightline.session.work.FrontEnd;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;

/** Builds on real threads, each held at every report until the test has looked at the bar. */
@Timeout(120)
class LongBuildTest {
  private static final String MESH = "Building the mesh";
  private static final Pathfind OVER_MESH = Pathfind.DEFAULTS.withOver(Over.NAVMESH);

  static Stream<Arguments> builds() {
    return Stream.of(
        Arguments.of(MESH, OVER_MESH),
        Arguments.of("Building the visibility graph", Pathfind.DEFAULTS.withOver(Over.VISIBILITY)),
        Arguments.of(
            "Measuring from landmarks", Pathfind.DEFAULTS.withHeuristic(Heuristic.LANDMARKS)),
        Arguments.of("Building the clusters", Pathfind.DEFAULTS.withAlgorithm(Algorithm.HPA)));
  }

  @ParameterizedTest
  @MethodSource("builds")
  void aCancelledBuildKeepsTheEditAndBeginsAfreshAtTheNextStep(String work, Pathfind options)
      throws InterruptedException {
    Scenario edited = pillars(options);
    Window window = new Window();
    window.session.document().edit("Paint", edited);
    window.session.debugger().go(Position.endOf(1));
    window.runUntil(() -> window.shows(work) && window.front.barShare() > 0.5);

    window.front.cancelButtons().get(0).run();
    assertThat(window.front.cancelButtons()).isEmpty();
    assertThat(window.front.notice()).startsWith("Stopped.");
    assertThat(window.session.document().scenario()).isEqualTo(edited);
    assertThat(window.session.debugger().moment().isAt(Position.START)).isTrue();

    window.session.debugger().go(Position.endOf(1));
    window.runUntil(() -> window.shows(work) && window.front.barShare() < 0.5);
    window.runUntil(window.session.debugger()::isCaughtUp);
    assertThat(window.session.debugger().moment().frameRecord().after().tanks().get(0).effort())
        .isEqualTo(Topics.ALL.simulator(edited).run(1, world -> {}).tanks().get(0).effort());
    window.session.debugger().close();
  }

  @Test
  void eachWindowsBarFollowsItsOwnBuildToTheEnd() throws InterruptedException {
    Window one = new Window();
    Window other = new Window();
    one.session.document().load(pillars(OVER_MESH));
    one.runUntil(() -> one.shows(MESH));
    other.session.document().load(pillars(Pathfind.DEFAULTS.withAlgorithm(Algorithm.HPA)));
    other.runUntil(() -> other.shows("Building the clusters"));

    List<Double> shares = new ArrayList<>();
    one.runUntil(
        () -> {
          shares.add(one.front.barShare());
          return !one.shows(MESH);
        });
    assertThat(shares.remove(shares.size() - 1)).isNaN();
    assertThat(shares).hasSizeGreaterThan(50).isSorted();
    assertThat(one.front.barText()).isEqualTo("Running frame 1");
    assertThat(other.reports).isEmpty();
    one.session.debugger().close();
    other.session.debugger().close();
  }

  private static Scenario pillars(Pathfind options) {
    Scenario map = Maps.empty(60, 40);
    for (int pillar = 0; pillar < 40; pillar++) {
      map = Maps.withBlock(map, 3 + 7 * (pillar % 8), 3 + 7 * (pillar / 8), 2, 3);
    }
    return Maps.chase(map, Maps.centre(1, 1), Maps.centre(58, 38), options);
  }

  private static final class Window {
    private record Report(Runnable action, Semaphore seen) {}

    final BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
    final ManualFrontEnd front = new ManualFrontEnd();
    final Session session =
        new Session(
            Maps.empty(60, 40),
            new FrontEnd(new ThreadBackground(this::hold), front, front),
            Topics.ALL);
    private Semaphore held = new Semaphore(0);

    private void hold(Runnable action) {
      Report report = new Report(action, new Semaphore(0));
      reports.add(report);
      try {
        report.seen().acquire();
      } catch (InterruptedException cancelled) {
        Thread.currentThread().interrupt();
      }
    }

    boolean shows(String work) {
      return front.barText().equals(work);
    }

    void runUntil(BooleanSupplier condition) throws InterruptedException {
      while (!condition.getAsBoolean()) {
        held.release();
        Report report = reports.take();
        held = report.seen();
        report.action().run();
      }
    }
  }
}
