package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.RecordedSide;
import org.sightline.api.Cell;
import org.sightline.world.Direction;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/** Holds what is read from a recording against a textbook A* that writes everything down. */
class JournalProperties {
  private record Known(double g, Cell parent, boolean closed) {}

  private record Written(String code, Cell cell, Map<Cell, Known> known) {}

  private static final class Textbook {
    final List<Written> steps = new ArrayList<>();
    private final Map<Cell, Known> known = new HashMap<>();
    private final GridQuery query;

    Textbook(GridQuery query) {
      this.query = query;
      Set<Cell> open = new HashSet<>(Set.of(query.start()));
      known.put(query.start(), new Known(0, null, false));
      write("open the start", query.start());
      while (!open.isEmpty()) {
        Cell cell = open.stream().min(bestFirst()).orElseThrow();
        open.remove(cell);
        known.put(cell, new Known(known.get(cell).g(), known.get(cell).parent(), true));
        write("expand", cell);
        write("if it is the goal", cell);
        if (cell.equals(query.goal())) {
          for (Cell back = cell; back != null; back = known.get(back).parent()) {
            write("follow", back);
          }
          return;
        }
        for (int move = 0; move < query.options().moves(); move++) {
          Cell next = Direction.of(move).from(cell);
          double g = known.get(cell).g() + query.cost(cell, next);
          Known old = known.get(next);
          if (Double.isInfinite(g)) {
            write("if a wall", next);
          } else if (old != null && old.closed()) {
            write("if closed", next);
          } else if (old == null || g < old.g() - 1e-9) {
            open.add(next);
            known.put(next, new Known(g, cell, false));
            write(old == null ? "if new" : "if cheaper", next);
          } else {
            write("else leave it", next);
          }
        }
      }
      write("follow", query.goal());
    }

    private Comparator<Cell> bestFirst() {
      return Comparator.<Cell>comparingLong(
              cell -> Math.round(1e6 * (known.get(cell).g() + query.options().weight() * h(cell))))
          .thenComparingDouble(this::h)
          .thenComparingInt(Cell::y)
          .thenComparingInt(Cell::x);
    }

    private double h(Cell cell) {
      int dx = Math.abs(cell.x() - query.goal().x());
      int dy = Math.abs(cell.y() - query.goal().y());
      return query.options().moves() == 4
          ? dx + dy
          : Math.abs(dx - dy) + Math.sqrt(2) * Math.min(dx, dy);
    }

    private void write(String code, Cell cell) {
      steps.add(new Written(code, cell, Map.copyOf(known)));
    }
  }

  @Provide
  Arbitrary<GridQuery> queries() {
    return Combinators.combine(Queries.upTo(9, 7), Arbitraries.of(0, 1, 3))
        .as((query, weight) -> Queries.with(query, query.options().withWeight(weight)));
  }

  /** With a weight of 3, a closed cell is often cheaper by a later way, and must stay as it was. */
  @Property(seed = "1", tries = 60)
  void everyStepOfAStarReadsAsTheTextbooksRanIt(@ForAll("queries") GridQuery query) {
    List<Written> expected = new Textbook(query).steps;
    RecordedSearch search = new Searcher().record(query);
    assertThat(search.size()).isEqualTo(expected.size());
    for (int step = 0; step < search.size(); step++) {
      assertThat(search.lineAt(step).code()).startsWith(expected.get(step).code());
      assertThat(search.cellAt(step)).isEqualTo(expected.get(step).cell());
      assertKnows(search, step, expected.get(step).known());
    }
  }

  private static void assertKnows(RecordedSearch search, int step, Map<Cell, Known> expected) {
    RecordedSide.States states = search.sideAt(step).statesAt(step);
    for (int y = 0; y < search.onGrid().grid().height(); y++) {
      for (int x = 0; x < search.onGrid().grid().width(); x++) {
        Known known = expected.get(new Cell(x, y));
        NodeRecord read = search.recordAt(new Cell(x, y), step).orElse(null);
        if (known == null) {
          assertThat(read).isNull();
          assertThat(states.at(search.onGrid().grid().index(x, y)))
              .isEqualTo(RecordedSide.State.UNSEEN);
        } else {
          assertThat(read.g()).isCloseTo(known.g(), within(1e-6));
          assertThat(read.parent()).isEqualTo(known.parent());
          assertThat(states.at(search.onGrid().grid().index(x, y)))
              .isEqualTo(known.closed() ? RecordedSide.State.CLOSED : RecordedSide.State.OPEN);
        }
      }
    }
  }

  /** The marks that tell one search's cells from the last's run out after about a thousand. */
  @Example
  void oneSearcherAnswersThousandsOfSearches() {
    Random random = new Random(2);
    Scenario map = Maps.noise(random, 8, 6, 0.3);
    CellGrid grid = new CellGrid(map);
    Searcher searcher = new Searcher();
    for (int search = 0; search < 2200; search++) {
      Cell start = Maps.openCell(random, map);
      Cell goal = Maps.openCell(random, map);
      assertThat(searcher.search(grid, start, goal, Pathfind.DEFAULTS).cost())
          .isCloseTo(Oracles.cheapest(map.tiles(), start, goal, 8), within(1e-9));
    }
  }
}
