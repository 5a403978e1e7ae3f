package org.sightline.course.marking.grades;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.course.marking.upload.Owner;
import org.sightline.course.marking.upload.Owner.Naming;
import org.sightline.world.format.BadInput;

/** The forms are those that Moodle's and Canvas's importers read. Each student has 9.5 of 19. */
class GradeSheetTest {
  private static final String WORKSHEET =
      """
      Identifier,Full name,Group,Status,Grade,Maximum Grade,Last modified (grade)
      Participant 11,Ann Lee,Reds,"Submitted, late",,19.00,-
      Participant 12,Bo Chen,Reds,No submission,,19.00,-
      Participant 13,Cy Roy,Blues,Submitted,4.00,19.00,-
      """;
  private static final String CANVAS =
      """
      Student,ID,SIS User ID,Section,Week 1 (70),Week 2 (71),Current Score
          Points Possible,,,,10,100,(read only)
      "Lee, Ann",101,s1,A,8,,80
      "Chen, Bo",102,s2,A,7,,70
      """;
  private static final Owner ANN = new Owner("Ann Lee", "11", Naming.MOODLE);

  private final Assignment example =
      AssignmentFiles.read(Path.of("examples/homework/homework.json")).withTitle("Week 2");
  @TempDir Path folder;

  GradeSheetTest() throws BadInput {}

  private Gradebook read(byte[] content) throws Exception {
    return Gradebook.read(Files.write(folder.resolve("grades.csv"), content));
  }

  private FilledGradebook sheet(String text, Owner... students) throws Exception {
    Gradebook book = read(text.getBytes(UTF_8));
    return new FilledGradebook(
        book, book.columnFor(example).orElseThrow(), example, List.of(students));
  }

  private static List<String> lines(GradeSheet sheet, Owner... students) {
    return new String(
            sheet.filled(Stream.of(students).map(each -> new Grade(each, 9.5, "a < b")).toList()),
            UTF_8)
        .replace("\uFEFF", "")
        .lines()
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "Week 2\n\n", "sep=,\n"})
  void moodlesWorksheetGetsItsGradesAndIsOtherwiseAsItWas(String above) throws Exception {
    assertThat(lines(sheet(above + WORKSHEET.replace("\n", "\r\n"), ANN), ANN))
        .isEqualTo(WORKSHEET.replace("late\",,", "late\",9.5,").lines().toList());
  }

  @Test
  void aWorksheetInGermanIsKnownByItsShapeAndScaledToItsMaximum() throws Exception {
    String german =
        """
        ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
        Teilnehmer/in11;Ann Lee;Abgegeben;;25,00;-
        """;
    assertThat(lines(sheet(german, ANN), ANN).get(1))
        .isEqualTo("Teilnehmer/in11;Ann Lee;Abgegeben;12,5;25,00;-");
  }

  @Test
  void studentsWithNoWorkAreNamed() throws Exception {
    assertThat(sheet(WORKSHEET, ANN).remarks())
        .last()
        .asString()
        .contains("Bo Chen", "Cy Roy")
        .doesNotContain("Ann");
  }

  @Test
  void aNameMayHaveANoBreakSpace() throws Exception {
    assertThat(sheet(WORKSHEET.replace("Ann Lee", "Ann\u00a0Lee"), ANN).idsOf(ANN))
        .containsExactly("11");
  }

  @Test
  void aRowThatTheTeacherAddedIsLeftAlone() throws Exception {
    assertThat(lines(sheet(WORKSHEET + "Mean,,,,4,,\n", ANN), ANN))
        .contains("Mean,,,,4,,")
        .anyMatch(line -> line.matches("Participant 11.*,9\\.5,.*"));
  }

  @Test
  void aGroupsGradeGoesToItsMembersAndNotToTheStudentWithItsNumber() throws Exception {
    Owner reds = new Owner("Reds", "13", Naming.MOODLE);
    assertThat(sheet(WORKSHEET, reds).idsOf(reds)).containsExactly("11", "12");
    Owner group = new Owner("Group 1", "13", Naming.MOODLE_GROUP);
    assertThat(new NewSheet(example, List.of(group)).platform()).isEmpty();
  }

  @Test
  void aStudentWhoIsMissingOrSharesARowIsDoubted() throws Exception {
    Owner stranger = new Owner("Di Fox", "12", Naming.MOODLE);
    Owner again = new Owner("Lee, Ann", "", Naming.PLAIN);
    FilledGradebook sheet = sheet(WORKSHEET, ANN, stranger, again);
    assertThat(sheet.doubtAbout(stranger)).contains("They are not in the grading worksheet.");
    assertThat(sheet.doubtAbout(ANN).orElseThrow()).contains("the same row");
    assertThatThrownBy(() -> sheet(WORKSHEET, stranger))
        .hasMessageContaining("none of the students");
  }

  @Test
  void canvassGradebookTakesThemInTheColumnWithTheAssignmentsTitle() throws Exception {
    Owner ann = new Owner("leeann", "101", Naming.CANVAS);
    assertThat(lines(sheet(CANVAS, ann), ann))
        .endsWith("\"Lee, Ann\",101,s1,A,8,50,80", "\"Chen, Bo\",102,s2,A,7,,70");
    assertThat(read(CANVAS.getBytes(UTF_8)).columnFor(example.withTitle("Week 3"))).isEmpty();
  }

  @Test
  void blackboardsTabbedFileIsRead() throws Exception {
    Gradebook book =
        read(
            ("\uFEFFLast Name\tFirst Name\tUsername\tTotal [Total Pts: up to 38 Score] |1\t"
                    + "Week 2 [Total Pts: 38 Score] |2\nLee\tAnn\talee\t\tNeeds Grading\n")
                .getBytes(UTF_16LE));
    Owner ann = new Owner("Ann Lee", "alee", Naming.BLACKBOARD);
    assertThat(lines(new FilledGradebook(book, book.columns().get(0), example, List.of(ann)), ann))
        .endsWith("Lee,Ann,alee,,19");
  }

  @Test
  void aFileThatCannotTakeGradesIsRefusedWithTheCause() {
    assertThatThrownBy(() -> sheet("Name,Email\nAnn,a@example.org\n", ANN))
        .hasMessageContaining("this is not Moodle's grading worksheet");
    assertThatThrownBy(() -> sheet(WORKSHEET.replace("Maximum Grade", "Scale"), ANN))
        .hasMessageContaining("set the grade's type to Point");
    assertThatThrownBy(() -> sheet(WORKSHEET.replace("4.00,19.00", "4.00,"), ANN))
        .hasMessageContaining("the same maximum grade in every row");
  }

  @Test
  void withNoGradebookTheFileIsMadeFromTheNames() {
    assertThat(lines(new NewSheet(example, List.of(ANN)), ANN))
        .containsExactly(
            "Identifier,Grade,Last modified (grade),Feedback comments",
            "Participant 11,9.5,-,a &lt; b");
    Owner doe = new Owner("doejane", "101", Naming.CANVAS);
    assertThat(lines(new NewSheet(example, List.of(doe)), doe))
        .containsExactly("Student,ID,Section,Week 2", "doejane,101,,9.5");
  }
}
