package org.sightline.app.properties;

import javafx.scene.layout.BorderPane;
import org.sightline.app.document.Workspace;

/** The settings of whatever is selected. */
public final class PropertiesPane extends BorderPane {
  public PropertiesPane(Workspace workspace) {}
}
