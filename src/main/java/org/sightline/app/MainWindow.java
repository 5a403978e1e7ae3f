package org.sightline.app;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerLight;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.sightline.app.canvas.MapCanvas;
import org.sightline.app.document.Workspace;
import org.sightline.app.editor.Editor;
import org.sightline.app.files.FileActions;
import org.sightline.app.properties.NotesPane;
import org.sightline.app.properties.PropertiesPane;
import org.sightline.overlay.Figures;
import org.sightline.overlay.MapOverlay;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** Lays out the parts of the window and ties them to one workspace. */
public final class MainWindow {
  private final Workspace workspace;
  private final MapCanvas map;
  private final FileActions files;

  /** Keeps what it remembers between runs in the folder {@code home}. */
  public MainWindow(Stage stage, Path home) {
    workspace = Workspace.of(stage, Scenario.DEFAULTS);
    map = new MapCanvas(workspace);
    map.addOverlay(MapOverlay::sketch);
    map.addOverlay(
        sketch ->
            sketch
                .scenario()
                .agents()
                .forEach(
                    agent ->
                        Figures.agent(
                            sketch,
                            agent,
                            agent.at(),
                            agent instanceof Tank tank ? tank.heading() : 0)));
    Editor editor = new Editor(workspace, map, Agent::at);
    files = new FileActions(workspace, home);
    HBox top =
        new HBox(
            new MenuBar(files.fileMenu(), editor.menu(), files.lessonsMenu()), editor.options());
    top.setId("top");
    TabPane tabs =
        new TabPane(
            new Tab("Properties", new PropertiesPane(workspace)),
            new Tab("Notes", new NotesPane(workspace)));
    tabs.setPrefSize(390, 380);
    Region below = new Region();
    below.setMinHeight(180);
    BorderPane root =
        new BorderPane(
            new StackPane(map, workspace.notices().view()),
            top,
            new BorderPane(null, null, null, tabs, null),
            null,
            editor.toolbar());
    root.setCenter(new BorderPane(root.getCenter(), null, null, below, null));
    workspace.commands().listenTo(root);
    Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
    javafx.scene.Scene scene = new javafx.scene.Scene(root, 1280, 690);
    for (String sheet : List.of("sightline.css", "editor.css", "properties.css")) {
      scene
          .getStylesheets()
          .add(requireNonNull(MainWindow.class.getResource(sheet)).toExternalForm());
    }
    stage.setScene(scene);
  }

  public void show(@Nullable Path file) {
    workspace.stage().show();
    map.requestFocus();
    files.start(file);
  }

  public Workspace workspace() {
    return workspace;
  }

  public FileActions files() {
    return files;
  }

  public MapCanvas map() {
    return map;
  }
}
