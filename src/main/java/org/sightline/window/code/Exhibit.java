package org.sightline.window.code;

import java.util.function.Consumer;
import org.sightline.course.check.Source;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.CodeHost;
import org.sightline.course.code.CodeRunner;
import org.sightline.world.Scenario;

/** The faulty pathfinder of a lesson in the bug museum. */
record Exhibit(Source source, CodeRunner runner, ChildProcesses children) implements CodeHost {
  @Override
  public Origin origin() {
    return Origin.EXHIBIT;
  }

  @Override
  public void compile(Prober.Wishes wishes, Consumer<Build> done) {
    children.compile(() -> source, Prober.Wishes.NONE, done);
  }

  /** Leaving the lesson drops its exhibit, so the exhibit is loaded again for the other map. */
  @Override
  public void show(Scenario other, Runnable opened) {
    children.files().openUnsaved(other, () -> runner.load(this, opened));
  }
}
