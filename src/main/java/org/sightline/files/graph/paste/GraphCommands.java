package org.sightline.files.graph.paste;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sightline.files.Imported;
import org.sightline.files.TextFile;
import org.sightline.files.graph.GraphLayout;
import org.sightline.session.Session;
import org.sightline.session.form.DialogForm;
import org.sightline.session.form.PasteGraphForm;
import org.sightline.session.menu.Command;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * The commands that paste a graph and lay one out, in the window and the page.
 *
 * @param clipboard gives the copied text, or nothing if the front end may not read it unasked
 * @param show opens a form in the front end's dialog
 * @param objection says why the front end cannot hold a scenario, if it cannot
 */
public record GraphCommands(
    Session session,
    Supplier<String> clipboard,
    Consumer<DialogForm> show,
    Function<Scenario, Optional<String>> objection) {
  private static final String PASTED = "The pasted text";

  public List<Command> all() {
    return List.of(
        Command.of("paste-graph", "Paste a graph", () -> paste(clipboard.get()))
            .withKeys("Shortcut+V"),
        Command.of(
                "tidy-graph",
                "Tidy the graph",
                () -> session.editActions().remake("tidy the graph", GraphCommands::tidied))
            .enabledWhen(session.document().current().map(GraphLayout::canTidy)));
  }

  private static Scenario tidied(Scenario scenario) {
    return scenario.withGraph(GraphLayout.tidied(requireNonNull(scenario.graph())));
  }

  /**
   * Puts the text's graph in the scenario's place. A text that is no graph is shown, to be fixed.
   */
  public void paste(String text) {
    if (text.isBlank()) {
      show.accept(new PasteGraphForm("", "", this::paste));
      return;
    }
    BooleanSupplier stillOpen = session.document().stillOpen();
    session
        .tasks()
        .run(
            "Pasting a graph",
            () -> read(text),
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
                refuse(
                    text,
                    (cause instanceof BadInput
                            ? cause.getMessage()
                            : "Nothing was pasted: " + cause)
                        + "."));
  }

  private Imported read(String text) throws BadInput {
    Imported read = PastedGraph.read(new TextFile(PASTED, text));
    Optional<String> tooLarge = objection.apply(read.scenario());
    if (tooLarge.isPresent()) {
      throw new BadInput(PASTED, tooLarge.get());
    }
    return read;
  }

  private void refuse(String text, String why) {
    if (text.length() > PasteGraphForm.MOST_SHOWN) {
      session.frontEnd().notices().say(why);
    } else {
      show.accept(new PasteGraphForm(text, why, this::paste));
    }
  }
}
