package org.sightline.app.inspector;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.app.debugger.Debugger;
import org.sightline.app.debugger.Playback;
import org.sightline.app.document.Selection;
import org.sightline.app.document.Workspace;
import org.sightline.app.properties.NotesPane;
import org.sightline.app.properties.PropertiesPane;
import org.sightline.edit.Rivals;
import org.sightline.scene.Theme;
import org.sightline.world.Chase;
import org.sightline.world.Scenario;

/** The column beside the map: the pseudocode above a tab for each way of looking closer. */
public final class SidePane extends VBox {
  private final TabPane tabs = new TabPane();

  public SidePane(
      Workspace workspace,
      Debugger debugger,
      Playback playback,
      ObservableValue<Theme> theme,
      Tab code) {
    setId("side");
    Selection selection = workspace.selection();
    Tab notes = tab("Notes");
    Tab openList = tab("Open list");
    Tab cell = tab("Cell");
    Tab properties = tab("Properties");
    Tab race = tab("Race");
    // Its chart would slow the start.
    race.selectedProperty()
        .addListener(
            (value, before, selected) -> {
              if (race.getContent() == null) {
                race.setContent(new RacePane(debugger, race.selectedProperty()));
              }
            });
    Tab guard = tab("Guard");
    guard.setContent(new GuardPane(debugger.momentProperty(), theme));
    Tab compare = tab("Compare");
    compare.setContent(new ComparePane(workspace, debugger, playback, theme));
    Tab problems = tab("Problems");
    problems.setContent(new ProblemsPane(workspace));
    notes.setContent(new NotesPane(workspace));
    openList.setContent(
        new OpenListPane(debugger.momentProperty(), selection, theme, openList.selectedProperty()));
    cell.setContent(new CellPane(debugger, playback, selection));
    properties.setContent(new PropertiesPane(workspace));
    Stream.of(openList, cell, properties, guard, compare, problems, code)
        .forEach(SidePane::attachWhenShown);
    tabs.setAccessibleText("Panes");
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add(Styles.DENSE);
    tabs.setPrefHeight(0);
    setVgrow(tabs, Priority.ALWAYS);
    getChildren().addAll(new CodePane(debugger.momentProperty(), debugger.breakpoints()), tabs);

    Tab lab = new Tab("Lab", new LabPane(debugger, playback));
    // There is no room for every tab at once, so each shows only where it has something to say.
    Runnable choose =
        () -> {
          Scenario scenario = workspace.document().scenario();
          List<Tab> special = new ArrayList<>();
          if (scenario.compare()) {
            special.add(compare);
          }
          boolean ownCode = scenario.tanks().stream().anyMatch(Rivals::runsOwnCode);
          if (ownCode) {
            special.add(code);
          }
          if (!selection.problems().get().isEmpty()) {
            special.add(problems);
          }
          if (scenario.hasGuards()) {
            special.add(guard);
          }
          if (special.isEmpty()
              || (scenario.hasGuards()
                  && scenario.tanks().stream()
                      .anyMatch(tank -> tank.behaviour() instanceof Chase))) {
            special.add(race);
          }
          List<Tab> usual =
              special.size() > 1 && scenario.notes().isBlank()
                  ? List.of(openList, cell, properties)
                  : List.of(notes, openList, cell, properties);
          List<Tab> wanted =
              scenario.lab() != null
                  ? List.of(notes, lab)
                  : Stream.concat(
                          usual.stream().filter(tab -> !ownCode || !tab.equals(cell)),
                          special.stream())
                      .toList();
          if (!wanted.equals(tabs.getTabs())) {
            Tab chosen = tabs.getSelectionModel().getSelectedItem();
            Optional<Tab> fresh =
                Stream.of(lab, code, compare, problems)
                    .filter(tab -> wanted.contains(tab) && !tabs.getTabs().contains(tab))
                    .findFirst();
            tabs.getTabs().setAll(wanted);
            tabs.getSelectionModel()
                .select(
                    fresh.orElse(
                        chosen != null && wanted.contains(chosen) ? chosen : wanted.get(0)));
          }
        };
    workspace.document().scenarioProperty().addListener((value, before, now) -> choose.run());
    selection.problems().addListener((value, before, now) -> choose.run());
    choose.run();
    showWhenSet(selection.cell(), cell);
    // Steering selects its player, which must not take away the tab being watched.
    showWhenSet(
        selection.item().map(id -> playback.directionProperty().get() == 0 ? id : null),
        properties);
    workspace
        .document()
        .loadsProperty()
        .addListener(
            (value, before, now) -> {
              selection.problems().set(List.of());
              selection.cell().set(null);
              selection.item().set(null);
              tabs.getSelectionModel()
                  .select(
                      workspace.document().scenario().notes().isBlank()
                          ? tabs.getTabs().get(1)
                          : notes);
            });
  }

  /** Lets a pane take the place of the tabs whenever it is visible. */
  public void yieldTo(Node pane) {
    getChildren().add(pane);
    setVgrow(pane, Priority.ALWAYS);
    pane.managedProperty().bind(pane.visibleProperty());
    tabs.visibleProperty().bind(pane.visibleProperty().not());
    tabs.managedProperty().bind(tabs.visibleProperty());
  }

  private Tab tab(String name) {
    Tab tab = new Tab(name);
    tab.setId("tab-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    tabs.getTabs().add(tab);
    return tab;
  }

  /**
   * A pane that is not in the scene needs no styling, which is much of the time that starting
   * takes.
   */
  private static void attachWhenShown(Tab tab) {
    Node pane = tab.getContent();
    tab.setContent(null);
    tab.selectedProperty().addListener((value, before, selected) -> tab.setContent(pane));
  }

  private void showWhenSet(ObservableValue<?> choice, Tab tab) {
    choice.addListener(
        (value, before, now) -> {
          if (now != null && tabs.getTabs().contains(tab)) {
            tabs.getSelectionModel().select(tab);
          }
        });
  }
}
