package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.sightline.algorithm.search.query.Comparison;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Diagram;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Edits;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.SideBySide;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.PlanSize;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/** The searches that run side by side: their table, their chart, and where they first differ. */
public final class ComparePanel implements Panel {
  private static final double CHART_HEIGHT = 200;

  private final Edits edits;
  private final Debugger debugger;
  private final Playback playback;

  public ComparePanel(Session session) {
    edits = session.edits();
    debugger = session.debugger();
    playback = session.playback();
  }

  @Override
  public Name name() {
    return new Name("compare", "Compare");
  }

  /** On a graph there is no room for both this and the history of a node that has been clicked. */
  @Override
  public Need need(Scenario scenario) {
    if (!scenario.compare() || SideBySide.isOfBehaviours(scenario)) {
      return Need.NONE;
    }
    return scenario.searchesGraph()
        ? Need.USUAL.onlyIf(edits.selection().place().get() == null)
        : Need.MAIN;
  }

  @Override
  public boolean comesToFront() {
    return true;
  }

  @Override
  public List<Block> blocks() {
    // The moment shown may lag behind the edit that brought this tab back.
    if (SideBySide.isOfBehaviours(debugger.moment().scenario())) {
      return List.of();
    }
    Block buttons =
        Block.controls(
            Control.button("first-difference", "First difference", this::goToFirstDifference)
                .enabledIf(canDiffer()),
            new Control.Menu("add-search", "Add", canAdd() ? additions() : List.of()),
            Control.button("stop-comparing", "Stop comparing", this::stop));
    if (searches().isEmpty()) {
      return List.of(
          buttons, Block.text("Play or step into the searches to compare them.", Tone.MUTED));
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(buttons);
    blocks.add(debugger.moment().scenario().plansOffGrid() ? tableOfGraphs() : tableOfSearches());
    BeforehandTable.of(debugger.moment().panes()).ifPresent(blocks::add);
    blocks.add(
        new Diagram("compare-chart", "The size of each open list", CHART_HEIGHT, this::chart));
    return blocks;
  }

  private boolean canAdd() {
    int count = debugger.moment().scenario().compared().size();
    return count > 0 && count < Scenario.MOST_COMPARED;
  }

  private void stop() {
    edits.apply("stop comparing", ComparedSearches.stopped(edits.scenario()));
  }

  private boolean canDiffer() {
    return debugger.moment().search() != null && searches().size() > 1;
  }

  private void goToFirstDifference() {
    playback.pause();
    SearchMoment own = debugger.moment().search();
    OptionalInt first = Comparison.firstDifference(List.copyOf(searches().values()));
    if (own == null || first.isEmpty()) {
      edits.say("These searches expand the same " + noun() + "s in the same order.");
      return;
    }
    int expansion = first.getAsInt();
    debugger.go(own.positionOf(own.search().stepOfExpansion(expansion)));
    List<String> choices = new ArrayList<>();
    searches()
        .forEach(
            (tank, search) ->
                choices.add(
                    idOf(tank) + " expands " + search.placeAt(search.stepOfExpansion(expansion))));
    edits.say(
        "For " + noun() + " number " + (expansion + 1) + ", " + String.join(", ", choices) + ".");
  }

  private Table tableOfSearches() {
    List<Table.Row> rows = new ArrayList<>();
    searches().forEach((tank, search) -> rows.add(Table.Row.of(row(idOf(tank), search))));
    // The longer word would leave no room for the searches' names.
    return table(
        Comparison.HEADINGS.stream()
            .map(heading -> heading.replace("comparisons", "pairs compared"))
            .toList(),
        rows);
  }

  private static Table table(List<String> headings, List<Table.Row> rows) {
    return new Table("compare-table", "The searches", Table.figures(headings), rows, false);
  }

  private static List<String> row(String name, SearchTrace search) {
    List<String> row = new ArrayList<>(Comparison.row(name, search.result(), search.baseline()));
    if (search instanceof StudentSearch own && own.leavesOutGoal()) {
      row.set(Comparison.EXPANDED, search.result().expanded() + " + goal");
    }
    return row;
  }

  private List<Mark> chart(Box frame) {
    Map<Integer, SearchTrace> searches = searches();
    SearchMoment own = debugger.moment().search();
    return searches.isEmpty()
        ? List.of()
        : OpenListChart.of(searches, own == null ? 0 : own.search().expandedBy(own.step()), frame);
  }

  /** Returns the searches that could be added to this comparison. */
  private List<Control.Choice> additions() {
    Scenario scenario = debugger.moment().scenario();
    boolean onGrid =
        !scenario.searchesGraph()
            && scenario.compared().stream()
                .limit(1)
                .allMatch(
                    tank ->
                        ((Pathfind) scenario.tanks().get(tank).behaviour()).over() == Over.GRID);
    List<Control.Choice> choices = new ArrayList<>();
    for (Algorithm algorithm : Algorithm.values()) {
      boolean fits =
          algorithm == Algorithm.POLYANYA
              ? !scenario.searchesGraph()
              : onGrid || algorithm.searchesAnyGraph();
      if (fits) {
        choices.add(
            addition(Settings.spelling(algorithm), now -> ComparedSearches.with(now, algorithm)));
      }
    }
    choices.add(addition("astar with landmarks", ComparedSearches::withLandmarks));
    for (Over over : Over.values()) {
      if (!scenario.searchesGraph()
          && !(over == Over.GRID && onGrid)
          && !(over == Over.WAYPOINTS && scenario.graph() == null)) {
        choices.add(
            addition("over " + Settings.spelling(over), now -> ComparedSearches.with(now, over)));
      }
    }
    return choices;
  }

  private Control.Choice addition(String label, UnaryOperator<Scenario> add) {
    return new Control.Choice(
        label, () -> edits.apply("add a search", add.apply(edits.scenario())));
  }

  /**
   * Costs in cells and in pixels cannot be compared, so this table has lengths and the sizes of the
   * graphs.
   */
  private Table tableOfGraphs() {
    List<Table.Row> rows = new ArrayList<>();
    for (Moment pane : debugger.moment().panes()) {
      SearchMoment search = pane.search();
      PlanSize size = pane.acting(Chaser.class).flatMap(Chaser::planSize).orElse(null);
      if (search != null && size != null) {
        String length =
            Double.isFinite(size.length()) ? "" + Math.round(size.length()) : "no route";
        rows.add(
            Table.Row.of(
                List.of(
                    pane.lane(),
                    length,
                    "" + search.search().result().expanded(),
                    "" + size.nodes(),
                    "" + size.edges())));
      }
    }
    return table(List.of("search", "length px", "expanded", "graph nodes", "graph edges"), rows);
  }

  private String noun() {
    return debugger.moment().scenario().searchesGraph()
            || debugger.moment().scenario().plansOffGrid()
        ? "node"
        : "cell";
  }

  private String idOf(int lane) {
    Scenario scenario = debugger.moment().scenario();
    return scenario.searchesGraph()
        ? scenario.searches().get(lane).id()
        : scenario.tanks().get(lane).id();
  }

  private Map<Integer, SearchTrace> searches() {
    Map<Integer, SearchTrace> searches = new LinkedHashMap<>();
    List<Moment> panes = debugger.moment().panes();
    for (int pane = 0; pane < panes.size(); pane++) {
      SearchMoment search = panes.get(pane).search();
      if (search != null) {
        searches.put(debugger.moment().scenario().compared().get(pane), search.search());
      }
    }
    return searches;
  }
}
