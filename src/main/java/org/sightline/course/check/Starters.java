package org.sightline.course.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Commented files for a student to fill in, which already run. */
public final class Starters {
  private Starters() {}

  public static String of(Language language) {
    return of(language, false);
  }

  public static String of(Language language, boolean behaviour) {
    String name = "/org/sightline/course/check/" + language.usualFileName(behaviour) + ".txt";
    return Uncheck.get(() -> IOUtils.resourceToString(name, UTF_8));
  }
}
