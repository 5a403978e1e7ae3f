package org.sightline.page.python;

import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.KeptReplies;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.files.ScenarioJson;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.World;
import org.sightline.topic.Topics;
import org.sightline.trace.Listing;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A student's behaviour in the worker's copy of the engine, where it can wait for Python. */
public final class WorkerBehaviour {
  @JSFunctor
  private interface Senses extends JSObject {
    String answer(String question);
  }

  private static int runs;
  private static @Nullable WorkerBehaviour latest;

  private final String id;
  private final KeptReplies kept = new KeptReplies(of(Map.of()));
  private final Simulator simulator;
  private World world;

  private WorkerBehaviour(String id, Scenario scenario) {
    this.id = id;
    simulator = Topics.ALL.simulator(scenario, kept);
    world = simulator.start();
  }

  static StudentBehaviour of(Map<String, Listing> listings) {
    return StudentBehaviour.of(
        listings,
        scenario -> {
          // Python keeps few runs, so an earlier run that is asked for again starts from its
          // first frame.
          latest = null;
          int run = ++runs;
          return (tank, frame, pose, senses) -> {
            String reply =
                think(run + "\t" + tank + "\t" + pose, TankCall.MOST_WORK, senses::apply);
            return reply.isEmpty() ? TankCall.outOfTime() : reply.substring(1);
          };
        });
  }

  /**
   * Runs a scenario up to a frame, and returns the new replies. A {@link FetchedRun} sends the
   * run's id, the frame and the scenario.
   */
  public static String drive(String request) throws BadInput {
    String[] parts = StringUtils.split(request, "\n", 3);
    WorkerBehaviour run =
        latest != null && latest.id.equals(parts[0])
            ? latest
            : new WorkerBehaviour(parts[0], ScenarioJson.read("The map", parts[2]));
    while (run.world.frame() < Integer.parseInt(parts[1])) {
      run.world = run.simulator.next(run.world);
    }
    latest = run;
    StringBuilder answer = new StringBuilder("replies");
    run.kept
        .replies()
        .forEach((key, reply) -> answer.append('\n').append(key).append('\n').append(reply));
    run.kept.replies().clear();
    return answer.toString();
  }

  @JSBody(
      params = {"line", "mostWork", "senses"},
      script = "return askPython('think', line, mostWork, senses);")
  private static native String think(String line, int mostWork, Senses senses);
}
