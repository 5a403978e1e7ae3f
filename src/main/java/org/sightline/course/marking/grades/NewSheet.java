package org.sightline.course.marking.grades;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.text.StringEscapeUtils;
import org.sightline.course.export.Csv;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.upload.Owner;
import org.sightline.world.setting.Settings;

/**
 * A file of grades that is made from the names of the students' files alone, in the platform's
 * English form.
 */
public final class NewSheet implements GradeSheet {
  private static final Set<Owner.Naming> WITH_AN_ID =
      EnumSet.of(Owner.Naming.MOODLE, Owner.Naming.CANVAS, Owner.Naming.BLACKBOARD);

  /** Moodle's sign for no date. As a string, it would be escaped as a formula is. */
  private static final Character NEVER = '-';

  private final Assignment assignment;
  private final List<Owner> students;
  private final Optional<Platform> platform;

  public NewSheet(Assignment assignment, List<Owner> students) {
    this.assignment = assignment;
    this.students = students;
    platform =
        Platform.of(
            students.stream().filter(student -> WITH_AN_ID.contains(student.naming())).toList());
  }

  @Override
  public Optional<Platform> platform() {
    return platform;
  }

  @Override
  public List<String> idsOf(Owner student) {
    return WITH_AN_ID.contains(student.naming()) && Platform.of(student).equals(platform)
        ? List.of(student.id())
        : List.of();
  }

  @Override
  public Optional<String> doubtAbout(Owner student) {
    return platform
        .filter(any -> idsOf(student).isEmpty())
        .map(known -> "The name of their files gives no id for " + known + ".");
  }

  @Override
  public byte[] filled(List<Grade> grades) {
    String title = assignment.heading();
    Csv csv =
        switch (platform.orElseThrow()) {
          case MOODLE ->
              new Csv("Identifier", "Grade", "Last modified (grade)", "Feedback comments");
          case CANVAS -> new Csv("Student", "ID", "Section", title);
          case BLACKBOARD -> new Csv("Username", title);
        };
    for (Grade grade : grades) {
      String id = grade.student().id();
      String points = Settings.plain(grade.points());
      csv.row(
          switch (platform.orElseThrow()) {
            // Moodle takes a comment for HTML.
            case MOODLE ->
                new Object[] {
                  "Participant " + id, points, NEVER, StringEscapeUtils.escapeHtml4(grade.comment())
                };
            case CANVAS -> new Object[] {grade.student().name(), id, "", points};
            case BLACKBOARD -> new Object[] {id, points};
          });
    }
    return csv.bytes();
  }

  @Override
  public List<String> remarks() {
    String outOf = "upload.csv has grades out of " + Settings.plain(assignment.points()) + ". ";
    if (platform.isPresent()) {
      return List.of(
          outOf
              + switch (platform.get()) {
                case MOODLE ->
                    "It suits a Moodle in English, and students who work alone. Otherwise mark"
                        + " again with Moodle's grading worksheet.";
                case CANVAS ->
                    "Unless Canvas's assignment has the same title, Canvas will ask which is"
                        + " meant.";
                case BLACKBOARD ->
                    "Blackboard will make a new column of them. To fill the assignment's own, mark"
                        + " again with the gradebook.";
              });
    }
    return Platform.of(students)
        .map(
            named ->
                named == Platform.MOODLE
                    ? "There is no upload.csv, because these are groups, and Moodle's grades are"
                        + " for students. Mark again with Moodle's grading worksheet."
                    : "There is no upload.csv, because anonymous names do not tell whose a grade"
                        + " is. Type the grades into SpeedGrader.")
        .stream()
        .toList();
  }
}
