package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.recording.SearchTable;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;

/** The search as the table that students fill in by hand. A click on a row goes to its step. */
public record HandTablePanel(Session session) implements Panel {
  /** A graph with more nodes is not one that students search by hand. */
  public static final int MOST_NODES = 100;

  private static final int MOST_ROWS = 40;

  /** Past this many expansions a row costs too much to work out at every step. */
  private static final int MOST_EXPANSIONS = 2000;

  /**
   * Whether this table takes the open list's place: for a small graph, and beside a search tree.
   */
  static boolean suits(Scenario scenario) {
    DrawnGraph graph = scenario.graph();
    if (graph != null && scenario.searchesGraph()) {
      return graph.nodes().size() <= MOST_NODES;
    }
    return scenario.searchTree()
        && scenario.compared().isEmpty()
        && scenario.tanks().stream()
            .noneMatch(
                tank ->
                    tank.behaviour() instanceof Pathfind options
                        && options.algorithm() == Algorithm.POLYANYA);
  }

  @Override
  public Name name() {
    return new Name("table", "Table");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.USUAL.onlyIf(suits(scenario));
  }

  @Override
  public List<Block> blocks() {
    SearchMoment search = session.debugger().moment().searchOfNodes();
    if (search == null || search.recorded().isEmpty()) {
      return List.of(note("Step into a search, and its table fills in here."));
    }
    SearchTable table = new SearchTable(search.recorded().orElseThrow());
    int count = table.rowsBy(search.step());
    if (count > MOST_EXPANSIONS) {
      return List.of(
          note("The table ends at " + Narration.count(MOST_EXPANSIONS, "expansion") + "."));
    }
    List<Table.Column> columns = new ArrayList<>();
    for (String heading : table.headings()) {
      columns.add(
          new Table.Column(
              heading,
              columns.size() < table.firstListColumn() ? Table.Holds.NAMES : Table.Holds.LISTS));
    }
    List<Table.Row> rows =
        IntStream.range(Math.max(0, count - MOST_ROWS), count)
            .mapToObj(number -> row(search, table.row(number, search.step()), number == count - 1))
            .toList();
    return List.of(
        note(count > MOST_ROWS ? "These are the last " + MOST_ROWS + " rows." : ""),
        new Table("hand-table", "The search, step by step", columns, rows, false));
  }

  private Table.Row row(SearchMoment search, SearchTable.Row row, boolean latest) {
    return new Table.Row(
        row::cells,
        row.place(),
        latest,
        () -> session.playback().pauseAt(search.positionOf(row.step())));
  }

  private static Block note(String text) {
    return Block.text(text, Tone.MUTED).withId("table-note");
  }
}
