package org.sightline.session.panes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.NodeName;

/**
 * Which tabs stand beside the map. There is no room for all, so each shows only where it has a use.
 */
public final class SideTabs {
  /** Every tab that there is. */
  public enum Kind {
    NOTES("Notes"),
    OPEN_LIST("Open list"),
    TABLE("Table"),
    HEURISTIC("Heuristic"),
    CELL("Cell"),
    NODE("Node"),
    PROPERTIES("Properties"),
    COMPARE("Compare"),
    CODE("Code"),
    PROBLEMS("Problems"),
    GUARD("Guard"),
    RACE("Race"),
    LAB("Lab"),
    ASSIGNMENT("Assignment");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** The tabs in their order, and the one in front. */
  public record Row(List<Kind> tabs, Kind chosen) {}

  /** A graph with more nodes is not one that students search by hand. */
  static final int MOST_NODES_BY_HAND = 100;

  private static final int MOST_TABS = 5;

  private final Document document;
  private final Selection selection;
  private final Variable<Row> row = new Variable<>(new Row(List.of(), Kind.NOTES));
  private boolean hasProblemSet;
  private boolean hasAssignment;

  public SideTabs(Document document, Selection selection, Playback playback) {
    this.document = document;
    this.selection = selection;
    document.current().onChange(this::refresh);
    selection
        .place()
        .onChange(
            () ->
                selectionChanged(
                    placeTab(),
                    selection.place().get() != null && row.get().chosen() != Kind.HEURISTIC));
    selection
        .part()
        .onChange(() -> selectionChanged(Kind.PROPERTIES, selection.part().get() != null));
    // Steering selects its player, which must not take away the tab being watched.
    selection
        .item()
        .onChange(
            () ->
                selectionChanged(
                    Kind.PROPERTIES, selection.item().get() != null && playback.isPaused()));
    document
        .loaded()
        .onChange(
            () -> {
              setHasProblemSet(false);
              choose(
                  hasAssignment
                      ? Kind.ASSIGNMENT
                      : document.scenario().notes().isBlank()
                          ? row.get().tabs().get(1)
                          : Kind.NOTES);
            });
    refresh();
  }

  public Observable<Row> row() {
    return row;
  }

  /** Brings a tab to the front, if it is there. */
  public void choose(Kind tab) {
    if (row.get().tabs().contains(tab)) {
      row.set(new Row(row.get().tabs(), tab));
    }
  }

  /** Says whether what is open came with a list of problems to pick from. */
  public void setHasProblemSet(boolean has) {
    hasProblemSet = has;
    refresh();
  }

  /** Says whether an assignment is being written, to which what is open can be added. */
  public void setHasAssignment(boolean has) {
    hasAssignment = has;
    refresh();
    choose(Kind.ASSIGNMENT);
  }

  private Kind placeTab() {
    Scenario scenario = document.scenario();
    return scenario.searchesGraph()
            || selection.place().get() instanceof NodeName
            || (scenario.plansOffGrid() && !scenario.plansOver(Over.GRID::equals))
        ? Kind.NODE
        : Kind.CELL;
  }

  private void selectionChanged(Kind about, boolean worthShowing) {
    refresh();
    if (worthShowing) {
      choose(about);
    }
  }

  private void refresh() {
    Row before = row.get();
    List<Kind> tabs = new ArrayList<>(useful());
    if (hasAssignment) {
      // Its name is as long as two others.
      tabs.removeAll(
          List.of(
              Kind.RACE,
              Kind.HEURISTIC,
              tabs.contains(Kind.RACE) || tabs.contains(Kind.HEURISTIC)
                  ? Kind.RACE
                  : Kind.OPEN_LIST,
              Kind.CELL,
              Kind.NODE));
      tabs.add(Kind.ASSIGNMENT);
    }
    Kind chosen =
        Stream.of(Kind.LAB, Kind.CODE, Kind.COMPARE, Kind.PROBLEMS)
            .filter(fresh -> tabs.contains(fresh) && !before.tabs().contains(fresh))
            .findFirst()
            .orElse(tabs.contains(before.chosen()) ? before.chosen() : tabs.get(0));
    row.set(new Row(tabs, chosen));
  }

  private List<Kind> useful() {
    Scenario scenario = document.scenario();
    if (scenario.lab() != null) {
      return List.of(Kind.NOTES, Kind.LAB);
    }
    DrawnGraph graph = scenario.graph();
    if (graph != null && scenario.searchesGraph()) {
      return List.of(
          Kind.NOTES,
          graph.nodes().size() <= MOST_NODES_BY_HAND ? Kind.TABLE : Kind.OPEN_LIST,
          Kind.HEURISTIC,
          scenario.compare() && selection.place().get() == null ? Kind.COMPARE : Kind.NODE,
          Kind.PROPERTIES);
    }
    List<Kind> special = special(scenario);
    List<Kind> tabs =
        new ArrayList<>(List.of(Kind.NOTES, Kind.OPEN_LIST, placeTab(), Kind.PROPERTIES));
    if (!scenario.tanks().isEmpty()
        && scenario.tanks().stream()
            .flatMap(tank -> tank.behaviour().andParts().stream())
            .noneMatch(
                part ->
                    part instanceof Pathfind || part instanceof Flow || part instanceof Guard)) {
      tabs.remove(Kind.OPEN_LIST);
    }
    if (special.size() > 1 && scenario.notes().isBlank()) {
      tabs.remove(Kind.NOTES);
    }
    if (special.contains(Kind.CODE) || special.containsAll(List.of(Kind.COMPARE, Kind.RACE))) {
      // Beside those there is room for only one of these, so the selection decides.
      tabs.remove(
          selection.place().get() != null && selection.item().get() == null
              ? Kind.PROPERTIES
              : placeTab());
    }
    tabs.addAll(special);
    if (scenario.showsTree()) {
      Collections.replaceAll(tabs, Kind.OPEN_LIST, Kind.TABLE);
    }
    if (scenario.tanks().stream()
        .anyMatch(
            tank -> tank.behaviour() instanceof Pathfind options && options.hasOwnHeuristic())) {
      tabs.remove(Kind.RACE);
      if (tabs.size() < MOST_TABS) {
        tabs.add(Kind.HEURISTIC);
      }
    }
    return List.copyOf(tabs);
  }

  private List<Kind> special(Scenario scenario) {
    List<Kind> tabs = new ArrayList<>();
    if (scenario.compare()) {
      tabs.add(Kind.COMPARE);
    }
    if (scenario.tanks().stream().anyMatch(ComparedSearches::runsOwnCode)) {
      tabs.add(Kind.CODE);
    }
    if (hasProblemSet) {
      tabs.add(Kind.PROBLEMS);
    }
    if (scenario.hasGuards()) {
      tabs.add(Kind.GUARD);
    }
    boolean chasers = scenario.tanks().stream().anyMatch(tank -> tank.behaviour() instanceof Chase);
    if ((tabs.isEmpty() && (chasers || !scenario.hasDeciders()))
        || (scenario.hasGuards() && chasers)
        || (scenario.hasOwnBehaviour()
            && scenario.tanks().stream().filter(tank -> tank.behaviour() instanceof Chase).count()
                > 1)
        || (tabs.equals(List.of(Kind.COMPARE)) && scenario.plansOffGrid())) {
      tabs.add(Kind.RACE);
    }
    return tabs;
  }
}
