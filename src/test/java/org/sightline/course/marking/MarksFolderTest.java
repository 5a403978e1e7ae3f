package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.course.check.Submissions;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.grades.NewSheet;
import org.sightline.course.marking.upload.Uploads;
import org.sightline.world.format.BadInput;

/** A class that answers the example's quiz, in which these answers earn 2 of 3. */
class MarksFolderTest {
  private static final String WORK =
      """
      {"sightlineHandIn": 1, "assignment": "Quiz", "student": "s1", "saved": 2,
       "tasks": {"quiz": {"answers": [{"node": "P"}, {"node": "P", "f": 10}, {"choice": 2}]}}}
      """;
  private static final String ANN = "Ann Lee_11_assignsubmission_file/";
  private static final String BO = "Bo Chen_12_assignsubmission_file/";

  private final Assignment example =
      AssignmentFiles.read(Path.of("examples/homework/homework.json"));
  private final Assignment quiz =
      new Assignment("Quiz", List.of(example.task("quiz").orElseThrow()));
  @TempDir Path folder;
  @TempDir Path out;

  MarksFolderTest() throws BadInput {}

  private ClassMarking.Marked mark(ClassMarking.Listener listener, Object... files)
      throws IOException, BadInput {
    try (Uploads uploads =
        Uploads.ofClass(Files.write(folder.resolve("class.zip"), Zips.zipped(files)), List.of())) {
      return new ClassMarking(
              quiz, uploads, Submissions.PYTHON, new NewSheet(quiz, uploads.students()))
          .markInto(out, List.of(), listener);
    }
  }

  private ClassMarking.Marked mark(Object... files) throws IOException, BadInput {
    return mark((mark, done, students) -> {}, files);
  }

  @Test
  void aHeldRowComesFirstAndKeepsItsScoreButIsNotUploaded() throws Exception {
    mark(ANN + "a.json", WORK, BO + "a.json", WORK, BO + "b.json", WORK.replace("s1", "s2"));
    assertThat(out.resolve("marks.csv"))
        .content(UTF_8)
        .containsPattern("Bo Chen,12,s.,2,2,3,.*different ids");
    assertThat(out.resolve("report.html")).content(UTF_8).containsSubsequence("Bo Chen", "Ann Lee");
    assertThat(out.resolve("upload.csv"))
        .content(UTF_8)
        .contains("Participant 11,2,-,")
        .doesNotContain("Participant 12");
    try (ZipFile zip = new ZipFile(out.resolve("feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName)).containsExactly(ANN + "feedback.html");
    }
  }

  @Test
  void eachTaskTakesItsLatestAnswerThoughALaterFileIsEmpty() throws Exception {
    String empty = WORK.replace("\"saved\": 2", "\"saved\": 3").replaceFirst("\\[.*]", "[]");
    assertThat(mark(ANN + "a.json", WORK, ANN + "b.json", empty).marks().get(0).score())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "quiz": { | "old-id": { | has work for old-id
          "answers" | "version": "66cfc8c0", "answers" | another version of the task
          "student" | "assignmentId": "week-1", "student" | for another assignment
          """)
  void workForAnotherTaskOrAssignmentIsHeld(String old, String replacement, String why)
      throws Exception {
    assertThat(mark(ANN + "a.json", WORK.replace(old, replacement)).marks().get(0).held())
        .hasValueSatisfying(held -> assertThat(held).contains(why));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html",
        "leeann_101_text.html",
        "HW_alee_attempt_2026-10-01-09-30-00.txt"
      })
  void workThatWasPastedIntoATextBoxIsHeld(String name) throws Exception {
    assertThat(mark(name, "<p>" + WORK).marks().get(0).held().orElseThrow()).contains("pasted");
  }

  private static String receipt(String typed) {
    return "Name: Ann Lee (alee)\r\n\r\nSubmission Field:\r\n"
        + typed
        + "\r\n\r\n"
        + "Comments:\r\n"
        + "There are no student comments for this assignment.\r\n\r\n"
        + "Files:\r\n";
  }

  @ParameterizedTest
  @CsvSource({
    "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html, <p>I sent it by mail</p>",
    "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html, <a"
        + " href=\"https://example.org/a\"></a>",
    "leeann_101_text.html, <p>See my repository</p>",
    "leeann_101_link.html, <meta content=\"0;url=https://example.org/a\">",
    "HW_alee_intento_2026-10-01-09-30-00.txt, Nombre: Ann Lee (alee)"
  })
  void aTextBoxWithNoFileIsHeldAndNoted(String name, String text) throws Exception {
    StudentMark row = mark(name, text).marks().get(0);
    assertThat(row.held().orElseThrow()).contains("text box");
    assertThat(row.notes()).anyMatch(note -> note.startsWith("Not marked"));
  }

  @ParameterizedTest
  @CsvSource({
    "https://example.org/a, report.pdf, true",
    "<p>I sent it by mail</p>, report.pdf, true",
    "There is no student submission text data for this assignment., report.pdf, false",
    "https://example.org/a, a.json, false"
  })
  void blackboardsBoxHoldsARowOnlyIfItHasTextAndWorkIsMissing(
      String typed, String file, boolean held) throws Exception {
    String attempt = "HW_alee_attempt_2026-10-01-09-30-00";
    StudentMark row =
        mark(attempt + ".txt", receipt(typed), attempt + "_" + file, WORK).marks().get(0);
    assertThat(row.held().isPresent()).isEqualTo(held);
    assertThat(row.notes().toString().contains("the text box"))
        .isEqualTo(!typed.startsWith("There is no"));
  }

  @Test
  void anEmptyTextBoxHoldsNothing() throws Exception {
    String name = "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html";
    assertThat(mark(name, "<!DOCTYPE html><html><body> </body></html>").marks().get(0).held())
        .isEmpty();
  }

  @Test
  void thePagesFileMayBeRenamedToText() throws Exception {
    assertThat(mark(ANN + "work.txt", WORK).marks().get(0).score()).isEqualTo(2);
  }

  @Test
  void anInterruptedMarkingLeavesTheEarlierMarksWhole() throws Exception {
    mark(ANN + "a.json", WORK, BO + "a.json", WORK);
    String before = Files.readString(out.resolve("marks.csv"));
    assertThatThrownBy(
            () ->
                mark(
                    (mark, done, students) -> {
                      throw new IOException("interrupted");
                    },
                    ANN + "essay.txt",
                    ""))
        .hasMessage("interrupted");
    assertThat(out.resolve("marks.csv")).content(UTF_8).isEqualTo(before);
    assertThat(out.resolve("unfinished/marks.csv")).content(UTF_8).contains("Ann Lee,11,,0");
  }

  @Test
  void markingAnotherClassRemovesTheFirstsFilesAndKeepsTheTeachersChanges() throws Exception {
    mark(ANN + "a.json", WORK);
    Files.writeString(out.resolve("upload.csv"), "corrected");
    Files.writeString(out.resolve("feedback/notes.html"), "mine");
    assertThat(mark("cy/a.json", WORK, "di/a.json", WORK).remarks())
        .anyMatch(remark -> remark.contains("changes of yours to upload.csv"));
    assertThat(out.resolve("earlier/upload.csv")).hasContent("corrected");
    assertThat(out.resolve("feedback").toFile().list())
        .containsExactlyInAnyOrder("cy.html", "di.html", "notes.html");
    assertThat(out.resolve("feedback.zip")).doesNotExist();
    assertThat(out.resolve("unfinished")).doesNotExist();
  }

  @Test
  void marksThatAreOpenInASpreadsheetDoNotEndTheMarking() throws Exception {
    mark(ANN + "a.json", WORK);
    Files.writeString(out.resolve(".~lock.marks.csv#"), "");
    mark(BO + "a.json", WORK);
    assertThat(out.resolve("marks.csv")).content(UTF_8).contains("Ann Lee");
    assertThat(out.resolve("marks-2.csv")).content(UTF_8).contains("Bo Chen");
  }

  @Test
  void theTeachersOwnMarksAreNotReplaced() throws Exception {
    Files.writeString(out.resolve("marks.csv"), "name,term 1");
    assertThatThrownBy(() -> mark(ANN + "a.json", WORK)).hasMessageContaining("did not write");
    assertThat(out.resolve("marks.csv")).hasContent("name,term 1");
  }
}
