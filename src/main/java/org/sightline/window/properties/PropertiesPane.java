package org.sightline.window.properties;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.properties.Changes;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.SettingsEditor;
import org.sightline.session.work.Notices;
import org.sightline.window.block.TypedField;
import org.sightline.world.Scenario;

/** The settings of whatever is selected, or of the scenario itself when nothing is. */
public final class PropertiesPane extends BorderPane {
  private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
  private static final List<KeyCombination> REDO =
      List.of(KeyCombination.valueOf("Shortcut+Shift+Z"), KeyCombination.valueOf("Shortcut+Y"));

  private final Document document;
  private final Selection selection;
  private final Observable<String> watched;
  private final Notices notices;

  private final PropertySheet sheet = new PropertySheet();
  private final HelpArea help = new HelpArea();
  private Map<FormField, Row> rows = new LinkedHashMap<>();
  private SettingsEditor form;
  private @Nullable Row hovered;

  public PropertiesPane(
      Document document, Selection selection, Observable<String> watched, Notices notices) {
    this.watched = watched;
    this.document = document;
    this.selection = selection;
    this.notices = notices;

    form = new SettingsEditor(document, null, this::report);
    setId("properties");
    sheet.setModeSwitcherVisible(false);
    sheet.setSearchBoxVisible(false);
    sheet.setPropertyEditorFactory(item -> (Row) item);
    sheet.setMinHeight(0);
    sheet.setFocusTraversable(false);
    setCenter(sheet);
    setBottom(help);
    sheet.addEventFilter(MouseEvent.MOUSE_MOVED, event -> hover(rowAt(event.getSceneY())));
    sheet.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> help.refuse(""));
    sheet.setOnMouseExited(event -> hover(null));
    addEventFilter(KeyEvent.KEY_PRESSED, this::undoOrRedo);
    document.current().listen((before, now) -> follow(before, now));
    document.loaded().onChange(() -> startAfresh());
    selection.item().listen((before, now) -> selectionChanged());
    selection.part().onChange(this::selectionChanged);
    watched.onChange(this::selectionChanged);
    refresh();
  }

  private void selectionChanged() {
    if (isOutdated() && focusOwner() instanceof TypedField field) {
      field.commit();
    }
    refresh();
  }

  /** Keeps an item selected through a change of name, and through the undoing of one. */
  private void follow(Scenario before, Scenario now) {
    help.refuse("");
    String id = form.id();
    if (id != null) {
      Changes.newName(before, now, id)
          .ifPresent(
              name -> {
                form.renamedTo(name);
                if (id.equals(selection.item().get())) {
                  selection.item().set(name);
                }
              });
    }
    refresh();
  }

  private @Nullable String selectedId() {
    return SettingsEditor.subjectOf(form.scenario(), selection.item().get(), watched.get());
  }

  private boolean isOutdated() {
    return !Objects.equals(form.id(), selectedId())
        || !Objects.equals(form.part(), selection.part().get());
  }

  private void startAfresh() {
    form.close();
    form =
        new SettingsEditor(document, selectedId(), this::report).narrowedTo(selection.part().get());
    rows = new LinkedHashMap<>();
    hovered = null;
    help.refuse("");
    refresh();
    if (sheet.lookup(".scroll-pane") instanceof ScrollPane scroller) {
      scroller.setVvalue(0);
    }
  }

  private void refresh() {
    if (isOutdated()) {
      startAfresh();
      return;
    }
    List<FormField> fields = FormField.of(form.subject().orElseThrow());
    if (!fields.equals(List.copyOf(rows.keySet()))) {
      layOut(fields);
    }
    List.copyOf(rows.values()).forEach(Row::refresh);
    explain();
  }

  /** Needed only for another subject or another type of behaviour. Rows that stay are reused. */
  private void layOut(List<FormField> fields) {
    Map<FormField, Row> old = rows;
    rows = new LinkedHashMap<>();
    fields.forEach(field -> rows.put(field, old.containsKey(field) ? old.get(field) : row(field)));
    Node focus = focusOwner();
    sheet.getItems().setAll(rows.values());
    // The sheet's new content joins the scene only once its scroll pane has been styled.
    sheet.applyCss();
    // A route is many lines tall, and its label belongs beside the first.
    sheet
        .lookupAll(".property-pane > .label")
        .forEach(label -> GridPane.setValignment(label, VPos.TOP));
    if (focus != null && focus.getScene() != null) {
      focus.requestFocus();
    }
  }

  private Row row(FormField field) {
    Row row = new Row(form, field);
    row.getEditor().focusWithinProperty().addListener((value, before, now) -> hover(null));
    return row;
  }

  /** The node with the focus, if it is in this pane. */
  private @Nullable Node focusOwner() {
    Node owner = getScene() == null ? null : getScene().getFocusOwner();
    for (Node node = owner; node != null; node = node.getParent()) {
      if (node.equals(this)) {
        return owner;
      }
    }
    return null;
  }

  private @Nullable Row rowAt(double sceneY) {
    for (Row row : rows.values()) {
      Bounds bounds = row.getEditor().localToScene(row.getEditor().getLayoutBounds());
      if (sceneY <= bounds.getMaxY() + 2) {
        return row;
      }
    }
    return null;
  }

  private void hover(@Nullable Row row) {
    hovered = row;
    explain();
  }

  private void explain() {
    Stream.concat(
            Stream.ofNullable(hovered),
            rows.values().stream().filter(row -> row.getEditor().isFocusWithin()))
        .findFirst()
        .ifPresentOrElse(help::explain, () -> help.say(form.heading(), form.advice()));
  }

  private void report(String refusal) {
    help.refuse(refusal);
    // A click on the map may be about to replace the sheet, and its message with it.
    if (!refusal.isEmpty() && (focusOwner() == null || isOutdated())) {
      notices.say(refusal);
    }
  }

  /** Fields keep these keys for themselves, but need them only while there is typing to undo. */
  private void undoOrRedo(KeyEvent event) {
    if (event.getTarget() instanceof TypedField field && field.isTyping()) {
      return;
    }
    if (UNDO.match(event)) {
      event.consume();
      document.undo();
    } else if (REDO.stream().anyMatch(keys -> keys.match(event))) {
      event.consume();
      document.redo();
    }
  }
}
