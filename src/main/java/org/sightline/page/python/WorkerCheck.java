package org.sightline.page.python;

import org.jspecify.annotations.Nullable;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Program;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.TankChallenge;
import org.sightline.course.code.BugReport;
import org.sightline.course.homework.CodeMark;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.TaskMark;
import org.teavm.jso.JSBody;

/** Runs Find my bug in the worker, whose own copy of the engine can wait for Python. */
public final class WorkerCheck {
  private static final int PROGRESS_NOTCHES = 50;
  private static int notch;

  private WorkerCheck() {}

  /** Tests the code that the worker has loaded and, for a task, marks it as the teacher will. */
  public static String check(String code, String probe, @Nullable CodeTask task, Challenge chosen) {
    boolean behaviour = probe.isEmpty();
    Source source = PagePython.sourceOf(code, behaviour);
    Program program = request -> RunningPython.transcript(search(PythonProtocol.search(request)));
    TankChallenge challenge = task != null && task.challenge() != null ? task.challenge() : chosen;
    Report report =
        behaviour
            ? challenge.check(
                WorkerBehaviour.of(source.listings()), Checker.USUAL_SEED, WorkerCheck::progress)
            : check(probe, program);
    if (task == null) {
      return BugReportJson.text(BugReport.of(report));
    }
    TaskMark mark =
        behaviour
            ? CodeMark.ofChallenge(task, source, report)
            : CodeMark.of(task, source, program, report);
    return BugReportJson.text(BugReport.of(report, task, mark));
  }

  private static Report check(String probe, Program program) {
    try {
      return Checker.check(
          WorkerProbe.fit(probe, program), program, Checker.USUAL_SEED, WorkerCheck::progress);
    } catch (DoesNotCompile refusal) {
      return Report.of(refusal);
    }
  }

  private static void progress(double share) {
    if ((int) (share * PROGRESS_NOTCHES) != notch) {
      notch = (int) (share * PROGRESS_NOTCHES);
      tell(share);
    }
  }

  @JSBody(params = "line", script = "return askPython('search', line);")
  static native String search(String line);

  @JSBody(params = "share", script = "tellProgress(share);")
  private static native void tell(double share);
}
