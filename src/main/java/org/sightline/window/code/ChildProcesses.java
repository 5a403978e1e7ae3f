package org.sightline.window.code;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.BugReport;
import org.sightline.course.code.CodeHost.Build;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Terms;
import org.sightline.session.work.Tasks;
import org.sightline.window.files.FileActions;
import org.sightline.world.format.BadInput;

/** Compiles and tests code in the background. The code itself runs in a child process. */
record ChildProcesses(Tasks tasks, FileActions files, ChosenPython python) {
  void compile(Callable<Source> read, Prober.Wishes wishes, Consumer<Build> done) {
    tasks.run(
        "Compiling",
        () -> build(read.call(), wishes),
        done,
        cause -> files.failure("The code cannot be opened", cause));
  }

  private Build build(Source source, Prober.Wishes wishes) throws BadInput {
    try {
      CompiledCode code =
          new CompiledCode(source, python.get(), Terms.ofAuthor(), wishes.within(source));
      return new Build(
          source,
          List.of(),
          source.isBehaviour() ? null : code.fit(),
          code,
          (challenge, done) -> test(code, challenge, done),
          code::close);
    } catch (DoesNotCompile refusal) {
      return Build.refused(source, refusal.complaints());
    }
  }

  private void test(CompiledCode code, Challenge challenge, Consumer<BugReport> done) {
    tasks.run(
        "Testing " + code.source().name(),
        progress ->
            BugReport.of(
                code.source().isBehaviour()
                    ? code.check(challenge, Checker.USUAL_SEED, progress)
                    : code.check(Checker.USUAL_SEED, progress)),
        done,
        cause -> files.failure("The code cannot be tested", cause));
  }
}
