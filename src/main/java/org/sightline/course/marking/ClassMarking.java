package org.sightline.course.marking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.sightline.course.check.Language;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.marking.grades.GradeSheet;
import org.sightline.course.marking.upload.Owner;
import org.sightline.course.marking.upload.Upload;
import org.sightline.course.marking.upload.Uploads;
import org.sightline.course.process.Confined;
import org.sightline.course.process.Python;
import org.sightline.world.format.BadInput;

/**
 * Marks every student's homework.
 *
 * @param sheet the file in which the marks go back to the course
 */
public record ClassMarking(
    Assignment assignment, Uploads uploads, Python python, GradeSheet sheet) {
  /** Is told of each student's mark, in the order of their names. */
  public interface Listener {
    void marked(StudentMark mark, int done, int students) throws IOException;
  }

  /** Every student's mark, and remarks on the class as a whole. */
  public record Marked(List<StudentMark> marks, List<String> remarks) {
    public List<StudentMark> held() {
      return marks.stream().filter(mark -> mark.held().isPresent()).toList();
    }
  }

  /** Marks the class, and writes no files. */
  public Marked mark(Listener listener) throws BadInput, IOException {
    requirePythonIfNeeded();
    return new Marked(markAll((index, mark) -> mark, listener), remarks());
  }

  /**
   * Writes the marks, the report, the feedback and the files for the course into a folder. It
   * replaces none of the {@code inputs}.
   */
  public Marked markInto(Path folder, List<Path> inputs, Listener listener)
      throws BadInput, IOException {
    requirePythonIfNeeded();
    try (MarksFolder written =
        new MarksFolder(assignment, uploads.students(), sheet, folder, inputs)) {
      List<StudentMark> marks =
          markAll(
              (index, mark) -> {
                written.add(index, mark);
                return mark.withoutFailures();
              },
              listener);
      List<String> remarks = remarks();
      remarks.addAll(sheet.remarks());
      remarks.addAll(written.finish(marks, List.copyOf(remarks)));
      return new Marked(marks, remarks);
    }
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>(uploads.remarks());
    if (runsCode()) {
      remarks.add(Confined.sentence(python));
    }
    return remarks;
  }

  private List<StudentMark> markAll(Cores.Finished<StudentMark> finished, Listener listener)
      throws BadInput, IOException {
    List<Owner> students = uploads.students();
    AtomicInteger done = new AtomicInteger();
    return Cores.map(
        students,
        this::markOne,
        finished,
        mark -> listener.marked(mark, done.incrementAndGet(), students.size()));
  }

  private StudentMark markOne(Owner student) {
    try {
      return StudentMarker.mark(assignment, python, uploads, student)
          .doubting(sheet.doubtAbout(student));
    } catch (BadInput noPython) {
      throw new IllegalStateException("Python was looked for beforehand", noPython);
    }
  }

  private boolean runsCode() {
    return assignment.tasks().stream().anyMatch(CodeTask.class::isInstance);
  }

  /** Refuses to mark Python on a machine with no Python, which would give a student 0. */
  private void requirePythonIfNeeded() throws BadInput {
    try {
      if (runsCode()) {
        python.find();
      }
    } catch (BadInput none) {
      if (uploads.students().stream().anyMatch(this::hasPython)) {
        throw none;
      }
    }
  }

  private boolean hasPython(Owner student) {
    try {
      Upload upload = uploads.of(student);
      return upload.sources().keySet().stream()
              .anyMatch(path -> Language.ofFile(path).orElseThrow() == Language.PYTHON)
          || upload.handIns().stream()
              .flatMap(handIn -> handIn.tasks().values().stream())
              .anyMatch(work -> !work.python().isBlank());
    } catch (BadInput toldInTheirRow) {
      return false;
    }
  }
}
