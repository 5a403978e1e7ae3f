package org.sightline.course.marking.grades;

import java.util.List;
import java.util.Optional;
import org.sightline.course.marking.upload.Owner;

/** The file on which a class's marks go back to its course. */
public interface GradeSheet {
  /** Empty if there can be no such file. */
  Optional<Platform> platform();

  /** Those of the rows that take this student's grade. A group has several. */
  List<String> idsOf(Owner student);

  byte[] filled(List<Grade> grades);

  /** What the teacher should know before uploading it, or why there is none. */
  List<String> remarks();

  /** Why this student's grade has no place on it, if it has none. */
  Optional<String> doubtAbout(Owner student);

  /** How to upload it. */
  default List<String> steps() {
    return platform().map(Platform::howToUpload).orElse(List.of());
  }
}
