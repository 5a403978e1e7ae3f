package org.sightline.course.marking.upload;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.process.source.SourceTree;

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

  private static final Pattern OF_TOOLS = Pattern.compile("(?s)\\.[^.].*|.*\\.(class|pyc|iml)");

  private Litter() {}

  /** Whether any part of a path, which has slashes, is litter. */
  public static boolean is(String path) {
    return Stream.of(StringUtils.split(path, '/'))
        .anyMatch(
            part ->
                OF_TOOLS.matcher(part).matches() || NAMES.contains(part.toLowerCase(Locale.ROOT)));
  }

  /** Leaves out litter, and any Python virtual environment, whatever its name. */
  static List<Entry> without(List<Entry> entries) {
    List<String> environments =
        entries.stream()
            .map(Entry::path)
            .filter(path -> path.endsWith("/pyvenv.cfg"))
            .map(SourceTree::folderOf)
            .toList();
    return entries.stream()
        .filter(
            entry -> !is(entry.path()) && environments.stream().noneMatch(entry.path()::startsWith))
        .toList();
  }
}
