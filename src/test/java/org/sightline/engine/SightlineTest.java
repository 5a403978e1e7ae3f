package org.sightline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.Jvm;
import org.sightline.Main;
import org.sightline.api.Cell;

class SightlineTest {
  @TempDir Path folder;

  private Path map() throws IOException {
    return Files.writeString(
        folder.resolve("level.json"),
        """
        {"format": 1, "tiles": ["....", ".##.", "...."], "players": [{"id": "p1", "at": [112, 48]}],
         "tanks": [{"id": "t1", "at": [16, 48], "behaviour": {"type": "pathfind"}}]}\
        """);
  }

  @Test
  void theReadmesExampleCompilesAndRuns() throws Exception {
    Matcher example =
        Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(Path.of("README.md")));
    assertThat(example.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
    ProcessBuilder java = Jvm.running(Main.class, map().toString());
    // Given a source file in place of a class, java compiles it first.
    java.command().set(java.command().indexOf(Main.class.getName()), source.toString());
    try (var said = java.start().inputReader()) {
      // No corner of the wall may be cut, so it is five straight moves.
      assertThat(said.lines()).containsExactly("5.0", "t1 planned", "t1 arrived");
    }
  }

  @Test
  void mistakesAreNamed() throws IOException {
    Sightline level = Sightline.load(map());
    assertThat(level.search(new Cell(0, 0), new Cell(3, 2), "BFS", 4).path()).hasSize(6);
    assertThat(level.run(0).poses()).containsEntry("t1", new Sightline.Pose(16, 48, 0));
    assertThatThrownBy(() -> level.search(new Cell(1, 1), new Cell(0, 0)))
        .hasMessage("(1, 1) is a wall");
    assertThatThrownBy(() -> level.search(new Cell(0, 0), new Cell(0, 0), "dijkstar", 8))
        .hasMessageContaining("did you mean \"dijkstra\"");
    assertThatThrownBy(() -> Sightline.load(folder.resolve("gone.json")))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("no such file");
  }
}
