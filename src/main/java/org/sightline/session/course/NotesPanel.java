package org.sightline.session.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.block.Tone;
import org.sightline.session.document.Document;
import org.sightline.session.markdown.Element;
import org.sightline.session.markdown.Links;
import org.sightline.session.markdown.MarkdownParser;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.SideTabs;
import org.sightline.world.Scenario;

/** The scenario's notes, to read or to edit as Markdown. */
public final class NotesPanel implements Panel {
  /**
   * What a front end says about the notes.
   *
   * @param pictures finds a picture file that the notes name, and returns a {@code data:} address
   * @param titled whether the scenario's title stands above the notes
   */
  public record Setup(
      Function<String, Optional<String>> pictures, boolean titled, boolean editable) {}

  private final Document document;
  private final Quiz quiz;
  private final Links links;
  private final Signal changed = new Signal();
  private Setup setup = new Setup(address -> Optional.empty(), true, true);
  private boolean editing;

  /** The text in the field, while it is not yet an edit. */
  private @Nullable String typed;

  /** The blocks are asked for at every frame, so the notes are parsed only when they change. */
  private @Nullable Element parsed;

  private String parsedSource = "";

  public NotesPanel(Document document, Quiz quiz, Links links) {
    this.document = document;
    this.quiz = quiz;
    this.links = links;
    document.current().map(Scenario::notes).onChange(this::dropTyping);
    document
        .loaded()
        .onChange(
            () -> {
              dropTyping();
              setEditing(false);
            });
  }

  /** Takes a front end's setup, and looks for the pictures again. */
  public void setUp(Setup ofFrontEnd) {
    setup = ofFrontEnd;
    parsed = null;
    changed.fire();
  }

  @Override
  public Name name() {
    return SideTabs.NOTES;
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.MAIN;
  }

  @Override
  public List<Source> sources() {
    return List.of(links, changed);
  }

  @Override
  public List<Block> blocks() {
    Scenario scenario = document.scenario();
    List<Block> blocks = new ArrayList<>();
    if (setup.titled()) {
      blocks.add(Block.text(scenario.title(), Tone.HEADING).withId("notes-title"));
    }
    if (quiz.isCompulsory()) {
      blocks.add(
          Block.text("The debugger is locked, since it would show the answers.", Tone.MUTED));
    }
    if (quiz.isCompulsory() || !setup.editable()) {
      blocks.add(toRead());
    } else if (editing) {
      blocks.add(toEdit(scenario.notes()));
      blocks.add(Block.controls(Control.button("edit-notes", "Done", this::finish)));
    } else {
      blocks.add(
          toRead(
              scenario.notes(),
              "There are no notes yet. Write what to try and what to watch for. Notes are"
                  + " Markdown, and are saved with the scenario."));
      blocks.add(
          Block.controls(Control.button("edit-notes", "Edit notes", () -> setEditing(true))));
    }
    return blocks;
  }

  /** Returns the notes as they are read, with no way to edit them. */
  Block toRead() {
    return toRead(document.scenario().notes(), "This scenario has no notes.");
  }

  private Block toRead(String notes, String ifBlank) {
    if (notes.isBlank()) {
      return Block.text(ifBlank, Tone.MUTED).withId("no-notes");
    }
    if (parsed == null || !notes.equals(parsedSource)) {
      parsedSource = notes;
      parsed = MarkdownParser.parse(notes, setup.pictures());
    }
    return new Block.Markdown("notes-text", parsed, links);
  }

  private Block toEdit(String notes) {
    Control.Field source =
        Control.field("notes-source", "Notes, as Markdown", notes, this::commit)
            .sized(Control.Field.Size.DOCUMENT)
            .whileTyping(this::type)
            .withExample(
                "# Heading, **bold**, *italic*, `code`, - list, | table |, ![picture](file.png),"
                    + " [Space](sightline:action/play)");
    return new Form("notes-form", List.of(Form.Row.of("", source)));
  }

  private void setEditing(boolean on) {
    editing = on;
    changed.fire();
  }

  /** Counts text that is still being typed as unsaved work, so that it can be recovered. */
  private void type(String text) {
    // A field drops carriage returns, which is not typing.
    if (text.equals(document.scenario().notes().replace("\r", ""))) {
      dropTyping();
    } else {
      typed = text;
      document.type(scenario -> scenario.withNotes(text));
    }
  }

  private void dropTyping() {
    if (typed != null) {
      typed = null;
      document.stopTyping();
    }
  }

  /** A field also hands over its text when another scenario closes it, and that text is dropped. */
  private void commit(String text) {
    if (editing) {
      document.edit("edit notes", document.scenario().withNotes(text));
    }
    dropTyping();
  }

  /** On some phones a tap on Done leaves the focus in the field, which then hands over nothing. */
  private void finish() {
    if (typed != null) {
      commit(typed);
    }
    setEditing(false);
  }
}
