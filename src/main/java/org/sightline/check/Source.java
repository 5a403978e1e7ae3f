package org.sightline.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.sightline.files.TextFile;
import org.sightline.format.BadInput;
import org.sightline.lesson.Lesson;

/** A student's file as text, and what messages call it. */
public record Source(String name, String text) {
  private static final int MOST_CHARACTERS = 200_000;

  public static boolean isOne(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
  }

  /**
   * Bytes that are not text are kept as a mark, since an accent in a comment should cost no one
   * their verdict.
   */
  public static Source read(Path file) throws BadInput {
    if (!isOne(file)) {
      throw new BadInput(file.toString(), "a pathfinder's name must end in .java");
    }
    String text = TextFile.unchecked(file).text();
    if (text.length() > MOST_CHARACTERS) {
      throw new BadInput(
          file.toString(),
          "the file is too large: the limit for a pathfinder is "
              + MOST_CHARACTERS
              + " characters");
    }
    return new Source(String.valueOf(file.getFileName()), text);
  }

  /** A commented file for a student to fill in. */
  public static String starter() {
    return bundled("/org/sightline/check/Starter.java.txt");
  }

  /** The faulty pathfinder of a lesson in the bug museum. */
  public static Optional<Source> ofExhibit(Lesson lesson) {
    return lesson.exhibit().map(text -> new Source("Exhibit.java", text));
  }

  private static String bundled(String path) {
    try {
      return IOUtils.resourceToString(path, StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public List<String> lines() {
    return text.replace("\t", "    ").lines().toList();
  }
}
