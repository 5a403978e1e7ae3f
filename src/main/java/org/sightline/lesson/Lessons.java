package org.sightline.lesson;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.format.ScenarioFiles;

/** Lists the scenarios on the class path as {@code scenarios/NN-topic/NN-name.json}. */
public final class Lessons {
  static final String ROOT = "scenarios";

  private Lessons() {}

  /** The program's own lessons, in the order of their numbers. */
  public static List<Lesson> bundled() {
    return in(Lessons.class.getClassLoader());
  }

  /** The lessons in a class loader's folder or jar. */
  public static List<Lesson> in(ClassLoader source) {
    URL root = source.getResource(ROOT);
    if (root == null) {
      return List.of();
    }
    try {
      if (root.openConnection() instanceof JarURLConnection entry) {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
          return under(jar.getPath(ROOT), source);
        }
      }
      return under(Path.of(root.toURI()), source);
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Cannot list the lessons in " + root, e);
    }
  }

  private static List<Lesson> under(Path root, ClassLoader source) throws IOException {
    try (Stream<Path> files = Files.walk(root, 2)) {
      return files
          .map(root::relativize)
          .filter(file -> file.getNameCount() == 2 && ScenarioFiles.isScenario(file))
          .map(file -> new Lesson(source, file.getName(0).toString(), file.getName(1).toString()))
          .sorted(Comparator.comparing(Lesson::folder).thenComparing(Lesson::file))
          .toList();
    }
  }
}
