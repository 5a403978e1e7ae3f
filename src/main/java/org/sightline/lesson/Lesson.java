package org.sightline.lesson;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.sightline.format.BadInput;
import org.sightline.format.ScenarioFiles;
import org.sightline.world.Scenario;

/**
 * One bundled scenario. Nothing is read until it is asked for.
 *
 * @param folder its topic's folder, such as "01-search"
 * @param file its name in that folder, such as "01-first-search.json"
 */
public record Lesson(ClassLoader source, String folder, String file) {
  public Scenario read() throws BadInput {
    String name = Lessons.ROOT + "/" + folder + "/" + file;
    URL address = source.getResource(name);
    if (address == null) {
      throw new BadInput(name, "this lesson is missing from the program");
    }
    try {
      URLConnection connection = address.openConnection();
      connection.setUseCaches(false);
      try (InputStream content = connection.getInputStream()) {
        return ScenarioFiles.read(name, content);
      }
    } catch (IOException e) {
      throw new BadInput(name, "cannot be read: " + e.getMessage());
    }
  }

  /** Reads its title. One that has none, or is unreadable, goes by its file's name. */
  public String title() {
    try {
      String title = read().title();
      return title.isBlank() ? inWords(stem()) : title;
    } catch (BadInput toldWhenOpened) {
      return inWords(stem());
    }
  }

  /** What its folder is called in a menu: "02-path-following" is "Path following". */
  public String topic() {
    return inWords(unnumbered(folder));
  }

  /** Its file's name without the number and the extension, such as "first-search". */
  public String stem() {
    return unnumbered(FilenameUtils.removeExtension(file));
  }

  private static String unnumbered(String name) {
    return name.replaceFirst("^\\d+-", "");
  }

  private static String inWords(String name) {
    return StringUtils.capitalize(name.replace('-', ' '));
  }
}
