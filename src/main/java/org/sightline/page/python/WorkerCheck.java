package org.sightline.page.python;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Program;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Suspicion;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.ChallengeCheck;
import org.sightline.course.homework.CodeMark;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.TaskMark;
import org.teavm.jso.JSBody;

/**
 * Find my bug. It runs in the worker, in a second copy of the engine, where it can wait for Python.
 */
public final class WorkerCheck {
  private static final int PROGRESS_NOTCHES = 50;
  private static int notch;

  private WorkerCheck() {}

  /** Tests the code that the worker has loaded and, for a task, marks it as the teacher will. */
  public static String check(
      String code, boolean behaviour, @Nullable CodeTask task, Challenge challenge) {
    Source source = PagePython.sourceOf(code, behaviour);
    Program program = request -> RunningPython.transcript(search(PythonProtocol.search(request)));
    Report report =
        behaviour
            ? ChallengeCheck.check(
                challenge,
                WorkerBehaviour.of(source.listings()),
                Checker.USUAL_SEED,
                WorkerCheck::progress)
            : Checker.check(source, program, Checker.USUAL_SEED, WorkerCheck::progress);
    if (task == null) {
      return BugReport.of(
              report.summary(),
              Stream.concat(
                      report.suspicions().stream().map(Suspicion::sentence),
                      report.adviceAndRemarks().stream().map(advice -> "Advice: " + advice))
                  .toList(),
              report,
              false)
          .text();
    }
    TaskMark mark =
        behaviour
            ? CodeMark.ofChallenge(task, source, report)
            : CodeMark.of(task, source, program, report);
    boolean isSure = mark.doubts().isEmpty();
    return BugReport.of(
            (isSure
                    ? "It would earn " + TaskMark.outOf(mark.score(), task.points()) + ". "
                    : "This browser cannot tell what it would earn. ")
                + report.summary()
                + (report.isFaultless() && !mark.isFull()
                    ? " But it does not pass every case."
                    : ""),
            mark.details(),
            report,
            isSure && mark.isFull())
        .text();
  }

  private static void progress(double share) {
    if ((int) (share * PROGRESS_NOTCHES) != notch) {
      notch = (int) (share * PROGRESS_NOTCHES);
      tell(share);
    }
  }

  @JSBody(params = "line", script = "return askPython('search', line);")
  private static native String search(String line);

  @JSBody(params = "share", script = "tellProgress(share);")
  private static native void tell(double share);
}
