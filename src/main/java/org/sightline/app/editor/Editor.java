package org.sightline.app.editor;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.sightline.app.canvas.MapCanvas;
import org.sightline.app.document.Workspace;
import org.sightline.geometry.Point;
import org.sightline.world.Agent;

/** The tools, their options and the Edit menu. */
public final class Editor {
  private final VBox toolbar = new VBox();
  private final HBox options = new HBox();
  private final Menu menu = new Menu("_Edit");

  /** Takes {@code shownAt}, which tells where an agent is in the frame on show. */
  public Editor(Workspace workspace, MapCanvas map, Function<Agent, Point> shownAt) {}

  public Node toolbar() {
    return toolbar;
  }

  public Node options() {
    return options;
  }

  public Menu menu() {
    return menu;
  }
}
