package org.sightline.marking;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.sightline.check.Language;
import org.sightline.format.BadInput;
import org.sightline.homework.Assignment;
import org.sightline.homework.CodeTask;
import org.sightline.marking.upload.Owner;
import org.sightline.marking.upload.Upload;
import org.sightline.marking.upload.Uploads;
import org.sightline.process.Python;

/** Marks every student's homework. */
public final class ClassMarking {
  /** Told of each student, in the order of their names. */
  public interface Listener {
    void marked(StudentMark mark, int done, int students) throws IOException;
  }

  private ClassMarking() {}

  /** Writes the marks, the report and the feedback into a folder, if there is one, as it goes. */
  public static List<StudentMark> mark(
      Assignment assignment,
      Uploads uploads,
      Python python,
      @Nullable Path folder,
      Listener listener)
      throws BadInput, IOException {
    requirePythonIfNeeded(assignment, uploads, python);
    List<Owner> students = uploads.students();
    MarksFolder written =
        folder == null ? null : new MarksFolder(assignment, students, uploads.remarks(), folder);
    AtomicInteger done = new AtomicInteger();
    return Cores.map(
        students,
        student -> mark(assignment, python, uploads, student),
        (index, mark) -> {
          if (written != null) {
            written.add(index, mark);
          }
        },
        mark -> listener.marked(mark, done.incrementAndGet(), students.size()));
  }

  private static StudentMark mark(
      Assignment assignment, Python python, Uploads uploads, Owner student) {
    try {
      return StudentMarker.mark(assignment, python, uploads, student);
    } catch (BadInput noPython) {
      throw new IllegalStateException("Python was looked for beforehand", noPython);
    }
  }

  /** The marker's missing Python must not become a student's 0. */
  private static void requirePythonIfNeeded(Assignment assignment, Uploads uploads, Python python)
      throws BadInput {
    try {
      if (assignment.tasks().stream().anyMatch(CodeTask.class::isInstance)) {
        python.command();
      }
    } catch (BadInput none) {
      if (uploads.students().stream().anyMatch(student -> hasPython(uploads, student))) {
        throw none;
      }
    }
  }

  private static boolean hasPython(Uploads uploads, Owner student) {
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
