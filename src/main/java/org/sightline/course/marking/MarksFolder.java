package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.sightline.course.export.Csv;
import org.sightline.course.export.Pages;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.Task;
import org.sightline.course.homework.TaskMark;
import org.sightline.course.marking.grades.Grade;
import org.sightline.course.marking.grades.GradeSheet;
import org.sightline.course.marking.grades.Platform;
import org.sightline.course.marking.upload.Owner;
import org.sightline.world.format.BadInput;

/** Writes a class's marks, report and feedback, and the files that go back to the course. */
public final class MarksFolder implements AutoCloseable {
  public static final String MARKS = "marks.csv";
  public static final String REPORT = "report.html";
  public static final String UPLOAD = "upload.csv";
  public static final String FEEDBACK_ZIP = "feedback.zip";

  private final Assignment assignment;
  private final FeedbackPages feedback;
  private final GradeSheet sheet;
  private final OutputFolder folder;
  private final MarksReport soFar;

  MarksFolder(
      Assignment assignment, List<Owner> students, GradeSheet sheet, Path place, List<Path> inputs)
      throws BadInput {
    this.assignment = assignment;
    this.sheet = sheet;
    feedback = new FeedbackPages(assignment, students);
    List<String> planned = new ArrayList<>(List.of(MARKS, REPORT));
    sheet.platform().ifPresent(any -> planned.add(UPLOAD));
    if (isForMoodle()) {
      planned.add(FEEDBACK_ZIP);
    }
    planned.addAll(feedback.names());
    folder = new OutputFolder(place, "mark", planned, MarksFolder::looksOwn, inputs);
    soFar = new MarksReport(assignment, List.of());
    folder.write(MARKS, soFar.table());
  }

  private boolean isForMoodle() {
    return sheet.platform().equals(Optional.of(Platform.MOODLE));
  }

  private static boolean looksOwn(String text) {
    return text.startsWith(MarksReport.BEGINNING)
        || (text.contains(Pages.SIGNATURE)
            && (text.contains("<p>Feedback for ") || text.contains("<h2>Students</h2>")));
  }

  /** Saves one student's row and feedback at once, so that an interruption loses neither. */
  void add(int index, StudentMark mark) throws BadInput {
    folder.write(feedback.names().get(index), feedback.page(mark));
    folder.write(MARKS, Csv.line(soFar.cellsOf(mark)).getBytes(UTF_8), StandardOpenOption.APPEND);
  }

  /** Replaces any earlier marks, and returns what the teacher should know of that. */
  List<String> finish(List<StudentMark> marks, List<String> remarks) throws BadInput, IOException {
    MarksReport report = new MarksReport(assignment, marks);
    folder.write(MARKS, report.table());
    folder.write(REPORT, report.page(feedback.names(), remarks, sheet.steps()));
    if (sheet.platform().isPresent()) {
      List<Grade> grades =
          marks.stream().filter(mark -> mark.held().isEmpty()).map(MarksFolder::gradeOf).toList();
      folder.write(UPLOAD, sheet.filled(grades));
    }
    if (isForMoodle()) {
      folder.write(FEEDBACK_ZIP, feedbackZip(marks));
    }
    return folder.finish(folder.filesIn(FeedbackPages.FOLDER));
  }

  private static Grade gradeOf(StudentMark mark) {
    List<String> sentences = new ArrayList<>();
    for (TaskMark each : mark.tasks()) {
      Task task = each.task();
      sentences.add(task.heading() + ": " + TaskMark.outOf(each.score(), task.points()) + ".");
    }
    return new Grade(mark.student(), mark.score(), String.join(" ", sentences));
  }

  /** A held row's feedback is left out, since it shows a score. */
  private byte[] feedbackZip(List<StudentMark> marks) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < marks.size(); i++) {
        StudentMark mark = marks.get(i);
        for (String participant :
            mark.held().isEmpty() ? sheet.idsOf(mark.student()) : List.<String>of()) {
          // Moodle finds the number by counting underscores.
          String own = mark.student().name().replace('_', ' ') + "_" + participant;
          zip.putNextEntry(new ZipEntry(own + "_assignsubmission_file/feedback.html"));
          zip.write(folder.read(feedback.names().get(i)));
        }
      }
    }
    return bytes.toByteArray();
  }

  @Override
  public void close() {
    folder.close();
  }
}
