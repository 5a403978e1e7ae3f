package org.sightline.window.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import javafx.stage.Stage;
import org.sightline.files.graph.paste.GraphCommands;
import org.sightline.session.Session;
import org.sightline.session.menu.Command;

/** Ties the commands for graphs to the system's clipboard and the window's dialogs. */
public final class GraphMenu {
  private GraphMenu() {}

  public static List<Command> commands(Stage stage, Session session) {
    return new GraphCommands(
            session,
            () -> Objects.toString(Clipboard.getSystemClipboard().getString(), ""),
            form -> FormDialog.show(stage, form),
            anySize -> Optional.empty())
        .all();
  }
}
