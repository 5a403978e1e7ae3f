package org.sightline.page.python;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
import org.sightline.course.check.shape.Fit;
import org.sightline.page.dom.FrameLoop;
import org.sightline.trace.Listing;
import org.sightline.world.format.BadInput;

/** One version of the student's code, which the worker has loaded. */
final class RunningPython implements StudentProgram {
  /**
   * Limits the requests whose answers are kept. They are kept because looking into a frame runs it
   * again.
   */
  private static final int MOST_KEPT_CHARACTERS = 20_000_000;

  private static final int LEAST_KEPT = 8;

  private final Map<String, Listing> listings;
  private final PythonWorker worker;

  /** Null for a behaviour. */
  private final @Nullable Fit fit;

  private final Map<String, Transcript> answers = new LinkedHashMap<>();
  private final Set<String> asked = new HashSet<>();
  private boolean closed;

  RunningPython(Source source, @Nullable Fit fit, PythonWorker worker) {
    listings = source.listings();
    this.worker = worker;
    this.fit = fit;
  }

  /**
   * A page cannot wait for its worker. Until the answer has come, this gives up the debugger's job,
   * which is tried again later.
   */
  @Override
  public Optional<StudentSearch> search(GridQuery query) {
    return closed || fit == null ? Optional.empty() : Optional.of(fit.watch(this::answer, query));
  }

  private Transcript answer(Request request) {
    String line = PythonProtocol.search(request);
    Transcript known = answers.get(line);
    if (known != null) {
      return known;
    }
    if (asked.add(line)) {
      worker.ask("search", line, answer -> keep(line, transcript(answer)));
    }
    throw new FrameLoop.NotYet();
  }

  @Override
  public Optional<StudentBehaviour> behaviour() {
    return fit == null
        ? Optional.of(
            StudentBehaviour.of(
                listings, scenario -> new FetchedRun(scenario, worker, () -> closed)))
        : Optional.empty();
  }

  static Transcript transcript(String answer) {
    try {
      return PythonProtocol.transcript(answer);
    } catch (BadInput none) {
      return Transcript.outOfTime();
    }
  }

  private void keep(String line, Transcript transcript) {
    asked.remove(line);
    answers.put(line, transcript);
    while (answers.size()
            > Math.max(
                LEAST_KEPT,
                MOST_KEPT_CHARACTERS / (line.length() + transcript.dump().lines().length()))
        || answers.size() > 500) {
      answers.remove(answers.keySet().iterator().next());
    }
    if (transcript.outcome() == Transcript.Outcome.OUT_OF_MEMORY) {
      worker.stop();
    }
  }

  void close() {
    closed = true;
  }
}
