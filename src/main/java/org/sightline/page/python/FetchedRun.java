package org.sightline.page.python;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.KeptReplies;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.page.dom.FrameLoop;
import org.sightline.world.Scenario;
import org.sightline.world.format.ScenarioWriter;

/**
 * One run of a student's behaviour. A page cannot wait for its worker at every ray, so the worker
 * runs the scenario itself, a stretch at a time, and this class replays the replies.
 */
final class FetchedRun implements StudentBehaviour.Run {
  private static final int FRAMES_A_FETCH = 120;
  private static int runs;

  private final String id = String.valueOf(nextRun());
  private final String scenario;
  private final PythonWorker worker;
  private final BooleanSupplier closed;
  private final Map<String, String> replies = new HashMap<>();
  private int fetched;
  private boolean waiting;
  private boolean lost;

  FetchedRun(Scenario scenario, PythonWorker worker, BooleanSupplier closed) {
    this.scenario = ScenarioWriter.text(scenario);
    this.worker = worker;
    this.closed = closed;
  }

  private static int nextRun() {
    return ++runs;
  }

  @Override
  public String think(int tank, int frame, String pose, UnaryOperator<String> senses) {
    if (frame <= fetched || closed.getAsBoolean()) {
      return replies.getOrDefault(KeptReplies.key(tank, frame), "");
    }
    if (lost) {
      return TankCall.outOfTime();
    }
    if (!waiting) {
      waiting = true;
      int until = frame + FRAMES_A_FETCH;
      worker.ask("drive", id + "\n" + until + "\n" + scenario, answer -> keep(answer, until));
    }
    throw new FrameLoop.NotYet();
  }

  /**
   * Stores the worker's answer. After a heading line, each pair of lines is a key and its reply.
   */
  private void keep(String answer, int until) {
    waiting = false;
    lost = answer.isEmpty();
    String[] lines = StringUtils.splitPreserveAllTokens(answer, '\n');
    for (int line = 1; line + 1 < lines.length; line += 2) {
      replies.putIfAbsent(lines[line], lines[line + 1]);
    }
    fetched = lost ? fetched : until;
  }
}
