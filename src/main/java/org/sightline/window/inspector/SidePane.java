package org.sightline.window.inspector;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Selection;
import org.sightline.session.panes.SideTabs;
import org.sightline.simulation.Moment;
import org.sightline.window.files.FileActions;
import org.sightline.window.properties.NotesPane;
import org.sightline.window.properties.PropertiesPane;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.LazyTab;

/** The column beside the map: the pseudocode above a tab for each way of looking closer. */
public final class SidePane extends VBox {
  private final TabPane tabs = new TabPane();

  private final Map<SideTabs.Kind, Tab> made = new EnumMap<>(SideTabs.Kind.class);

  /** While the tabs are being rearranged, what they select is not the user's choice. */
  private boolean arranging;

  public SidePane(
      Session session,
      ObservableValue<Theme> theme,
      Supplier<Node> code,
      Supplier<Node> assignment,
      FileActions files) {
    setId("side");
    Debugger debugger = session.debugger();
    Selection selection = session.selection();
    SideTabs model = session.sideTabs();
    ObservableValue<Moment> moment = Fx.value(debugger.shown());
    // It poses the first problem as soon as there is a list, so it cannot wait to be shown.
    Node problemList = new ProblemsPane(session.edits(), files.problems());
    files.problems().listen((before, now) -> model.setHasProblemSet(!now.isEmpty()));
    for (SideTabs.Kind kind : SideTabs.Kind.values()) {
      Tab tab =
          new LazyTab(
              kind.label(),
              shown ->
                  switch (kind) {
                    case NOTES -> new NotesPane(session.document(), files::folder);
                    case OPEN_LIST ->
                        new OpenListPane(moment, selection, theme, shown.selectedProperty());
                    case TABLE -> new TablePane(session, shown.selectedProperty());
                    case HEURISTIC -> new HeuristicPane(session);
                    case CELL, NODE -> new PlacePane(debugger, session.playback(), selection);
                    case PROPERTIES ->
                        new PropertiesPane(
                            session.document(),
                            selection,
                            debugger.shown().map(Moment::lane),
                            session.frontEnd().notices());
                    case COMPARE -> new ComparePane(session.comparison(), debugger.shown(), theme);
                    case CODE -> code.get();
                    case ASSIGNMENT -> assignment.get();
                    case PROBLEMS -> problemList;
                    case GUARD -> new GuardPane(moment, theme);
                    case RACE -> new RacePane(debugger, session.race());
                    case LAB -> new LabPane(debugger, session.playback());
                  });
      tab.selectedProperty()
          .addListener(
              (value, before, selected) -> {
                if (selected && !arranging) {
                  model.choose(kind);
                }
              });
      made.put(kind, tab);
    }
    tabs.setAccessibleText("Panes");
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add(Styles.DENSE);
    tabs.setPrefHeight(0);
    setVgrow(tabs, Priority.ALWAYS);
    getChildren().addAll(new CodePane(moment, debugger.breakpoints()), tabs);
    model.row().listen((before, now) -> arrange(now));
    arrange(model.row().get());
  }

  private void arrange(SideTabs.Row row) {
    arranging = true;
    List<Tab> wanted = row.tabs().stream().map(made::get).toList();
    if (!wanted.equals(tabs.getTabs())) {
      tabs.getTabs().setAll(wanted);
    }
    tabs.getSelectionModel().select(made.get(row.chosen()));
    arranging = false;
  }

  /** Lets a pane take the place of the tabs whenever it is visible. */
  public void yieldTo(Node pane) {
    getChildren().add(pane);
    setVgrow(pane, Priority.ALWAYS);
    pane.managedProperty().bind(pane.visibleProperty());
    tabs.visibleProperty().bind(pane.visibleProperty().not());
    tabs.managedProperty().bind(tabs.visibleProperty());
  }
}
