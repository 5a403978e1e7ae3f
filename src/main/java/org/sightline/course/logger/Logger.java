package org.sightline.course.logger;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.sightline.files.AtomicFile;
import org.sightline.files.Replacing;
import org.sightline.world.format.BadInput;

/** A source file with no dependency, which a game in that language calls to write a recording. */
public enum Logger {
  PYTHON("Python", "sightline_log.py", "py python3 pygame"),
  CPP("C++", "sightline_log.hpp", "cpp cxx cc hpp"),
  JAVA("Java", "SightlineLog.java", "libgdx"),
  JAVASCRIPT("JavaScript", "sightline_log.js", "js node nodejs"),
  CSHARP("C#", "SightlineLog.cs", "csharp c-sharp cs unity monogame"),
  GDSCRIPT("GDScript", "sightline_log.gd", "gd godot");

  /** Every logger's first line begins like this, whatever marks a comment in its language. */
  private static final Pattern FIRST_WORDS = Pattern.compile("^\\W{1,4}Sightline logger for ");

  private final String language;
  private final String fileName;
  private final String otherNames;

  Logger(String language, String fileName, String otherNames) {
    this.language = language;
    this.fileName = fileName;
    this.otherNames = otherNames;
  }

  /** Finds a logger by its language or by a common name for it, such as "py", in any case. */
  public static Optional<Logger> named(String typed) {
    String name = typed.strip().toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(
            logger ->
                logger.language.equalsIgnoreCase(name)
                    || List.of(logger.otherNames.split(" ")).contains(name))
        .findFirst();
  }

  public String language() {
    return language;
  }

  /** Returns the name by which the logger's own usage comment imports it. */
  public String fileName() {
    return fileName;
  }

  public String text() {
    // Tools would take a resource that ends in .java for a part of Sightline.
    String resource = "/org/sightline/course/logger/" + fileName + (this == JAVA ? ".txt" : "");
    return Uncheck.get(() -> IOUtils.resourceToString(resource, UTF_8));
  }

  /** Writes the logger. An existing file is replaced only if it is empty or is a logger. */
  public void writeTo(Path file) throws BadInput {
    Replacing.requireOwn(
        file, text -> FIRST_WORDS.matcher(text).find(), "choose another name or folder");
    AtomicFile.write(file, text().getBytes(UTF_8));
  }
}
