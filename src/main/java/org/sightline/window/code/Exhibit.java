package org.sightline.window.code;

import java.util.function.Consumer;
import org.sightline.course.check.Source;
import org.sightline.course.code.BugReport;
import org.sightline.course.code.CodeHost;
import org.sightline.course.code.CodeRunner;

/** The faulty pathfinder of a lesson in the bug museum. */
record Exhibit(Source source, CodeRunner runner, ChildProcesses children) implements CodeHost {
  @Override
  public Origin origin() {
    return Origin.EXHIBIT;
  }

  @Override
  public void compile(Consumer<Build> done) {
    children.compile(() -> source, done);
  }

  /** Leaving the lesson drops its exhibit, so the exhibit is loaded again for the failing map. */
  @Override
  public void open(BugReport.FailingMap map, Runnable opened) {
    children.files().openUnsaved(map.scenario(), () -> runner.load(this, opened));
  }
}
