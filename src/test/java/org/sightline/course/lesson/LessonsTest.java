package org.sightline.course.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonsTest {
  @TempDir Path folder;

  private static void fill(Path root) throws IOException {
    put(root, "02-path-following/01-no-title.json", "{\"format\": 1, \"tiles\": [\"...\"]}");
    put(root, "01-search/02-broken.json", "{");
    put(root, "01-search/01-a b.json", "{\"format\": 1, \"title\": \"One\", \"tiles\": [\"..\"]}");
    put(root, "01-search/README.md", "Not a lesson");
    put(root, "stray.json", "{}");
  }

  private static void put(Path root, String name, String text) throws IOException {
    Path file = root.resolve("scenarios/" + name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static URLClassLoader loader(Path path) throws IOException {
    return new URLClassLoader(new URL[] {path.toUri().toURL()}, null);
  }

  private static void check(Path path) throws Exception {
    try (URLClassLoader loader = loader(path)) {
      List<Lesson> lessons = Lessons.in(loader);
      assertThat(lessons)
          .extracting(lesson -> lesson.topic() + " / " + lesson.title())
          .containsExactly("Search / One", "Search / Broken", "Path following / No title");
      assertThat(lessons.get(0).read().tiles().width()).isEqualTo(2);
      assertThatThrownBy(lessons.get(1)::read).hasMessageContaining("02-broken.json");
    }
  }

  @Test
  void listsAFolder() throws Exception {
    fill(folder.resolve("my classes"));
    check(folder.resolve("my classes"));
  }

  @Test
  void listsAJar() throws Exception {
    Path jar = folder.resolve("my program.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      fill(zip.getPath("/"));
    }
    check(jar);
  }

  @Test
  void copesWithNone() throws IOException {
    try (URLClassLoader loader = loader(folder)) {
      assertThat(Lessons.in(loader)).isEmpty();
    }
  }
}
