package org.sightline.session.panes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.scene.picture.Board;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;

/**
 * Which tabs stand beside the map. There is no room for all, so each shows only where it is needed.
 */
public final class SideTabs {
  public static final Panel.Name NOTES = new Panel.Name("notes", "Notes");
  public static final Panel.Name PROPERTIES = new Panel.Name("properties", "Properties");

  private static final int ROOM = 5;

  /** The tabs in their order, and the one in front. */
  public record Row(List<Panel.Name> tabs, Panel.Name chosen) {}

  private final Document document;
  private final Selection selection;
  private final Observable<Board> board;
  private final List<Panel> panels = new ArrayList<>();
  private final Variable<Row> row = new Variable<>(new Row(List.of(), NOTES));

  public SideTabs(
      Document document, Selection selection, Playback playback, Observable<Board> board) {
    this.document = document;
    this.selection = selection;
    this.board = board;
    List.of(document.current(), selection.place(), selection.item())
        .forEach(source -> source.onChange(this::refresh));
    selection.part().onChange(() -> showPropertiesIf(selection.part().get() != null));
    // Steering selects its player, which must not take away the tab being watched.
    selection
        .item()
        .onChange(() -> showPropertiesIf(selection.item().get() != null && playback.isPaused()));
    document.loaded().onChange(() -> choose(firstWorthReading().id()));
  }

  /** Adds panels. Within a kind of need, tabs stand in the order in which they were added. */
  public void addAll(List<Panel> more) {
    panels.addAll(more);
    refresh();
  }

  public Observable<Row> row() {
    return row;
  }

  /** Returns the panel with this id, whether or not it has a tab just now. */
  public Optional<Panel> panel(String id) {
    return panels.stream().filter(panel -> panel.name().id().equals(id)).findFirst();
  }

  /** Brings the tab with this id to the front, if it is there. */
  public void choose(String id) {
    List<Panel.Name> tabs = row.get().tabs();
    tabs.stream()
        .filter(tab -> tab.id().equals(id))
        .findFirst()
        .ifPresent(tab -> row.set(new Row(tabs, tab)));
  }

  /**
   * Asks each panel for its need again. A panel calls this if its need depends on more than the
   * scenario and the selection.
   */
  public void refresh() {
    Row before = row.get();
    List<Panel.Name> tabs = needed();
    Panel.Name chosen = tabs.contains(before.chosen()) ? before.chosen() : tabs.get(0);
    for (Panel.Name tab : tabs) {
      if (!before.tabs().contains(tab) && panel(tab.id()).filter(Panel::comesToFront).isPresent()) {
        chosen = tab;
      }
    }
    row.set(new Row(tabs, chosen));
  }

  private void showPropertiesIf(boolean worthShowing) {
    if (worthShowing) {
      choose(PROPERTIES.id());
    }
  }

  private Panel.Name firstWorthReading() {
    return document.scenario().notes().isBlank()
        ? row.get().tabs().stream().filter(tab -> !tab.equals(NOTES)).findFirst().orElse(NOTES)
        : NOTES;
  }

  private List<Panel.Name> needed() {
    Map<Panel.Name, Panel.Need> needs = new LinkedHashMap<>();
    needs.put(NOTES, Panel.Need.MAIN);
    if (board.get().hasOwnPanels()) {
      take(needs, Panel.Need.OF_BOARD);
      return List.copyOf(needs.keySet());
    }
    take(needs, Panel.Need.SPARE, Panel.Need.USUAL);
    boolean placeAlone = selection.place().get() != null && selection.item().get() == null;
    needs.put(PROPERTIES, placeAlone ? Panel.Need.SPARE : Panel.Need.MAIN);
    if (!take(needs, Panel.Need.MAIN)) {
      take(needs, Panel.Need.STAND_IN);
    }
    List<Panel.Name> tabs = new ArrayList<>(needs.keySet());
    List<Panel.Name> givingWay =
        new ArrayList<>(tabs.stream().filter(tab -> needs.get(tab) == Panel.Need.USUAL).toList());
    Collections.reverse(givingWay);
    givingWay.addAll(0, tabs.stream().filter(tab -> needs.get(tab) == Panel.Need.SPARE).toList());
    while (widthOf(tabs) > ROOM && !givingWay.isEmpty()) {
      tabs.remove(givingWay.remove(0));
    }
    return tabs;
  }

  /** Adds the panels that have one of these needs, and returns whether there were any. */
  private boolean take(Map<Panel.Name, Panel.Need> needs, Panel.Need... wanted) {
    int before = needs.size();
    for (Panel panel : panels) {
      Panel.Need need = panel.need(document.scenario());
      if (List.of(wanted).contains(need)) {
        needs.put(panel.name(), need);
      }
    }
    return needs.size() > before;
  }

  private int widthOf(List<Panel.Name> tabs) {
    return tabs.stream().mapToInt(tab -> panel(tab.id()).map(Panel::width).orElse(1)).sum();
  }
}
