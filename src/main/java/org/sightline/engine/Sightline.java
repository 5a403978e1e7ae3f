package org.sightline.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.course.process.Interrupts;
import org.sightline.files.ScenarioFiles;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.topic.Topics;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.NamedValues;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.Terrain;

/**
 * Sightline's searches and simulation, for other programs. It needs no display. An instance is for
 * one thread.
 */
public final class Sightline {

  /**
   * What a search found.
   *
   * @param path the cells from start to goal, or an empty list if there is no route
   * @param cost the route's cost, or infinity if there is no route
   */
  public record Route(List<Cell> path, double cost, int expanded) {}

  /** Where an agent is, in pixels, and its heading in degrees clockwise from east. */
  public record Pose(double x, double y, double heading) {}

  /** Something that happened, with the {@code type} that the {@code run} command gives it. */
  public record Happening(int frame, String agent, String type) {}

  /** How a simulation ended: after how many frames, and with each agent's pose by its id. */
  public record Outcome(int frames, Map<String, Pose> poses, List<Happening> events) {}

  static {
    Interrupts.stopLongLoops();
  }

  private final Terrain terrain;
  private final Searcher searcher = new Searcher();

  private Sightline(Scenario scenario) {
    terrain = new Terrain(scenario);
  }

  /**
   * Opens a scenario, or any map that Sightline imports with its usual choices.
   *
   * @throws IOException with a message for people that names the file, the place and the cause
   */
  public static Sightline load(Path file) throws IOException {
    try {
      return new Sightline(ScenarioFiles.read(file));
    } catch (BadInput bad) {
      throw new IOException(bad.getMessage(), bad);
    }
  }

  /** Finds the cheapest route with eight moves, by A*. */
  public Route search(Cell start, Cell goal) {
    return search(start, goal, "astar", 8);
  }

  /**
   * Finds a route with 4 or 8 moves. The algorithm is named as in a scenario file.
   *
   * @throws IllegalArgumentException if either end is not open ground, or the name or the moves are
   *     unknown
   */
  public Route search(Cell start, Cell goal, String algorithm, int moves) {
    List<Algorithm> known = List.of(Algorithm.values());
    Algorithm named =
        NamedValues.find(algorithm, known)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        Wording.quoted(algorithm)
                            + " is unknown; "
                            + Wording.advice(algorithm, NamedValues.spellings(known))));
    if (moves != 4 && moves != 8) {
      throw new IllegalArgumentException("The moves are " + moves + ", but must be 4 or 8");
    }
    SearchResult result =
        searcher.search(
            terrain.grid(0), start, goal, Pathfind.DEFAULTS.withAlgorithm(named).withMoves(moves));
    return new Route(List.copyOf(result.path()), result.cost(), result.expanded());
  }

  /**
   * Simulates from the start, at 60 frames a second, until nothing more can happen or for this many
   * frames.
   */
  public Outcome run(int mostFrames) {
    Scenario scenario = terrain.scenario();
    List<Happening> events = new ArrayList<>();
    World last =
        Topics.ALL
            .simulator(scenario)
            .run(
                mostFrames,
                world ->
                    world
                        .events()
                        .forEach(
                            event ->
                                events.add(
                                    new Happening(
                                        event.frame(),
                                        event.agent(),
                                        Settings.spelling(event.type())))));
    Map<String, Pose> poses = new LinkedHashMap<>();
    Iterator<Body> bodies = last.bodies().iterator();
    for (Agent agent : scenario.agents()) {
      Body body = bodies.next();
      poses.put(agent.id(), new Pose(body.at().x(), body.at().y(), body.heading()));
    }
    return new Outcome(last.frame(), Collections.unmodifiableMap(poses), List.copyOf(events));
  }
}
