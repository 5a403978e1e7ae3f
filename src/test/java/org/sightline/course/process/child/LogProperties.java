package org.sightline.course.process.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.algorithm.search.variables.Thing;
import org.sightline.algorithm.search.variables.Values;
import org.sightline.algorithm.search.variables.WatchedLines;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.CellGrid;

/**
 * What {@link LogWriter} writes, {@link LineLog} reads back at any step. Java's own toString is the
 * reference.
 */
class LogProperties {
  @Property(tries = 60, seed = "1")
  void everyStepIsReadBackInAnyOrder(@ForAll long seed) {
    Random random = new Random(seed);
    List<Integer> list = new ArrayList<>();
    Queue<Integer> heap = new PriorityQueue<>();
    Map<Integer, Integer> map = new HashMap<>();
    List<Object> all = List.of(list, heap, map);
    LogWriter writer = new LogWriter(1_000_000);
    writer.variable(0, "all", all);
    writer.describeNewObjects();
    List<String> expected = new ArrayList<>();
    for (int step = 0; step < 80; step++) {
      int n = random.nextInt(40);
      switch (random.nextInt(8)) {
        case 0 -> list.add(n % (list.size() + 1), n % 3);
        case 1 -> list.remove((Integer) (n % 3));
        case 2 -> Collections.reverse(list);
        case 3 -> heap.poll();
        case 4 -> map.remove(n);
        case 5 -> heap.addAll(List.of(n, n / 2));
        default -> map.put(n, step % 4);
      }
      all.forEach(writer::describeChanges);
      writer.add("L ' 1 PLAIN 0");
      expected.add(all.toString().replace("=", ": "));
    }
    LineLog log = LineLog.of(writer.text());
    random
        .ints(120, 0, expected.size())
        .forEach(
            step -> {
              log.goTo(step);
              Thing read = (Thing) log.globals().get("all").orElseThrow();
              assertThat(read.values().stream().map(Values::full).toList())
                  .hasToString(expected.get(step));
            });
  }

  @Property(tries = 300, seed = "1")
  void aGarbledLogIsReadAsFarAsItMakesSense(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> words =
        new ArrayList<>(
            List.of(
                "F 1 0 f V 1 a #2 N 2 LIST 'list 1 (0,0 L ' 3 CALL 1 S 2 1 0 1 (1,0 L ' 4 PLAIN 1"
                    .split(" ")));
    int firstStep = words.indexOf("S");
    words.set(
        firstStep + random.nextInt(words.size() - firstStep),
        List.of("-1", "9", "#", "(", "x", "F", "N", "2").get(random.nextInt(8)));
    WatchedLines lines =
        new WatchedLines(
            String.join(" ", words), Axes.USUAL, new CellGrid(Scenario.DEFAULTS), new Cell(0, 0));
    assertThat(lines.onMap(0).layers()).containsEntry("a", List.of(new Cell(0, 0)));
    assertThat(lines.words(lines.size() - 1, "")).isNotEmpty();
  }
}
