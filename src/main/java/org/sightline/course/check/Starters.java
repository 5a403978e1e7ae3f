package org.sightline.course.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** Commented files for a student to fill in, which already run. */
public final class Starters {
  private Starters() {}

  public static String of(Language language) {
    return of(language, false);
  }

  public static String of(Language language, boolean behaviour) {
    try {
      return IOUtils.resourceToString(
          "/org/sightline/course/check/" + language.usualFileName(behaviour) + ".txt", UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
