package org.sightline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** Runs the first Java example of a page of the manual, and returns what it prints. */
  private List<String> printedBy(String page) throws IOException {
    Matcher example =
        Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(Path.of(page)));
    assertThat(example.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
    ProcessBuilder java = Jvm.running(Main.class, map().toString());
    // Given a source file in place of a class, java compiles it first.
    java.command().set(java.command().indexOf(Main.class.getName()), source.toString());
    try (var said = java.start().inputReader()) {
      return said.lines().toList();
    }
  }

  @Test
  void theReadmesExampleCompilesAndRuns() throws IOException {
    // No corner of the wall may be cut, so it is five straight moves.
    assertThat(printedBy("README.md")).containsExactly("5.0", "t1 planned", "t1 arrived");
  }

  /** Between the points, each slanting leg is the long side of a triangle of 40 by 30 px. */
  @Test
  void theExampleOfBigMapsPrintsWhatItsCommentsSay() throws IOException {
    assertThat(printedBy("docs/big-maps.md"))
        .containsExactly("4.0", "true", "132.0", "false (4, 0)", "[mill, ford, keep] 7.0");
  }

  @Test
  void aMapInMemoryIsSearchedAsItsFileIs() throws IOException {
    List<String> rows = List.of("....", ".##.", "....");
    for (Sightline level :
        List.of(
            Sightline.load(map()),
            Sightline.of(rows.toArray(String[]::new)),
            Sightline.of(4, 3, (x, y) -> rows.get(y).charAt(x) == '#' ? 0 : 1))) {
      for (Search search :
          List.of(Search.ASTAR.withLandmarks(2), Search.by("hpa").withCluster(2))) {
        assertThat(level.search(new Cell(0, 1), new Cell(3, 1), search).cost()).isEqualTo(5);
      }
    }
  }

  @Test
  void aFilesEstimatesDoNotMisleadASearchForAnotherGoal() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("graph.json"),
            """
            {"format": 2, "graph": {"start": "S", "goals": ["S"],
              "nodes": [{"id": "S"}, {"id": "A", "h": 3}, {"id": "B"}],
              "edges": [{"from": "S", "to": "A", "cost": 3}, {"from": "A", "to": "B", "cost": 1},
                        {"from": "S", "to": "B", "cost": 5}]}}
            """);
    assertThat(Sightline.load(file).search("S", "B", Search.ASTAR).cost()).isEqualTo(4);
  }

  @Test
  void mistakesInWhatIsBuiltAreNamed() {
    Sightline map = Sightline.of("..#");
    Sightline graph = Sightline.of(GraphBuilder.directed().edge("a", "b", 1));
    Cell corner = new Cell(0, 0);
    Map<String, Runnable> mistakes = new LinkedHashMap<>();
    mistakes.put("row 2 has 1 tile, but row 1 has 2", () -> Sightline.of("..", "."));
    mistakes.put("a side must be from 1 to 4096", () -> Sightline.of());
    mistakes.put("(0, 0) costs 10", () -> Sightline.of(1, 1, (x, y) -> 10));
    mistakes.put(
        "from \"a\" to \"b\" costs -1",
        () -> Sightline.of(GraphBuilder.directed().edge("a", "b", -1)));
    mistakes.put("must be 4 or 8", () -> Search.ASTAR.withMoves(6));
    mistakes.put("did you mean \"landmarks\"", () -> Search.ASTAR.withHeuristic("landmark"));
    mistakes.put("so call route", () -> map.search(corner, corner, Search.by("polyanya")));
    mistakes.put(
        "(3, 0) is off the map",
        () -> map.search(corner, new Cell(3, 0), Search.ASTAR.orNearest()));
    mistakes.put("a map with no graph", () -> map.search("a", "b", Search.ASTAR));
    mistakes.put("a graph with no map", () -> graph.search(corner, corner));
    mistakes.put("no node has the id \"c\"", () -> graph.search("a", "c", Search.ASTAR));
    mistakes.put("hpa needs a grid", () -> graph.search("a", "b", Search.by("hpa")));
    mistakes.put("\"a\" has no position", () -> graph.search("b", "a", Search.ASTAR.orNearest()));
    mistakes.forEach(
        (words, mistake) ->
            assertThatThrownBy(mistake::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(words));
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
