package org.sightline.course.process.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompanionsTest {
  private static final String FINDS = "def find_path(grid, start, goal): pass\n";

  @Test
  void pythonTakesWhatItImportsAndWhatThatImports() {
    Map<String, String> files =
        Map.of(
            "a/main.py",
            "import heapq, tools as t\nfrom lib import (\n  heap)\n" + FINDS,
            "a/tools.py",
            "def f():\n  from far import h",
            "a/far.py",
            "",
            "a/lib/__init__.py",
            "",
            "a/lib/heap.py",
            "from . import node\nfrom ..top import x",
            "a/lib/node.py",
            "",
            "a/top.py",
            "",
            "a/unused.py",
            "",
            "b/tools.py",
            "");
    Companions companions = new Companions(SourceTree.of(files, Map.of()));
    assertThat(companions.sourceOf("a/main.py").companions())
        .containsOnlyKeys(
            "tools.py", "far.py", "lib/__init__.py", "lib/heap.py", "lib/node.py", "top.py");
    assertThat(companions.pathfindersAmong(List.copyOf(files.keySet())))
        .containsExactlyInAnyOrder("a/main.py", "a/unused.py", "b/tools.py");
  }

  @Test
  void javaTakesTheTypesThatItNamesFromItsFolderAndItsImports() {
    Companions companions =
        new Companions(
            SourceTree.of(
                Map.of(
                    "src/ai/Mine.java",
                    "package ai; import util.Heap; class Mine implements Pathfinder { Heap h; Entry"
                        + " e; /* Old */ String s = \"Old\"; }",
                    "src/ai/Things.java",
                    "package ai; record Entry(int f) {}",
                    "src/ai/Old.java",
                    "package ai; class Old {}",
                    "src/util/Heap.java",
                    "package util; public class Heap {}"),
                Map.of()));
    assertThat(companions.sourceOf("src/ai/Mine.java").companions())
        .containsOnlyKeys("Things.java", "../util/Heap.java");
  }

  @Test
  void inAFolderOfAWholeClassNoOneBorrowsFromAnother() {
    Map<String, String> files =
        Map.of(
            "ann.java",
            "class Mine implements Pathfinder { Node n; } class Node {}",
            "bo.java",
            "class Mine implements Pathfinder { Node n; }",
            "cy.java",
            "class Mine { class Node {} }");
    Companions companions = new Companions(SourceTree.of(files, Map.of()));
    assertThat(companions.sourceOf("bo.java").companions()).isEmpty();
    assertThat(companions.pathfindersAmong(List.copyOf(files.keySet()))).hasSize(3);
  }

  @Test
  void filesThatOnlyUseEachOtherAreStillChecked() {
    assertThat(
            new Companions(SourceTree.of(Map.of("a.py", "import b", "b.py", "import a"), Map.of()))
                .pathfindersAmong(List.of("a.py", "b.py")))
        .hasSize(2);
  }
}
