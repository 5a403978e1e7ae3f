package org.sightline.window.editor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.input.Clipboard;
import org.sightline.files.TextFile;
import org.sightline.files.graph.EdgeLines;
import org.sightline.files.graph.GraphLayout;
import org.sightline.session.Session;
import org.sightline.session.menu.Command;
import org.sightline.session.work.Notices;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * The commands that paste a graph and lay one out. They need the readers of graphs, which the page
 * lacks.
 */
public record GraphCommands(Session session) {

  public List<Command> all() {
    return List.of(
        Command.of("paste-graph", "Paste a graph", this::paste).withKeys("Shortcut+V"),
        Command.of(
                "tidy-graph",
                "Tidy the graph",
                () -> session.editActions().remake("tidy the graph", GraphCommands::tidied))
            .enabledWhen(session.document().current().map(GraphLayout::canTidy)));
  }

  private static Scenario tidied(Scenario scenario) {
    return scenario.withGraph(GraphLayout.tidied(requireNonNull(scenario.graph())));
  }

  private void paste() {
    Notices notices = session.frontEnd().notices();
    String text = Clipboard.getSystemClipboard().getString();
    if (text == null || text.isBlank()) {
      notices.say("Copy some lines first, one for each edge, such as “S A 3”.");
      return;
    }
    BooleanSupplier stillOpen = session.document().stillOpen();
    session
        .tasks()
        .run(
            "Pasting a graph",
            () -> EdgeLines.read(new TextFile("The pasted text", text)),
            pasted -> {
              if (stillOpen.getAsBoolean()) {
                session
                    .editActions()
                    .pasteGraph(
                        requireNonNull(pasted.scenario().graph()),
                        String.join(" ", pasted.remarks()));
              }
            },
            cause ->
                notices.say(
                    (cause instanceof BadInput
                            ? cause.getMessage()
                            : "Nothing was pasted: " + cause)
                        + "."));
  }
}
