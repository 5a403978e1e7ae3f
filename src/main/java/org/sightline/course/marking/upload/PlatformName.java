package org.sightline.course.marking.upload;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A file's or a folder's name as a learning platform makes it.
 *
 * @param file the name that the student gave it; empty for the platform's own folder
 */
record PlatformName(Owner owner, String file) {
  /**
   * Moodle's names. The default group has no number, and before Moodle 4.1 a folder's name ends in
   * an underscore.
   */
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_[a-z0-9]+_?(.*)");

  /** The end of Canvas's names. A file has the upload's number, and a text or a link has none. */
  private static final String CANVAS_FILE = "_(?:\\d+_(.+)|(text\\.html|link\\.html))";

  private static final Pattern CANVAS =
      Pattern.compile("(?s)(.*?)_(?:(?i:late)_)?(\\d+)" + CANVAS_FILE);
  private static final Pattern CANVAS_QUIZ =
      Pattern.compile("(?s)(.*?)_?(\\d+)_question_\\d+" + CANVAS_FILE);
  private static final Pattern CANVAS_ANONYMOUS =
      Pattern.compile("(?s)(?:(?i:late)_)?(anon)_(\\p{Alnum}+)" + CANVAS_FILE);

  /**
   * The task's title and the user's name may both hold underscores, so {@link Blackboard} parts
   * them.
   */
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?s)(.+?_.+?)_[\\p{L} ]+_\\d{4}(?:-\\d\\d){5}(?:_(.+)|\\.txt|(\\.\\w+)|)");

  static Optional<PlatformName> of(String name) {
    Matcher moodle = MOODLE.matcher(name);
    if (moodle.matches()) {
      String id = Objects.toString(moodle.group(2), "");
      return named(
          moodle.group(1),
          id,
          id.isEmpty() ? Owner.Naming.MOODLE_GROUP : Owner.Naming.MOODLE,
          moodle.group(3));
    }
    Matcher blackboard = BLACKBOARD.matcher(name);
    if (blackboard.matches()) {
      String file =
          blackboard.group(3) == null
              ? Objects.toString(blackboard.group(2), "")
              : "attempt" + blackboard.group(3);
      return named(blackboard.group(1), "", Owner.Naming.BLACKBOARD, file);
    }
    Matcher anonymous = CANVAS_ANONYMOUS.matcher(name);
    if (anonymous.matches()) {
      return named(
          "Anonymous " + anonymous.group(2),
          anonymous.group(2),
          Owner.Naming.CANVAS_ANONYMOUS,
          fileIn(anonymous));
    }
    Matcher canvas = (CANVAS_QUIZ.matcher(name).matches() ? CANVAS_QUIZ : CANVAS).matcher(name);
    return canvas.matches()
        ? named(
            StringUtils.defaultIfEmpty(canvas.group(1), "Student " + canvas.group(2)),
            canvas.group(2),
            Owner.Naming.CANVAS,
            fileIn(canvas))
        : Optional.empty();
  }

  private static String fileIn(Matcher canvas) {
    return Objects.requireNonNullElse(canvas.group(3), canvas.group(4));
  }

  private static Optional<PlatformName> named(
      String name, String id, Owner.Naming naming, String file) {
    return Optional.of(new PlatformName(new Owner(name, id, naming), file));
  }
}
