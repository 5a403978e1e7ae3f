package org.sightline.window.code;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sightline.course.check.Checker;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.BugReport;
import org.sightline.course.code.CodeHost;
import org.sightline.course.process.CommandProgram;
import org.sightline.window.files.Origin;
import org.sightline.world.Scenario;

/** A pathfinder in any language, which the user has named on the command line. */
record WatchedCommand(String command, ChildProcesses children) implements CodeHost {
  @Override
  public Origin origin() {
    return Origin.FILE;
  }

  @Override
  public void compile(Prober.Wishes wishes, Consumer<Build> done) {
    children
        .tasks()
        .run(
            "Trying " + command,
            () -> build(new CommandProgram(command, wishes.rules())),
            done,
            cause -> children.files().failure("The command cannot be run", cause));
  }

  private Build build(CommandProgram program) {
    Fit fit = program.fit();
    Tester tester =
        (challenge, done) ->
            children
                .tasks()
                .run(
                    "Testing " + command,
                    progress ->
                        BugReport.of(Checker.check(fit, program, Checker.USUAL_SEED, progress)),
                    done,
                    cause -> children.files().failure("The command cannot be tested", cause));
    return new Build(
        fit.source(),
        List.of(),
        fit,
        query -> Optional.of(fit.watch(program, query)),
        tester,
        () -> {});
  }

  @Override
  public void show(Scenario other, Runnable opened) {
    children.files().openUnsaved(other, opened);
  }
}
