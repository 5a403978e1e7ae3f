package org.sightline.course.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.sightline.files.FileFault;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.format.BadInput;

/** Lists a course: the program's {@code scenarios/NN-topic/NN-name.json}, or a teacher's folder. */
public final class Lessons {
  public static final int MOST = 300;

  private static final String ROOT = "scenarios";
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Comparator<Lesson> IN_ORDER =
      Comparator.comparing((Lesson lesson) -> sortKey(lesson.folder()))
          .thenComparing(lesson -> sortKey(lesson.file()));

  private Lessons() {}

  /** The program's own lessons, in the order of their numbers. */
  public static List<Lesson> bundled() {
    return Bundled.ALL;
  }

  /** Holds the list, so that it is made only when it is first needed. */
  private static final class Bundled {
    static final List<Lesson> ALL = in(Lessons.class.getClassLoader());
  }

  /** The lessons in a class loader's folder or jar. */
  public static List<Lesson> in(ClassLoader source) {
    URL root = source.getResource(ROOT);
    if (root == null) {
      return List.of();
    }
    try {
      if (root.openConnection() instanceof JarURLConnection entry) {
        return inJar(entry.getJarFileURL().toURI());
      }
      return inTopics(Path.of(root.toURI()), true).toList();
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Cannot list the lessons in " + root, e);
    }
  }

  private static List<Lesson> inJar(URI address) throws IOException {
    try (ZipFile jar = new ZipFile(Path.of(address).toFile())) {
      List<Lesson> lessons = new ArrayList<>();
      for (String name : jar.stream().map(ZipEntry::getName).toList()) {
        String[] parts = name.split("/", 0);
        if (parts.length == 3
            && parts[0].equals(ROOT)
            && ScenarioFiles.isScenario(Path.of(parts[2]))) {
          String escaped = URLEncoder.encode(String.join("/", parts), UTF_8).replace("+", "%20");
          lessons.add(
              new Lesson(URI.create("jar:" + address + "!/" + escaped), parts[1], parts[2], true));
        }
      }
      return lessons.stream().sorted(IN_ORDER).toList();
    }
  }

  /** The scenarios in a folder, then those in each folder inside it. */
  public static List<Lesson> in(Path folder) throws BadInput {
    try {
      Path whole = folder.toAbsolutePath().normalize();
      List<Lesson> lessons = Stream.concat(inTopic(whole, false), inTopics(whole, false)).toList();
      if (lessons.size() > MOST) {
        throw new BadInput(
            folder.toString(),
            "it holds " + lessons.size() + " .json files, and the limit for a course is " + MOST);
      }
      return lessons;
    } catch (IOException e) {
      throw FileFault.cannotBe("read", folder.toString(), e);
    }
  }

  private static Stream<Lesson> inTopics(Path root, boolean bundled) throws IOException {
    List<Lesson> lessons = new ArrayList<>();
    for (Path topic : entries(root)) {
      if (Files.isDirectory(topic) && Files.isReadable(topic)) {
        inTopic(topic, bundled).forEach(lessons::add);
      }
    }
    return lessons.stream().sorted(IN_ORDER);
  }

  private static Stream<Lesson> inTopic(Path topic, boolean bundled) throws IOException {
    String folder = Objects.toString(topic.getFileName(), "");
    return entries(topic).stream()
        .filter(file -> ScenarioFiles.isScenario(file) && Files.isRegularFile(file))
        .map(file -> new Lesson(file.toUri(), folder, file.getFileName().toString(), bundled))
        .sorted(IN_ORDER);
  }

  /** Lists a folder without hidden files, such as the "._name.json" that a Mac leaves. */
  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> !entry.getFileName().toString().startsWith(".")).toList();
    }
  }

  /** Pads the numbers in a name, so that "2-b" comes before "10-a". */
  private static String sortKey(String name) {
    return NUMBER
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(digits -> StringUtils.leftPad(digits.group(), 9, '0'));
  }
}
