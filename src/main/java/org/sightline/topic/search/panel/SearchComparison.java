package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.Comparison;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Edits;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.chase.Chaser;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.topic.search.OpenListChart;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/** The searches that run side by side: their table, their chart, and where they first differ. */
public final class SearchComparison {
  /** A search that can be added to them. */
  public record Addition(String label, Runnable add) {}

  private final Edits edits;
  private final Debugger debugger;
  private final Playback playback;

  public SearchComparison(Edits edits, Debugger debugger, Playback playback) {
    this.edits = edits;
    this.debugger = debugger;
    this.playback = playback;
  }

  public boolean canAdd() {
    int count = debugger.moment().scenario().compared().size();
    return count > 0 && count < Scenario.MOST_COMPARED;
  }

  public void add(Algorithm algorithm) {
    edits.apply("add a search", ComparedSearches.with(edits.scenario(), algorithm));
  }

  public void stop() {
    edits.apply("stop comparing", ComparedSearches.stopped(edits.scenario()));
  }

  public boolean canDiffer() {
    return debugger.moment().search() != null && searches().size() > 1;
  }

  public void goToFirstDifference() {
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

  /** The headings and a row for each search or, before they begin, one row that says so. */
  public List<List<String>> table() {
    Map<Integer, SearchTrace> searches = searches();
    if (!searches.isEmpty() && debugger.moment().scenario().plansOffGrid()) {
      return tableOfGraphs();
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        searches.isEmpty()
            ? List.of("Play or step into the searches to compare them.")
            : Comparison.HEADINGS);
    searches.forEach((tank, search) -> rows.add(row(idOf(tank), search)));
    return rows;
  }

  private static List<String> row(String name, SearchTrace search) {
    List<String> row = new ArrayList<>(Comparison.row(name, search.result(), search.baseline()));
    if (search instanceof StudentSearch own && own.leavesOutGoal()) {
      row.set(Comparison.HEADINGS.indexOf("expanded"), search.result().expanded() + " + goal");
    }
    return row;
  }

  public List<Mark> chart(Box frame) {
    Map<Integer, SearchTrace> searches = searches();
    SearchMoment own = debugger.moment().search();
    return searches.isEmpty()
        ? List.of()
        : OpenListChart.of(searches, own == null ? 0 : own.search().expandedBy(own.step()), frame);
  }

  /** Those that make sense here. */
  public List<Addition> additions() {
    Scenario scenario = debugger.moment().scenario();
    boolean onGrid =
        !scenario.searchesGraph()
            && scenario.compared().stream()
                .limit(1)
                .allMatch(
                    tank ->
                        ((Pathfind) scenario.tanks().get(tank).behaviour()).over() == Over.GRID);
    return Stream.concat(
            Stream.of(Algorithm.values())
                .filter(algorithm -> onGrid || !algorithm.needsGrid())
                .map(algorithm -> new Addition(Settings.spelling(algorithm), () -> add(algorithm))),
            Stream.of(Over.values())
                .filter(
                    over ->
                        !scenario.searchesGraph()
                            && !(over == Over.GRID && onGrid)
                            && !(over == Over.WAYPOINTS && scenario.graph() == null))
                .map(
                    over ->
                        new Addition(
                            "over " + Settings.spelling(over),
                            () ->
                                edits.apply(
                                    "add a search",
                                    ComparedSearches.with(edits.scenario(), over)))))
        .toList();
  }

  /**
   * Costs in cells and in pixels cannot be compared, so this has the lengths, and the sizes of the
   * graphs.
   */
  private List<List<String>> tableOfGraphs() {
    List<List<String>> rows =
        new ArrayList<>(
            List.of(List.of("search", "length px", "expanded", "graph nodes", "graph edges")));
    for (Moment pane : debugger.moment().panes()) {
      SearchMoment search = pane.search();
      if (search != null) {
        pane.frameRecord()
            .after()
            .tanks()
            .get(pane.watched())
            .controller()
            .chasing()
            .flatMap(Chaser::planSize)
            .ifPresent(
                size ->
                    rows.add(
                        List.of(
                            pane.lane(),
                            Double.isFinite(size.length())
                                ? "" + Math.round(size.length())
                                : "no route",
                            "" + search.search().result().expanded(),
                            "" + size.nodes(),
                            "" + size.edges())));
      }
    }
    return rows;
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
