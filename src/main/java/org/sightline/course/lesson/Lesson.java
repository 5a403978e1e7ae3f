package org.sightline.course.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.sightline.files.Imported;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.recording.LogReader;
import org.sightline.world.recording.Recording;

/**
 * One scenario of a course. Nothing is read until it is asked for.
 *
 * @param folder the folder of the lesson's topic, such as "01-search"
 * @param file the lesson's name in that folder, such as "01-first-search.json"
 * @param bundled whether the lesson is part of the program, and not a teacher's file
 */
public record Lesson(URI address, String folder, String file, boolean bundled) {

  /** Returns the lesson's file. A bundled lesson has none. */
  public Optional<Path> path() {
    return bundled ? Optional.empty() : Optional.of(Path.of(address));
  }

  public Scenario read() throws BadInput {
    if (!bundled) {
      if (ScenarioFiles.open(Path.of(address)) instanceof Imported whole) {
        return whole.scenario();
      }
      throw new BadInput(file, "this is a Tiled map and not a lesson; open it with File › Open");
    }
    try {
      URLConnection connection = address.toURL().openConnection();
      connection.setUseCaches(false);
      try (InputStream content = connection.getInputStream()) {
        return withRecording(ScenarioFiles.read(file, content));
      }
    } catch (IOException e) {
      throw new BadInput(file, "cannot be read: " + e.getMessage());
    }
  }

  /** A bundled lesson's recording has the lesson's own name. */
  private Scenario withRecording(Scenario scenario) throws BadInput {
    Recording recording = scenario.recording();
    return recording == null
        ? scenario
        : recording
            .withLines(LogReader.read(recording.file(), beside(".jsonl").orElseThrow()))
            .completing(scenario);
  }

  /** Reads the lesson's title. If there is none, or it cannot be read, the file's name serves. */
  public String title() {
    try {
      return titleOf(read());
    } catch (BadInput toldWhenOpened) {
      return titleOf(Scenario.DEFAULTS);
    }
  }

  public String titleOf(Scenario read) {
    return read.title().isBlank() ? inWords(stem()) : read.title();
  }

  /** Returns the folder's name for a menu: "05-path-following" is "Path following". */
  public String topic() {
    return nameOfFolder(folder);
  }

  public static String nameOfFolder(String folder) {
    return inWords(unnumbered(folder));
  }

  /** Returns the file's name without the number and the extension, such as "first-search". */
  public String stem() {
    return unnumbered(FilenameUtils.removeExtension(file));
  }

  private static String unnumbered(String name) {
    return name.replaceFirst("^\\d+[-_ .]+(?=.)", "");
  }

  private static String inWords(String name) {
    return StringUtils.capitalize(name.replace('-', ' '));
  }

  /** Returns the faulty pathfinder in Java, if this lesson of the bug museum has one. */
  public Optional<String> javaExhibit() {
    return beside(".java");
  }

  /** Returns the faulty pathfinder in Python, if this is a lesson of the bug museum. */
  public Optional<String> pythonExhibit() {
    return beside(".py");
  }

  /**
   * Reads a bundled lesson's file with another extension. Only such a lesson has an exhibit, since
   * a file beside a teacher's may be the solution.
   */
  private Optional<String> beside(String extension) {
    String name = "/scenarios/" + folder + "/" + FilenameUtils.removeExtension(file) + extension;
    return Optional.ofNullable(bundled ? Lesson.class.getResource(name) : null)
        .map(source -> Uncheck.get(() -> IOUtils.toString(source, UTF_8)));
  }
}
