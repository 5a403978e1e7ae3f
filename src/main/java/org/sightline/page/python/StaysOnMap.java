package org.sightline.page.python;

import java.util.function.Consumer;
import org.sightline.course.check.Source;
import org.sightline.course.code.BugReport;
import org.sightline.course.code.CodeHost;

/**
 * The editor as the host of an exhibit, whose lesson is a failing map already. Find my bug leaves
 * that map open, and another failing map opens only when the student presses its line.
 */
final class StaysOnMap implements CodeHost {
  private final CodeHost editor;

  /** Whether a report is being handed over, which is when its first map would open unasked. */
  private boolean reporting;

  StaysOnMap(CodeHost editor) {
    this.editor = editor;
  }

  @Override
  public Origin origin() {
    return editor.origin();
  }

  @Override
  public void compile(Consumer<Build> done) {
    editor.compile(
        made ->
            done.accept(
                new Build(
                    made.source(),
                    made.complaints(),
                    made.program(),
                    staying(made.tester()),
                    made.close())));
  }

  private Tester staying(Tester tester) {
    return (challenge, done) ->
        tester.test(
            challenge,
            report -> {
              reporting = true;
              done.accept(report);
              reporting = false;
            });
  }

  @Override
  public boolean hasChangedSince(Source version) {
    return editor.hasChangedSince(version);
  }

  @Override
  public void open(BugReport.FailingMap map, Runnable opened) {
    if (!reporting) {
      editor.open(map, opened);
    }
  }
}
