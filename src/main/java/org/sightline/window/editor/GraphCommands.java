package org.sightline.window.editor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import org.sightline.files.TextFile;
import org.sightline.files.graph.EdgeLines;
import org.sightline.files.graph.GraphLayout;
import org.sightline.session.Session;
import org.sightline.session.work.Notices;
import org.sightline.topic.graph.editor.GraphActions;
import org.sightline.window.shell.Commands;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** The Edit menu's commands that make a graph or lay it out. */
public final class GraphCommands {
  private final Session session;
  private final List<MenuItem> items;

  public GraphCommands(Commands commands, Session session) {
    this.session = session;
    items =
        List.of(
            new SeparatorMenuItem(),
            commands.add("Paste a graph", this::paste).keys("Shortcut+V").menuItem(),
            commands
                .add(
                    "Tidy the graph",
                    () -> session.editActions().remake("tidy the graph", GraphCommands::tidied))
                .enabledWhen(session.document().current().map(Scenario::searchesGraph))
                .menuItem());
  }

  public List<MenuItem> menuItems() {
    return items;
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
                new GraphActions(session)
                    .paste(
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
