package org.sightline.course.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.CodeHost.Origin;
import org.sightline.session.SessionFixture;
import org.sightline.session.block.Block;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;

/** The runner and its tab, over a host that answers only when the test tells it to. */
class CodeRunnerTest extends SessionFixture {
  private static final Scenario FAILING =
      TestCase.drawn("S.G", 8)
          .scenario(true)
          .withBookmarks(List.of(Bookmark.DEFAULTS.withCaption("Here.")));
  private static final BugReport REPORT =
      new BugReport(
          "Wrong.",
          List.of("A suspicion."),
          List.of(),
          List.of(new BugReport.FailingMap(Judgement.Flaw.CRASH, "A crash.", FAILING)),
          false);

  private final CodeRunner runner = new CodeRunner(session);
  private final CodeTab tab = new CodeTab(session, runner, "Pick some code.");
  private final Deque<Runnable> answers = new ArrayDeque<>();
  private final List<String> closed = new ArrayList<>();

  private final class Host implements CodeHost {
    private final Origin origin;
    private final String name;
    private final StudentProgram program = query -> Optional.empty();
    private boolean edited;

    Host(Origin origin, String name) {
      this.origin = origin;
      this.name = name;
    }

    @Override
    public Origin origin() {
      return origin;
    }

    @Override
    public void show(Scenario other, Runnable opened) {
      throw new AssertionError("no script here has a map of its own");
    }

    @Override
    public void compile(Prober.Wishes wishes, Consumer<Build> done) {
      Tester tester = (challenge, report) -> answers.add(() -> report.accept(REPORT));
      Build build =
          new Build(new Source(name, ""), List.of(), null, program, tester, () -> closed.add(name));
      answers.add(() -> done.accept(build));
    }

    @Override
    public boolean hasChangedSince(Source version) {
      return edited;
    }

    @Override
    public void open(BugReport.FailingMap map, Runnable opened) {
      runner.changeMap(() -> document.load(map.scenario()));
      opened.run();
    }
  }

  private Host run(Origin origin) {
    Host host = new Host(origin, "a.py");
    runner.addTank("add", false);
    runner.load(host, runner::run);
    answers.remove().run();
    assertThat(debugger.code()).isSameAs(host.program);
    return host;
  }

  private void findBug() {
    runner.findBug();
    answers.remove().run();
  }

  private List<String> texts() {
    return tab.blocks().stream()
        .map(block -> block instanceof Block.Line line ? line.text() : ((Block.Text) block).text())
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void openingAScenarioStopsTheCodeAndKeepsOnlyAFile(Origin origin) {
    run(origin);
    load(FAILING);
    assertThat(debugger.code()).isSameAs(StudentProgram.NONE);
    assertThat(closed).hasSize(origin == Origin.FILE ? 0 : 1);
    assertThat(texts())
        .containsExactly(
            origin == Origin.FILE ? "a.py is not running on this map." : "Pick some code.");
  }

  @Test
  void codeThatFinishesCompilingAfterAnotherScenarioIsOpenedDoesNotStart() {
    runner.load(new Host(Origin.FILE, "a.py"), runner::run);
    load(FAILING);
    answers.remove().run();
    assertThat(debugger.code()).isSameAs(StudentProgram.NONE);
  }

  @Test
  void theCodeThatWasPickedLastWinsEvenIfItCompilesFirst() {
    Host last = new Host(Origin.FILE, "last.py");
    runner.load(new Host(Origin.FILE, "first.py"), runner::run);
    runner.load(last, runner::run);
    answers.removeLast().run();
    answers.remove().run();
    assertThat(debugger.code()).isSameAs(last.program);
    assertThat(closed).containsExactly("first.py");
  }

  @Test
  void findMyBugOpensTheFirstFailureWithTheCodeRunning() {
    Host host = run(Origin.FILE);
    findBug();
    assertThat(scenario()).isEqualTo(FAILING);
    assertThat(debugger.code()).isSameAs(host.program);
    assertThat(chosenTab()).isEqualTo("code");
    assertThat(texts()).containsExactly("a.py: Wrong.", "A suspicion.", "A crash.");
  }

  @Test
  void anExhibitStaysInItsLesson() {
    run(Origin.EXHIBIT);
    Scenario lesson = scenario();
    findBug();
    assertThat(scenario()).isEqualTo(lesson);
    assertThat(texts()).contains("A crash.");
  }

  @Test
  void theReportOfCodeThatHasBeenReplacedIsIgnored() {
    run(Origin.FILE);
    runner.findBug();
    Runnable lateReport = answers.remove();
    run(Origin.FILE);
    lateReport.run();
    assertThat(texts()).containsExactly("a.py is running, and runs again when you save it.");
  }

  @Test
  void anEditorsReportOutlivesItsProgramAndSaysWhenTheCodeHasChanged() {
    Host host = run(Origin.EDITOR);
    findBug();
    runner.unload();
    assertThat(debugger.code()).isSameAs(StudentProgram.NONE);
    assertThat(texts()).startsWith("Wrong.");
    host.edited = true;
    assertThat(texts().get(0)).startsWith("The code has changed since this test.");
  }
}
