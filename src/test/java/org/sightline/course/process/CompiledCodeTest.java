package org.sightline.course.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.groups.Tuple;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.Jvm;
import org.sightline.Main;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.topic.code.StudentTanks;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;

@Tag("slow")
class CompiledCodeTest {
  private static final Scenario COSTLY_GROUND =
      StudentTanks.withPathfinder(
          Maps.chase(Maps.of("..", ".4"), Maps.centre(0, 0), Maps.centre(1, 1), Pathfind.DEFAULTS));

  static Stream<JavaCompiler> compilers() {
    return Stream.of(ToolProvider.getSystemJavaCompiler(), new EclipseCompiler());
  }

  @ParameterizedTest
  @MethodSource("compilers")
  void eitherCompilerFindsTheClassAndPlacesErrors(JavaCompiler compiler) throws DoesNotCompile {
    Source renamed =
        new Source(
            "hand in (2).java",
            "// public class Decoy\n"
                + Submissions.correct("DecreaseKey").text().replace("\n", "\r\n"));
    assertThat(Compilation.of(renamed, compiler).classes().main()).isEqualTo("week3.DecreaseKey");
    assertThatThrownBy(
            () ->
                Compilation.of(
                    new Source("A.java", Submissions.changed("return path;", "return paht;")),
                    compiler))
        .isInstanceOfSatisfying(
            DoesNotCompile.class,
            refusal ->
                assertThat(refusal.complaints())
                    .extracting(
                        complaint -> complaint.line().number(), DoesNotCompile.Complaint::code)
                    .containsExactly(Tuple.tuple(42, "return paht;")));
    assertThat(
            JavaOutline.of(Compilation.of(new Source("A.java", "class A {}"), compiler).classes())
                .takesGrid())
        .isFalse();
    assertThatThrownBy(
            () ->
                Compilation.of(
                    new Source(
                        "A.java",
                        Submissions.changed("record Entry", "LazyDeletion(int x) {} record Entry")),
                    compiler))
        .hasMessageContaining("constructor that takes nothing");
  }

  @Test
  void callsAndPrintsAreStepsWithTheirLinesAndTheTankDrivesThePath() throws DoesNotCompile {
    try (CompiledCode pathfinder =
        Submissions.compiled(
            new Source(
                "A.java", Submissions.beginningWith("System.out.println(\"{go} \" + start);")))) {
      Debuggee run = Topics.ALL.debug(COSTLY_GROUND, pathfinder);
      assertThat(
              IntStream.rangeClosed(1, 30)
                  .mapToObj(step -> run.at(new Position(1, step), "mine"))
                  .map(
                      moment ->
                          moment.narration()
                              + " | "
                              + StringUtils.left(moment.step().orElseThrow().line().code(), 14)))
          .containsSubsequence(
              "Line 13 prints: {go} (0, 0) | System.out.pri",
              "Line 13 sets g[(0, 0)] to 0. | System.out.pri",
              "Line 19 expands (0, 0), which has 3 neighbours. | for (Cell next",
              "Line 20 asks what the move from (0, 0) to (1, 0) costs: 1. | double cost = ");
      Moment end = run.at(Position.endOf(1000), "mine");
      assertThat(end.tankState(0).status()).isEqualTo(Status.ARRIVED);
      assertThat(end.search().search().result().cost()).isEqualTo(5);
    }
  }

  @Test
  void theFirstWrongStepIsWhereTheCheaperWayWasPassedOver() throws DoesNotCompile {
    try (CompiledCode pathfinder =
        Submissions.compiled(
            new Source(
                "A.java",
                Submissions.changed(
                    "cost < g.getOrDefault(next, 1e18)", "!g.containsKey(next)")))) {
      StudentSearch search =
          (StudentSearch)
              Topics.ALL
                  .debug(COSTLY_GROUND, pathfinder)
                  .at(Position.endOf(1), "mine")
                  .search()
                  .search();
      // 1 + 4 by the side, against 4√2 straight there.
      assertThat(search.step(search.firstWrongStep()).narration())
          .isEqualTo(
              "Line 19 expands (1, 0). Here it goes wrong: this reaches (1, 1) for 5, yet its"
                  + " path gets there for 5.66.");
    }
  }

  @Test
  void aScenarioAloneRunsNoCode() {
    assertThat(Played.of(COSTLY_GROUND, 1).narration("mine", 1))
        .last()
        .asString()
        .contains("none is running");
  }

  @Test
  void aChildEndsWhenItsParentIsKilled(@TempDir Path folder) throws Exception {

    Path file =
        Files.writeString(
            folder.resolve("A.java"),
            Submissions.beginningWith(
                "while (start != null) java.util.concurrent.locks.LockSupport.park();"));
    Process parent = Jvm.running(Main.class, "check", file.toString()).start();
    List<ProcessHandle> children = List.of();
    while (children.isEmpty() && parent.isAlive()) {
      Thread.sleep(20);
      children =
          parent
              .descendants()
              .filter(
                  child ->
                      child
                          .info()
                          .commandLine()
                          .filter(
                              line ->
                                  line.contains("child.Runner") && !line.contains("ConfinedStart"))
                          .isPresent())
              .toList();
    }
    parent.destroyForcibly();
    assertThat(children).hasSize(1);
    // An orphan that no one reaps stays listed, but has no command left.
    for (int waited = 0; children.get(0).info().command().isPresent(); waited++) {
      assertThat(waited).isLessThan(1000);
      Thread.sleep(20);
    }
  }
}
