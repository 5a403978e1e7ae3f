package org.sightline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Recorder;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Tank;

/** A scenario played from start to rest, with every frame kept. */
public record Played(Scenario scenario, List<World> worlds) {
  public static Played of(Scenario scenario, int mostFrames) {
    assertThat(ScenarioCheck.firstProblem(scenario)).isEmpty();
    Simulator simulator = Topics.ALL.simulator(scenario);
    List<World> worlds = new ArrayList<>(List.of(simulator.start()));
    while (worlds.size() <= mostFrames && !worlds.get(worlds.size() - 1).settled()) {
      worlds.add(simulator.next(worlds.get(worlds.size() - 1)));
    }
    return new Played(scenario, worlds);
  }

  public World last() {
    return worlds.get(worlds.size() - 1);
  }

  public List<Body> track(String id) {
    int index = scenario.agents().indexOf((Agent) scenario.item(id).orElseThrow());
    return worlds.stream().map(world -> world.bodies().get(index)).toList();
  }

  public List<Event> events(String id, EventType type) {
    return worlds.stream()
        .flatMap(world -> world.events().stream())
        .filter(event -> event.agent().equals(id) && event.type() == type)
        .toList();
  }

  public Event first(String id, EventType type) {
    assertThat(events(id, type)).as("%s events of %s", type, id).isNotEmpty();
    return events(id, type).get(0);
  }

  public double distance(String id) {
    List<Body> track = track(id);
    return IntStream.range(1, track.size())
        .mapToDouble(f -> track.get(f - 1).at().distanceTo(track.get(f).at()))
        .sum();
  }

  /** No agent outruns its speed or overlaps an obstacle, by JTS's measure. */
  public Played checkMotion() {
    IndexedFacetDistance obstacles = new IndexedFacetDistance(Oracles.obstacles(scenario));
    for (Agent agent : scenario.agents()) {
      List<Body> track = track(agent.id());
      for (int frame = 1; frame < track.size(); frame++) {
        Point at = track.get(frame).at();
        double moved = track.get(frame - 1).at().distanceTo(at);
        if (moved > 0) {
          assertThat(moved).isLessThanOrEqualTo(agent.speed() + 1e-6);
          assertThat(obstacles.distance(Oracles.line(at, at)))
              .isGreaterThanOrEqualTo(agent.radius() - 1e-6);
        }
      }
    }
    return this;
  }

  public Played checkNoOverlap() {
    List<Agent> agents = scenario.agents();
    List<List<Body>> tracks = agents.stream().map(agent -> track(agent.id())).toList();
    for (int a = 0; a < agents.size(); a++) {
      for (int b = 0; b < a; b++) {
        double least = Double.POSITIVE_INFINITY;
        for (int frame = 0; frame < worlds.size(); frame++) {
          least =
              Math.min(
                  least, tracks.get(a).get(frame).at().distanceTo(tracks.get(b).get(frame).at()));
        }
        assertThat(least)
            .as("%s and %s", agents.get(a).id(), agents.get(b).id())
            .isGreaterThanOrEqualTo(agents.get(a).radius() + agents.get(b).radius() - 1e-6);
      }
    }
    return this;
  }

  /** A tank turns no faster than its rate, and moves only along its heading. */
  public Played checkSteering(String id) {
    List<Body> track = track(id);
    double rate = ((Tank) scenario.item(id).orElseThrow()).turnRate();
    for (int frame = 1; frame < track.size(); frame++) {
      Body before = track.get(frame - 1);
      Body after = track.get(frame);
      assertThat(Math.abs(Headings.turn(before.heading(), after.heading())))
          .isLessThanOrEqualTo(rate + 1e-6);
      if (before.at().distanceTo(after.at()) > 0.01) {
        assertThat(Headings.turn(after.heading(), before.at().bearingTo(after.at())))
            .isCloseTo(0, within(1e-3));
      }
    }
    return this;
  }

  /** Every sentence of one tank's steps in one frame. */
  public List<String> narration(String id, int frame) {
    Recorder recorder = Recorder.on();
    Topics.ALL
        .simulator(scenario)
        .next(
            worlds.get(frame - 1),
            scenario.tanks().indexOf((Tank) scenario.item(id).orElseThrow()),
            recorder);
    FrameTrace trace = recorder.trace();
    return IntStream.range(0, trace.size()).mapToObj(step -> trace.step(step).narration()).toList();
  }
}
