package org.sightline.course.marking.grades;

import java.util.List;
import java.util.Optional;
import org.sightline.course.marking.upload.Owner;

/** A learning platform that takes a file of grades, with the clicks that a teacher makes there. */
public enum Platform {
  MOODLE(
      "Moodle",
      "grading worksheet",
      "In the assignment's settings, under Feedback types, tick Offline grading worksheet and"
          + " Feedback files. Then open its submissions, and under Actions choose Download grading"
          + " worksheet.",
      "In the assignment's submissions, under Actions, choose Upload grading worksheet, and give it"
          + " upload.csv.",
      "Then choose Upload multiple feedback files in a zip, and give it feedback.zip."),
  CANVAS(
      "Canvas",
      "gradebook",
      "In Grades, choose Export, and then Export Entire Gradebook.",
      "In Grades, choose Import, and give it upload.csv. Canvas shows the changes before it saves"
          + " them."),
  BLACKBOARD(
      "Blackboard",
      "gradebook",
      "In the Grade Center, choose Work Offline and then Download. In Ultra's gradebook, choose"
          + " Download Gradebook.",
      "In the Grade Center, choose Work Offline and then Upload, and give it upload.csv. In Ultra's"
          + " gradebook, choose Upload Gradebook.");

  private final String label;
  private final String gradebook;
  private final String howToDownload;

  @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
  private final List<String> howToUpload;

  Platform(String label, String gradebook, String howToDownload, String... howToUpload) {
    this.label = label;
    this.gradebook = gradebook;
    this.howToDownload = howToDownload;
    this.howToUpload = List.of(howToUpload);
  }

  /** Returns the platform that named these students' files, if any did. */
  public static Optional<Platform> of(List<Owner> students) {
    return students.stream().map(Platform::of).flatMap(Optional::stream).findFirst();
  }

  static Optional<Platform> of(Owner student) {
    return switch (student.naming()) {
      case PLAIN -> Optional.empty();
      case MOODLE, MOODLE_GROUP -> Optional.of(MOODLE);
      case CANVAS, CANVAS_ANONYMOUS -> Optional.of(CANVAS);
      case BLACKBOARD -> Optional.of(BLACKBOARD);
    };
  }

  /** The platform's own name for its file of grades. */
  public String gradebook() {
    return gradebook;
  }

  public String howToDownload() {
    return howToDownload;
  }

  List<String> howToUpload() {
    return howToUpload;
  }

  @Override
  public String toString() {
    return label;
  }
}
