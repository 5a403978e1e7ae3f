package org.sightline.course.marking.upload;

import java.text.Normalizer;
import java.util.Comparator;

/**
 * Whose work some files are, going by their names.
 *
 * @param id the learning platform's number or user name for the student, or an empty text
 */
public record Owner(String name, String id, Naming naming) {
  /** By whose rules the files were named. */
  public enum Naming {
    PLAIN,
    MOODLE,
    /** The id is a group's, which Moodle would take for that of some student. */
    MOODLE_GROUP,
    CANVAS,
    /** The id is made up for one assignment, and Canvas's gradebook does not know it. */
    CANVAS_ANONYMOUS,
    BLACKBOARD
  }

  static final Comparator<Owner> BY_NAME =
      Comparator.comparing(Owner::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Owner::name)
          .thenComparing(Owner::id)
          .thenComparing(Owner::naming);

  public Owner {
    // A Mac writes an accent apart from its letter.
    name = Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  static Owner plain(String name) {
    return new Owner(name, "", Naming.PLAIN);
  }
}
