package org.sightline.page.python;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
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

  private final Map<String, Listing> listings;
  private final PythonWorker worker;
  private final boolean isBehaviour;
  private final Map<String, Transcript> answers = new LinkedHashMap<>();
  private final Set<String> asked = new HashSet<>();
  private boolean closed;

  RunningPython(Source source, PythonWorker worker) {
    listings = source.listings();
    this.worker = worker;
    isBehaviour = source.isBehaviour();
  }

  /**
   * A page cannot wait for its worker. Until the answer has come, this gives up the debugger's job,
   * which is tried again later.
   */
  @Override
  public Optional<StudentSearch> search(GridQuery query) {
    if (closed || isBehaviour) {
      return Optional.empty();
    }
    Request request = Request.of(query, true, true);
    String line = PythonProtocol.search(request);
    Transcript known = answers.get(line);
    if (known != null) {
      return Optional.of(new StudentSearch(query, listings, known, new Searcher()));
    }
    if (asked.add(line)) {
      worker.ask("search", line, answer -> keep(line, transcript(answer)));
    }
    throw new FrameLoop.NotYet();
  }

  @Override
  public Optional<StudentBehaviour> behaviour() {
    return isBehaviour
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
    while (answers.size() > Math.max(20, MOST_KEPT_CHARACTERS / line.length())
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
