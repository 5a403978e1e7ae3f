package org.sightline.marking.upload;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What systems and tools leave among a student's files. */
public final class Litter {
  private static final Set<String> NAMES =
      Set.of(
          "__macosx",
          "__pycache__",
          "thumbs.db",
          "desktop.ini",
          "site-packages",
          "node_modules",
          "venv");

  private Litter() {}

  /** Takes a path with slashes. */
  public static boolean is(String path) {
    return Stream.of(StringUtils.split(path, '/'))
        .anyMatch(
            part -> part.matches("\\.[^.].*") || NAMES.contains(part.toLowerCase(Locale.ROOT)));
  }
}
