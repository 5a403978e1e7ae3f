package org.sightline.window.properties;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.session.document.Document;
import org.sightline.world.Scenario;

/** The scenario's title and its notes, to read or to edit as Markdown. */
public final class NotesPane extends BorderPane {
  private static final String EMPTY =
      "There are no notes yet. Choose **Edit** to write what to try and what to watch for.\n\n"
          + "Notes are Markdown and are saved with the scenario.";

  private final Document document;
  private final Supplier<Optional<Path>> folder;
  private final Label title = new Label();
  private final ToggleButton edit = new ToggleButton("Edit");
  private final ScrollPane page = new ScrollPane();
  private final TextArea source = new TextArea();

  /** What the text area held before any typing. */
  private String settled = "";

  public NotesPane(Document document, Supplier<Optional<Path>> folder) {
    this.folder = folder;
    this.document = document;
    setId("notes");
    title.setId("notes-title");
    title.setWrapText(true);
    title.setMaxSize(Double.MAX_VALUE, 80);
    HBox.setHgrow(title, Priority.ALWAYS);
    edit.setId("edit-notes");
    edit.getStyleClass().add(Styles.SMALL);
    edit.setMinWidth(USE_PREF_SIZE);
    edit.selectedProperty().addListener((value, before, editing) -> switchTo(editing));
    HBox header = new HBox(title, edit);
    header.getStyleClass().add("notes-header");
    setTop(header);
    page.setFitToWidth(true);
    page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    setCenter(page);
    source.setId("notes-source");
    source.setAccessibleText("Notes, as Markdown");
    source.setPromptText(
        "# Heading, **bold**, *italic*, `code`, - list, | table |, ![picture](file.png)");
    source.setWrapText(true);
    source
        .focusedProperty()
        .addListener(
            (value, before, focused) -> {
              if (!focused) {
                commit();
              }
            });
    source
        .textProperty()
        .addListener(
            (value, before, now) -> {
              if (source.isFocused()) {
                document.type(scenario -> now.equals(settled) ? scenario : scenario.withNotes(now));
              }
            });
    document.current().listen((before, now) -> follow(before, now));
    document.loaded().onChange(() -> startAfresh());
    showTitle();
    showNotes();
  }

  private void follow(Scenario before, Scenario now) {
    showTitle();
    if (!before.notes().equals(now.notes())) {
      showNotes();
    }
  }

  private void startAfresh() {
    source.setText(settled);
    edit.setSelected(false);
    page.setVvalue(0);
    // The file that it came from, in whose folder its pictures are, is known only afterwards.
    if (document.scenario().notes().contains("![")) {
      Platform.runLater(this::showNotes);
    }
  }

  private void showTitle() {
    String text = document.scenario().title();
    title.setText(text.isBlank() ? "Notes" : text);
  }

  private void showNotes() {
    String notes = document.scenario().notes();
    VBox text = Markdown.render(notes.isBlank() ? EMPTY : notes, folder.get().orElse(null));
    text.setId("notes-text");
    text.pseudoClassStateChanged(PseudoClass.getPseudoClass("empty"), notes.isBlank());
    page.setContent(text);
    if (edit.isSelected()) {
      fillSource();
    }
  }

  private void fillSource() {
    if (!source.getText().equals(document.scenario().notes())) {
      source.setText(document.scenario().notes());
    }
    settled = source.getText();
  }

  private void switchTo(boolean editing) {
    edit.setText(editing ? "Done" : "Edit");
    if (editing) {
      fillSource();
      setCenter(source);
      source.requestFocus();
    } else {
      commit();
      setCenter(page);
    }
  }

  private void commit() {
    if (!source.getText().equals(settled)) {
      settled = source.getText();
      document.edit("edit notes", document.scenario().withNotes(settled));
    }
    document.stopTyping();
  }
}
