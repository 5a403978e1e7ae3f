package org.sightline.course.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.challenge.Behaviours;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.check.challenge.Corridors;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.AssignmentJson;
import org.sightline.course.homework.CodeBrief;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.marking.upload.Uploads;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** Instructions, rules and a teacher's own scenarios, from the assignment's file to the mark. */
class OwnHomeworkTest {
  private static final String CASE = "{'map': 'open.json', 'from': [0, 0], 'to': [2, 2]";
  private static final String THREE =
      "'type': 'challenge', 'scenarios': [{'scenario': 'open.json', 'goal': 'arrive', 'frames':"
          + " 130}, {'scenario': 'walled.json', 'goal': 'arrive', 'frames': 400}, {'scenario':"
          + " 'game.json', 'goal': 'win', 'frames': 100}]";

  @TempDir Path folder;

  @BeforeEach
  void writeScenarios() throws BadInput {
    ScenarioFiles.write(Corridors.open().withNotes("The secret"), folder.resolve("open.json"));
    ScenarioFiles.write(Corridors.walled(), folder.resolve("walled.json"));
    ScenarioFiles.write(Corridors.game(), folder.resolve("game.json"));
  }

  private Assignment read(String task) throws Exception {
    String text = "{'format': 1, 'tasks': [{'id': 'a', 'points': 9, " + task + "}]}";
    return AssignmentFiles.read(
        Files.writeString(folder.resolve("homework.json"), text.replace('\'', '"')));
  }

  private CodeTask task(String task) throws Exception {
    return (CodeTask) read(task).tasks().get(0);
  }

  private StudentMark mark(Assignment assignment, String... statements) throws Exception {
    byte[] zip = Zips.zipped("mine.py", Behaviours.inPython(statements).text());
    try (Uploads uploads = Uploads.ofOne(Files.write(folder.resolve("ann.zip"), zip), List.of())) {
      return StudentMarker.mark(assignment, Submissions.PYTHON, uploads, uploads.students().get(0));
    }
  }

  @Test
  void whatIsWrittenIsReadBack() throws Exception {
    for (String task :
        List.of(
            THREE + ", 'instructions': '# Go\\n<b>now</b>'",
            "'type': 'pathfinder', 'cases': ["
                + CASE
                + ", 'moves': 8}], 'rules': {'moves': 8,"
                + " 'cutsCorners': true, 'diagonal': 1.41421, 'costs': false}")) {
      Assignment first = read(task);
      Path copy = Files.writeString(folder.resolve("copy.json"), AssignmentJson.text(first));
      assertThat(AssignmentFiles.read(copy)).isEqualTo(first);
    }
    assertThat(folder.resolve("copy.json")).content().contains("\"diagonal\": 1.414,");
  }

  /** The two digests are those that release 2.0.0 stored in hand-ins. */
  @Test
  void onlyWhatIsTestedChangesAVersion() throws Exception {
    CodeTask old =
        (CodeTask)
            AssignmentFiles.read(Path.of("src/test/resources/formats/homework-1/homework.json"))
                .tasks()
                .get(2);
    assertThat(((CodeTask) old.withInstructions("Read this")).version()).isEqualTo("df5a026d");
    assertThat(task("'type': 'challenge', 'challenge': 'go-round'").version()).isEqualTo("eb18469");
    assertThat(old.withRules(new ChosenRules(null, null, null, false)).version())
        .isNotEqualTo("df5a026d");
    String three = task(THREE).version();
    assertThat(task(THREE.replace("130", "131")).version()).isNotEqualTo(three);
    ScenarioFiles.write(Corridors.open().withTitle("Renamed"), folder.resolve("open.json"));
    assertThat(task(THREE).version()).isEqualTo(three);
    ScenarioFiles.write(Corridors.walled(), folder.resolve("open.json"));
    assertThat(task(THREE).version()).isNotEqualTo(three);
  }

  @Test
  void aCaseFollowsTheTasksMovesUnlessItHasItsOwn() throws Exception {
    CodeTask four =
        task(
            "'type': 'pathfinder', 'rules': {'moves': 4, 'costs': false}, 'cases': ["
                + CASE
                + "}]");
    assertThat(four.cases().get(0).search().moves()).isEqualTo(4);
    assertThat(four.withRules(ChosenRules.NONE).cases().get(0).search().moves()).isEqualTo(8);
    assertThat(new CodeBrief(four).demands())
        .startsWith("The rules are: four moves, no costly ground. It must return");
    CodeTask eight = task("'type': 'pathfinder', 'cases': [" + CASE + ", 'moves': 8}]");
    assertThatThrownBy(() -> eight.withRules(four.rules()))
        .hasMessage("the case on open.json has 8 moves, and the task's rules have 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'type': 'pathfinder', 'rules': {'moves': 6} | "moves" must be 4 or 8
          'type': 'pathfinder', 'rules': {'diagonal': 2} | must be 1, or 1.414
          'type': 'pathfinder', 'rules': {'cutCorners': true} | cutsCorners
          'type': 'pathfinder', 'rules': {'costs': 3} | true or false
          'type': 'pathfinder', 'rules': 4 | an object in braces
          'type': 'pathfinder', 'instructions': 4 | text in double quotes
          'type': 'pathfinder', 'rules': {'moves': 4}, 'cases': [{'map': 'open.json', 'from': [0, 0], 'to': [1, 1], 'moves': 8}] | rules have 4
          'type': 'challenge', 'challenge': 'go-round', 'rules': {} | unknown key "rules"
          'type': 'challenge' | has either "challenge"
          'type': 'challenge', 'challenge': ['open.json'] | has either "challenge"
          'type': 'challenge', 'scenarios': [] | at least one entry
          'type': 'challenge', 'scenarios': ['open.json'] | "goal": "arrive"
          'type': 'challenge', 'scenarios': [{'scenario': 'open.json', 'goal': 'arrive', 'frames': 0}] | from 1 to 6,000 frames
          'type': 'challenge', 'scenarios': [{'scenario': 'open.json', 'goal': 'win', 'frames': 9}] | "open.json" cannot be in a challenge: it has no game
          """)
  void aFaultyTaskIsRefused(String task, String message) {
    assertThatThrownBy(() -> read(task)).isInstanceOf(BadInput.class).hasMessageContaining(message);
  }

  @Test
  void theSiteGetsTheWholeScenarioWithoutItsNotes() throws Exception {
    assertThat(read(THREE).withoutKey().files())
        .containsEntry("open.json", Corridors.open().withNotes(""));
  }

  @Test
  void twoScenariosOfThreeEarnTheirShare() throws Exception {
    StudentMark mark = mark(read(THREE), Corridors.STRAIGHT);
    // 9 × 0.8 × 2/3
    assertThat(mark.score()).isEqualTo(4.8);
    assertThat(mark.held()).isEmpty();
    Gradescope.write(mark, List.of(), folder.resolve("results.json"));
    assertThat(folder.resolve("results.json"))
        .content()
        .contains("On walled.json: the time runs out");
  }

  @Test
  void theCodeIsConfined() throws Exception {
    Path left = folder.resolve("left.txt");
    StudentMark mark = mark(read(THREE), "open(r'" + left + "', 'w')", Corridors.STRAIGHT);
    assertThat(mark.score()).isZero();
    assertThat(left).doesNotExist();
  }

  @Test
  void aGoalIsJudgedByTheScenarioAsItIsSaved() throws Exception {
    AssignmentDraft draft = AssignmentDraft.create(folder.resolve("week.json"));
    draft.change(draft.addingChallenge(Corridors.open(), "hall"));
    AssignmentDraft.Change toWin =
        draft.changingScenario(0, 0, old -> old.withGoal(ChallengeScenario.Goal.WIN));
    assertThatThrownBy(() -> draft.change(toWin)).hasMessageContaining("no game to win");
    ScenarioFiles.write(Corridors.game(), folder.resolve("hall.json"));
    draft.change(toWin);
    assertThat(draft.file()).content().contains("\"goal\": \"win\"");
  }

  @Test
  void anAddedScenarioGetsTheGoalThatSuitsItAndRoomToMeetIt() throws Exception {
    AssignmentDraft draft = AssignmentDraft.create(folder.resolve("week.json"));
    draft.change(draft.addingChallenge(Corridors.open(), "hall"));
    draft.change(draft.addingScenario(0, Corridors.game(), "chase"));
    assertThatThrownBy(() -> draft.change(draft.addingScenario(0, Scenario.DEFAULTS, "bare")))
        .hasMessageContaining("my-code");
    assertThat(folder.resolve("bare.json")).doesNotExist();
    assertThat(AssignmentFiles.read(draft.file())).isEqualTo(draft.assignment());
    List<ChallengeScenario> added = ((CodeTask) draft.assignment().tasks().get(0)).scenarios();
    assertThat(added.get(0).demand()).isEqualTo("arrive on hall.json within 260 frames");
    assertThat(added.get(1).goal()).isEqualTo(ChallengeScenario.Goal.WIN);
    // No tank wins before frame 34, and the game is over in frame 48.
    assertThat(added.get(1).frames()).isBetween(2 * 34, 2 * 48);
  }
}
