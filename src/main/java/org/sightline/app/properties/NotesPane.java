package org.sightline.app.properties;

import javafx.scene.layout.BorderPane;
import org.sightline.app.document.Workspace;

/** The scenario's title and notes. */
public final class NotesPane extends BorderPane {
  public NotesPane(Workspace workspace) {}
}
