package org.sightline.window.inspector;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.files.PictureFiles;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.course.NotesPanel;
import org.sightline.session.course.ShownPanes;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.SideTabs;
import org.sightline.simulation.Moment;
import org.sightline.window.block.PanelView;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.LazyTab;
import org.sightline.window.shell.WindowTab;
import org.sightline.world.Bookmark;

/** The column beside the map: the pseudocode above a tab for each way of looking closer. */
public final class SidePane extends VBox {
  private final TabPane tabs = new TabPane();

  private final Map<Panel.Name, Tab> made = new HashMap<>();
  private final Map<Panel.Name, Supplier<Node>> ownPanes = new HashMap<>();
  private final Session session;
  private final ObservableValue<Theme> theme;

  /** While the tabs are being rearranged, what they select is not the user's choice. */
  private boolean arranging;

  /** {@code others} has the panes that the window draws with controls of its own. */
  public SidePane(
      Session session,
      ObservableValue<Theme> theme,
      Map<Panel.Name, Supplier<Node>> others,
      FileActions files) {
    this.session = session;
    this.theme = theme;
    setId("side");
    Debugger debugger = session.debugger();
    SideTabs model = session.sideTabs();
    ObservableValue<Moment> moment = Fx.value(debugger.shown());
    // It poses the first problem as soon as there is a list, so it cannot wait to be shown.
    Node problemList = new ProblemsPane(session.edits(), files.problems());
    WindowTab problems = new WindowTab(new Panel.Name("problems", "Problems"), 1, model);
    session.document().loaded().onChange(() -> problems.setShown(false));
    files.problems().listen((before, now) -> problems.setShown(!now.isEmpty()));
    ownPanes.putAll(others);
    ownPanes.put(problems.name(), () -> problemList);
    NotesPanel.Setup notes =
        new NotesPanel.Setup(
            address -> files.folder().flatMap(folder -> PictureFiles.read(folder, address)),
            /* titled= */ true,
            /* editable= */ true);
    session.notes().setUp(notes);
    // A scenario's file, in whose folder its pictures are, is known only after it has been loaded.
    session
        .document()
        .loaded()
        .onChange(() -> Platform.runLater(() -> session.notes().setUp(notes)));

    tabs.setAccessibleText("Panes");
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add(Styles.DENSE);
    tabs.setPrefHeight(0);
    setVgrow(tabs, Priority.ALWAYS);
    ShownPanes panes = session.panes();
    getChildren()
        .addAll(
            Fx.shownWhen(
                Fx.value(panes.showing(Bookmark.Pane.PSEUDOCODE)),
                new CodePane(moment, debugger.breakpoints())),
            Fx.shownWhen(Fx.value(panes.showingTab()), tabs));
    model.row().listen((before, now) -> arrange(now));
    arrange(model.row().get());
  }

  private Tab tabOf(Panel.Name name) {
    return made.computeIfAbsent(
        name,
        first -> {
          Tab tab = new LazyTab(name, shown -> paneOf(name, shown));
          tab.selectedProperty()
              .addListener(
                  (value, before, selected) -> {
                    if (selected && !arranging) {
                      session.sideTabs().choose(name.id());
                    }
                  });
          return tab;
        });
  }

  private Node paneOf(Panel.Name name, Tab tab) {
    Supplier<Node> own = ownPanes.get(name);
    return own != null
        ? own.get()
        : new PanelView(
            session.sideTabs().panel(name.id()).orElseThrow(),
            session,
            theme,
            tab.selectedProperty());
  }

  private void arrange(SideTabs.Row row) {
    arranging = true;
    List<Tab> wanted = row.tabs().stream().map(this::tabOf).toList();
    if (!wanted.equals(tabs.getTabs())) {
      tabs.getTabs().setAll(wanted);
    }
    tabs.getSelectionModel().select(tabOf(row.chosen()));
    arranging = false;
  }

  /** Adds the pane of the open question, which takes the place of the tabs. */
  public void addQuestion(Node pane) {
    getChildren().add(pane);
    setVgrow(pane, Priority.ALWAYS);
    pane.managedProperty().bind(pane.visibleProperty());
  }
}
