package org.sightline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.marking.Zips.zipped;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.check.Language;
import org.sightline.course.check.Starters;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.challenge.Behaviours;

@Tag("slow")
class MarkCommandTest {
  private static final String PYTHON = Submissions.inPython("", "");
  private static final String ASSIGNMENT =
      """
      {"format": 1, "title": "Homework", "tasks": [{"id": "astar", "type": "pathfinder", "points": 10,
       "cases": [{"map": "field.txt", "from": [0, 3], "to": [11, 3], "mostExpansions": 20}]}]}
      """;

  @TempDir Path folder;
  private Path assignment;

  @BeforeEach
  void writeAssignment() throws IOException {
    Files.writeString(folder.resolve("field.txt"), "............\n".repeat(7));
    assignment = Files.writeString(folder.resolve("homework.json"), ASSIGNMENT);
  }

  private Map<String, CSVRecord> mark(Object... files) throws IOException {
    Shell shell =
        Shell.sightline(
            "mark",
            assignment,
            Files.write(folder.resolve("class.zip"), zipped(files)),
            "-o",
            folder.resolve("marks"));
    assertThat(shell.status()).as(shell.err()).isZero();
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(Files.readString(folder.resolve("marks/marks.csv")).substring(1)))
        .stream()
        .collect(Collectors.toMap(row -> row.get("student"), row -> row));
  }

  @Test
  void moodlesZipGivesEveryStudentOneRow() throws IOException {
    String entry = "record Entry(Cell cell, double f) {}";
    String dijkstra = Submissions.inPython("cost + math.dist", "cost + 0 * math.dist");
    Map<String, CSVRecord> rows =
        mark(
            "Zoë O'Neil_1_assignsubmission_file/hw.zip",
            zipped(
                "src/Mine.java",
                Submissions.changed(entry, ""),
                "src/Entry.java",
                "import org.sightline.api.*;\n" + entry,
                "__MACOSX/src/._Mine.java",
                "\0"),
            "Zoë O'Neil_1_assignsubmission_onlinetext/onlinetext.html",
            "Here it is",
            "No H_2_assignsubmission_file_astar.py",
            "\uFEFF" + dijkstra.replace("\n", "\r\n"),
            "=<b>Essay_3_assignsubmission_file/essay.pdf",
            "%PDF",
            "Escape_4_assignsubmission_file/a.zip",
            zipped("../../astar.py", PYTHON),
            "Bomb_5_assignsubmission_file/a.zip",
            zipped("astar.py", PYTHON, "zeros.py", new byte[101 << 20]),
            "Cut_6_assignsubmission_file/a.zip",
            "PK",
            "Nothing_7_assignsubmission_file/",
            "",
            "__MACOSX/x",
            "");
    assertThat(rows).hasSize(7);
    assertThat(rows.get("Zoë O'Neil").toList()).startsWith("Zoë O'Neil", "1", "", "10", "10", "10");
    // 80% of the mean of all the usual maps and half of the one case.
    assertThat(rows.get("No H").get("total")).isEqualTo("6");
    Map.of(
            "'=<b>Essay",
            "essay.pdf",
            "Escape",
            "outside the student's folder",
            "Bomb",
            "over 100 MB",
            "Cut",
            "a.zip cannot be read",
            "Nothing",
            "No .py or .java file")
        .forEach(
            (name, why) -> {
              assertThat(rows.get(name).get("total")).isEqualTo("0");
              assertThat(rows.get(name).get("notes")).contains(why);
            });
    // Files that could not be read may be whole at the platform, so the teacher must look.
    assertThat(rows.values().stream().filter(row -> !row.get("held").isEmpty()))
        .map(row -> row.get("student"))
        .containsExactlyInAnyOrder("Escape", "Bomb", "Cut");
    assertThat(folder.resolve("marks/report.html"))
        .content(UTF_8)
        .contains("7 students", "Too many expansions", "&lt;b&gt;Essay")
        .doesNotContain("<b>Essay");
    assertThat(folder.resolve("marks/feedback/no-h-2.html"))
        .content(UTF_8)
        .contains(
            "6 of 10",
            "the limit is 20",
            "it scores 0.5/1 cases.",
            "10 × 0.8 × (1341/1341 maps with a route + 0.5/1 cases) / 2");
  }

  @Test
  void aChallengeTakesTheBehaviourAmongAStudentsFiles() throws IOException {
    Files.writeString(
        assignment,
        """
        {"format": 1, "title": "Tanks", "tasks": [
          {"id": "follow", "type": "challenge", "challenge": "follow-path", "points": 6}]}
        """);
    Map<String, CSVRecord> rows =
        mark(
            "Both_1_assignsubmission_file/astar.py",
            PYTHON,
            "Both_1_assignsubmission_file/tank.py",
            Behaviours.named("follower.py").text(),
            "Starter_2_assignsubmission_file/tank.py",
            Starters.of(Language.PYTHON, true),
            "Wrong_3_assignsubmission_file/astar.py",
            PYTHON);
    assertThat(rows.get("Both").get("follow")).isEqualTo("6");
    assertThat(rows.get("Starter").get("follow")).isEqualTo("0");
    assertThat(rows.get("Wrong").get("notes")).contains("is a pathfinder, which no task asks for");
  }

  @Test
  void canvasRenamesFilesAndTheyStillImportEachOther() throws IOException {
    Map<String, CSVRecord> rows =
        mark(
            "all/doejo_LATE_12_900_astar.py",
            "from tools import far\n" + PYTHON.replace("math.dist", "far"),
            "all/doejo_LATE_12_901_tools-1.py",
            "from math import dist as far",
            "all/roe_13_902_a.py",
            "def");
    assertThat(rows).containsOnlyKeys("doejo", "roe");
    assertThat(rows.get("doejo").toList()).startsWith("doejo", "12", "", "10");
    assertThat(rows.get("roe").get("notes")).contains("does not compile");
  }

  @Test
  void answersAreMarkedAfreshTheLatestFileCountsAndASharedIdIsNoted() throws IOException {
    assignment = Path.of("examples/homework/homework.json");
    String work =
        """
        {"sightlineHandIn": 1, "assignment": "A* by hand and in code", "student": "S1", "saved": 2, "score": 19,
         "tasks": {"quiz": {"score": 3, "answers": [{"node": "P"}, {"node": "P", "f": 10}, {"choice": 2}, {"choice": 2}]}}}
        """;
    Map<String, CSVRecord> rows =
        mark(
            "ann/work (1).json",
            work,
            "ann/work.json",
            work.replace("\"saved\": 2", "\"saved\": 1").replace("\"P\"", "\"S\""),
            "bo.json",
            work,
            "cy/work.json",
            work.substring(0, 90));
    assertThat(rows.get("ann").toList()).startsWith("ann", "", "s1", "0", "2", "0", "2", "19");
    assertThat(rows.get("bo").get("notes")).contains("ann typed the same id.");
    assertThat(rows.get("cy").get("notes")).contains("work.json, line 1");
  }

  @Test
  void gradescopeGetsATestForEachTask() throws IOException {
    Path student = Files.createDirectory(folder.resolve("submission"));
    Files.writeString(student.resolve("astar.py"), Submissions.inPython("path[::-1]", "path"));
    assertThat(
            Shell.sightline(
                    "mark", assignment, student, "--gradescope", folder.resolve("results.json"))
                .status())
        .isZero();
    JsonNode test =
        new ObjectMapper().readTree(folder.resolve("results.json").toFile()).get("tests").get(0);
    assertThat(
            List.of(
                test.get("score").asText(),
                test.get("max_score").asText(),
                test.get("status").asText()))
        .containsExactly("0", "10", "failed");
    assertThat(test.get("output").asText()).contains("the path is reversed");
  }

  /** The first release wrote this hand-in, and gave it these marks. */
  @Test
  void aHandInOfTheFirstReleaseEarnsWhatItDidAndGradescopeHidesItsAnswers() throws IOException {
    Path released = Path.of("src/test/resources/formats/homework-1");
    Path results = folder.resolve("results.json");
    Shell.sightline(
        "mark",
        released.resolve("homework.json"),
        released.resolve("hand-in.json"),
        "--gradescope",
        results);
    JsonNode json = new ObjectMapper().readTree(results.toFile());
    assertThat(json.get("tests"))
        .map(test -> test.get("score") + " " + test.path("visibility").asText("at once"))
        .containsExactly("6 after_due_date", "3 after_due_date", "5.15 at once");
    assertThat(json.at("/extra_data/idTyped").asText()).isEqualTo("s1");
  }

  @Test
  void theGradebookIsFilledInTheColumnThatIsNamed() throws IOException {
    Path zip = Files.write(folder.resolve("class.zip"), zipped("leeann_101_9_a.py", PYTHON));
    Path book =
        Files.writeString(
            folder.resolve("grades.csv"), "Student,ID,Section,One (1),Two (2)\nAnn Lee,101,A,3,\n");
    Path out = folder.resolve("marks");
    Shell.sightline("mark", assignment, zip, "-o", out, "--gradebook", book)
        .assertRefused("give --column \"One (1)\" or \"Two (2)\"");
    Shell.sightline("mark", assignment, zip, "-o", out, "--gradebook", book, "--column", "two");
    assertThat(out.resolve("upload.csv")).content(UTF_8).endsWith("Ann Lee,101,A,3,10\r\n");
  }

  @Test
  void noCommandReplacesAFileOfAnotherKind() throws IOException {
    Path student = Files.createDirectory(folder.resolve("ann"));
    Path code = Files.writeString(student.resolve("astar.py"), PYTHON);
    Path home = Files.writeString(folder.resolve("index.html"), "My course");
    Shell.sightline("mark", assignment, student, "--gradescope", code)
        .assertRefused("would replace");
    Shell.sightline("assign", assignment, "-o", folder).assertRefused("would replace");
    Shell.sightline("convert", folder.resolve("field.txt"), "-o", assignment)
        .assertRefused("would replace");
    assertThat(code).hasContent(PYTHON);
    assertThat(home).hasContent("My course");
    assertThat(assignment).hasContent(ASSIGNMENT);
  }

  @Test
  void aMissingPythonStopsTheMarkingAndCostsNoOneTheirMark() throws IOException {
    Path zip =
        Files.write(
            folder.resolve("class.zip"), zipped("ann/astar.py", PYTHON, "bo/essay.txt", ""));
    Shell.sightline(
            "mark",
            assignment,
            zip,
            "-o",
            folder.resolve("marks"),
            "--python",
            folder.resolve("none"))
        .assertRefused("3.9 or later");
    assertThat(folder.resolve("marks")).doesNotExist();
    Shell.sightline("mark", assignment, assignment, "--json")
        .assertRefused("neither a folder nor a whole zip");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mostExpansions | mostExpansion | did you mean "mostExpansions"?
          [11, 3] | [12, 3] | line 2, column 12: this case cannot be searched: (12, 3) is
          field.txt | gone.txt | there is no such file
          "points": 10 | "points": -1 | points are from 0 to 1000
          "format": 1 | "format": 2 | a later release
          """)
  void aMistakeInTheAssignmentIsPlaced(String old, String replacement, String message)
      throws IOException {
    Files.writeString(assignment, ASSIGNMENT.replace(old, replacement));
    Shell.sightline("assign", assignment, "-o", folder.resolve("site")).assertRefused(message);
  }

  @Test
  void checkNamesEveryFileThatItPassesOver() throws IOException {
    Files.writeString(folder.resolve("astar.py"), "import tools\n" + PYTHON);
    Files.writeString(folder.resolve("tools.py"), "");
    Files.write(folder.resolve("bo.zip"), zipped("a.py", ""));
    Shell shell = Shell.sightline("check", folder, "--json");
    assertThat(shell.out().lines()).singleElement().asString().contains("astar.py", "correct");
    assertThat(shell.err())
        .contains("tools.py: another file uses it", "bo.zip: it is a zip", "field.txt: it is not");
  }
}
