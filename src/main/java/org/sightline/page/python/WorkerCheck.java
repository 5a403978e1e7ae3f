package org.sightline.page.python;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.check.Checker;
import org.sightline.check.Program;
import org.sightline.check.PythonProtocol;
import org.sightline.check.Report;
import org.sightline.check.Source;
import org.sightline.check.Suspicion;
import org.sightline.check.challenge.Challenge;
import org.sightline.check.challenge.ChallengeCheck;
import org.sightline.homework.CodeMark;
import org.sightline.homework.CodeTask;
import org.sightline.homework.TaskMark;
import org.teavm.jso.JSBody;

/**
 * Find my bug. It runs in the worker, in a second copy of the engine, where it can wait for Python.
 */
public final class WorkerCheck {
  private static final int PROGRESS_NOTCHES = 50;

  private static int notch;

  private WorkerCheck() {}

  /** Tests the code that the worker has loaded and, for a task, marks it as the teacher will. */
  public static String check(String code, @Nullable CodeTask task, Challenge challenge) {
    Source source = PagePython.sourceOf(code);
    if (source.isBehaviour()) {
      Report report =
          ChallengeCheck.check(
              challenge,
              WorkerBehaviour.of(source.listings()),
              Checker.USUAL_SEED,
              WorkerCheck::progress);
      return BugReport.of(
              (task == null ? "" : earns(CodeMark.ofChallenge(task, source, report)))
                  + report.summary(),
              List.of(),
              report)
          .text();
    }
    Program program =
        request ->
            RunningPython.transcript(
                ask(
                    "search",
                    PythonProtocol.search(request, PythonWorker.PATIENCE),
                    PythonWorker.PATIENCE * request.mostSeconds()));
    Report report = Checker.check(source, program, Checker.USUAL_SEED, WorkerCheck::progress);
    if (task == null) {
      return BugReport.of(
              report.summary(),
              Stream.concat(
                      report.suspicions().stream().map(Suspicion::sentence),
                      report.advice().stream().map(advice -> "Advice: " + advice))
                  .toList(),
              report)
          .text();
    }
    TaskMark mark = CodeMark.of(task, source, program, report);
    return BugReport.of(
            earns(mark)
                + report.summary()
                + (report.isFaultless() && mark.score() < task.points()
                    ? " But it does not pass every case."
                    : ""),
            mark.details(),
            report)
        .text();
  }

  private static String earns(TaskMark mark) {
    return "It would earn " + TaskMark.outOf(mark.score(), mark.task().points()) + ". ";
  }

  private static void progress(double share) {
    if ((int) (share * PROGRESS_NOTCHES) != notch) {
      notch = (int) (share * PROGRESS_NOTCHES);
      tell(share);
    }
  }

  @JSBody(
      params = {"kind", "line", "seconds"},
      script = "return askPython(kind, line, seconds);")
  private static native String ask(String kind, String line, int seconds);

  @JSBody(params = "share", script = "tellProgress(share);")
  private static native void tell(double share);
}
