package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.challenge.Behaviours;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.check.challenge.Corridors;
import org.sightline.course.check.challenge.OwnChallenge;
import org.sightline.course.export.site.AssignmentSite;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Questions;
import org.sightline.course.homework.Task;
import org.sightline.course.marking.AssignmentDraft;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.files.TextFile;
import org.sightline.session.course.QuestionText;
import org.sightline.session.question.Prediction;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.format.BadInput;

/** Python needs -Dsightline.pyodide=FOLDER, and is skipped without it. */
class PageHomeworkTest extends PageFixture {
  private static final Path EXAMPLE = Path.of("examples/homework/homework.json");

  private static final String DEEP = "down = lambda n: n and down(n - 1); down(4000)";

  private String identity;

  private void begin(Assignment assignment, Path pyodide) throws Exception {
    identity = assignment.identity();
    browser.get(AssignmentSite.write(assignment, EXAMPLE, folder, pyodide).toUri().toString());
    eventually(() -> find("#student-id"));
    assertAccessible();
    type("#student-id", "Ö 17", Keys.ENTER);
    expect("#student", "ö17");
  }

  private HandIn kept() throws BadInput {
    String key = "sightline work " + identity + "\nö17";
    return HandIn.read(new TextFile("kept", (String) script("localStorage[arguments[0]]", key)));
  }

  /** The answers are the JVM's, so the page must have made the same variants. */
  @Test
  void tracesInThePageEarnFullPointsFromTheMarkerAndSurviveAReload() throws Exception {
    List<Task> tasks = new ArrayList<>();
    for (String stem : List.of("first-search", "romania-a-star", "romania-uniform-cost")) {
      tasks.add(new QuestionTask(stem, Task.Type.TRACE, "", 4, stem + ".json", lesson(stem)));
    }
    Scenario graph = lesson("romania-a-star");
    tasks.add(
        new QuestionTask(
            "bfs",
            Task.Type.TRACE,
            "",
            4,
            "bfs.json",
            graph.withSearches(List.of(graph.searches().get(0).withAlgorithm(Algorithm.BFS)))));
    begin(new Assignment("Traces", tasks), null);
    for (Task task : tasks) {
      tap("#task-" + (tasks.indexOf(task) + 1));
      eventually(() -> find("#answer-cell"));
      assertAccessible();
      browser.navigate().refresh();
      Questions questions = Questions.of((QuestionTask) task, "ö17");
      for (Prediction step : questions.asked()) {
        eventually(() -> find("#answer-cell"));
        type("#answer-cell", QuestionText.typed(step.solution().place()));
        if (step.asksForG()) {
          type("#answer-g", Narration.exact(step.solution().g()));
        }
        if (step.asksForF()) {
          type("#answer-f", Narration.exact(step.solution().number()));
        }
        tap("#check-answer");
        expect("#verdict", "Right");
        tap("#go-on");
      }
      expect("#task-" + (tasks.indexOf(task) + 1), "Finished: 4 of 4");
      assertThat(kept().workOn(task).version()).isEqualTo(questions.version());
      assertThat(questions.mark(kept().workOn(task)).score()).isEqualTo(4);
    }
  }

  private void write(String code) {
    script(
        "(arguments[0].value = arguments[1], arguments[0].dispatchEvent(new Event('input')))",
        find("#python"),
        code);
  }

  @Test
  void pythonIsSteppedStoppedTestedAsOnTheDesktopAndKept() throws Exception {
    String pyodide = System.getProperty("sightline.pyodide", "");
    Assumptions.assumeFalse(pyodide.isEmpty());
    Assignment example = AssignmentFiles.read(EXAMPLE);
    begin(example, Path.of(pyodide));
    tap("#task-3", "#run-python");
    expect("#narration", "Line 21 begins find_path(grid, start = (12, 4)");
    assertThat(script("document.querySelector('.lines .current .keyword').textContent"))
        .isEqualTo("def");
    assertAccessible();
    Map.of(
            "while True: pass",
            "still running after 30,000,000 units of work, and was stopped at line 5",
            "find_path(grid, start, goal)",
            "RecursionError")
        .forEach(
            (statement, sentence) -> {
              write(Submissions.inPython("closed = set()", statement));
              tap("#run-python");
              expect("#on-this-map", sentence);
            });
    write(Submissions.inPython("closed = set()", DEEP + "; closed = set()"));
    tap("#run-python");
    expect("#on-this-map", "returned a path");
    String greedy = Submissions.inPython("cost + math.dist", "cost + 2 * math.dist");
    write(greedy);
    tap("#find-my-bug");
    Report desktop = Submissions.check(new Source("a.py", greedy), Checker.USUAL_SEED);
    expect("#code-status", desktop.summary());
    assertThat((String) script("document.getElementById('findings').textContent"))
        .contains(desktop.suspicions().get(0).sentence());
    expect("h1", "A smallest map that fails");
    browser.navigate().refresh();
    eventually(
        () -> assertThat(script("document.getElementById('python').value")).isEqualTo(greedy));
    assertThat(kept().workOn(example.tasks().get(2)).python()).isEqualTo(greedy);
  }

  @Test
  void aTeachersScenariosAreTestedWhileTheInstructionsStay() throws Exception {
    String pyodide = System.getProperty("sightline.pyodide", "");
    Assumptions.assumeFalse(pyodide.isEmpty());
    OwnChallenge own =
        new OwnChallenge(
            List.of(
                new ChallengeScenario(
                    "game.json", Corridors.game(), ChallengeScenario.Goal.WIN, 34),
                new ChallengeScenario(
                    "wall.json", Corridors.walled(), ChallengeScenario.Goal.ARRIVE, 400)));
    CodeTask task = new CodeTask("tank", "", 10, own);
    begin(
        new Assignment("Corridors", List.of(task.withInstructions("Be **quick** <img src=x>"))),
        Path.of(pyodide));
    tap("#task-1");
    expect("#instructions-text", "Be quick <img src=x>");
    expect("#demands", "win the game on game.json within 34 frames; arrive on wall.json");
    assertAccessible();
    write(Behaviours.inPython(Corridors.STRAIGHT).text());
    tap("#find-my-bug");
    // 10 × 0.8 × 1/2
    expect("#code-status", "It would earn 4 of 10.");
    expect("h1", "A scenario that fails: wall.json");
    expect("#narration", "It stays where it is");
    expect("#instructions-text", "Be quick");
    write(Behaviours.named("circumnavigate.py").text());
    tap("#find-my-bug");
    expect("#code-status", "It would earn 10 of 10.");
    assertThat(kept().workOn(task).version()).isEqualTo(task.version());
  }

  @Test
  void aBehaviourIsSteppedAndEarnsWhatItWouldOnTheDesktop() throws Exception {
    String pyodide = System.getProperty("sightline.pyodide", "");
    Assumptions.assumeFalse(pyodide.isEmpty());
    begin(
        AssignmentDraft.withChallenge(new Assignment("Tanks", List.of()), Challenge.FOLLOW_PATH),
        Path.of(pyodide));
    tap("#task-1", "#run-python");
    expect("#narration", "A ray at");
    write(Behaviours.inPython("while True: pass").text());
    tap("#run-python");
    expect("#narration", "At line 3, your code was still running after 30,000,000 units of work");
    write(Behaviours.named("follower.py").text());
    tap("#find-my-bug");
    expect("#code-status", "It would earn 10 of 10. Correct on all 40 maps.");
    write("def think(tank): pass");
    expect("#code-status", "The code has changed since this test.");
    tap("#find-my-bug");
    browser.navigate().back();
    tap("#change-id");
    type("#student-id", "next", Keys.ENTER);
    tap("#task-1", "#run-python");
    expect("#narration", "A ray at");
    assertThat(text("body")).doesNotContain("would earn");
  }
}
