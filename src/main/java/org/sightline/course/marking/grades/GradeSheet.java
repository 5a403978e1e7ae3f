package org.sightline.course.marking.grades;

import java.util.List;
import java.util.Optional;
import org.sightline.course.marking.upload.Owner;

/** The file on which a class's marks go back to its course. */
public interface GradeSheet {
  /** Returns the platform that takes the file. If it is empty, no file can be made. */
  Optional<Platform> platform();

  /** Returns the ids of the rows that take this student's grade. A group has several rows. */
  List<String> idsOf(Owner student);

  byte[] filled(List<Grade> grades);

  /** Returns what the teacher should know before uploading the file, or why there is no file. */
  List<String> remarks();

  /** Returns the reason why this student's grade has no place in the file, if there is one. */
  Optional<String> doubtAbout(Owner student);

  /** Returns the steps by which the teacher uploads the file. */
  default List<String> steps() {
    return platform().map(Platform::howToUpload).orElse(List.of());
  }
}
