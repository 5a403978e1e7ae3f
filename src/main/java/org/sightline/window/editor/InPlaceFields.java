package org.sightline.window.editor;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.session.Session;
import org.sightline.session.observe.Variable;
import org.sightline.session.tools.InPlaceEditor;
import org.sightline.session.tools.InPlaceEntry;
import org.sightline.session.view.MapView;

/**
 * The boxes in which a name, an h or a cost is typed, over the map. Enter or a click elsewhere
 * keeps the text, and Escape drops it.
 */
public final class InPlaceFields extends Pane {
  private final Variable<@Nullable InPlaceEntry> entry;
  private final MapView view;
  private final InPlaceEditor editor;
  private final Node map;
  private final HBox row = new HBox();
  private List<TextField> fields = List.of();

  public InPlaceFields(Session session, Node map) {
    entry = session.inPlace().entry();
    view = session.view();
    editor = session.inPlace();
    this.map = map;
    setPickOnBounds(false);
    row.setId("in-place");
    row.setVisible(false);
    getChildren().add(row);
    row.focusWithinProperty()
        .addListener(
            (value, before, focused) -> {
              if (!focused && !finish()) {
                entry.set(null);
              }
            });
    row.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            key.consume();
            entry.set(null);
          }
        });
    entry.listen((before, now) -> show(now));
  }

  private void show(@Nullable InPlaceEntry now) {
    if (now == null) {
      if (row.isFocusWithin()) {
        map.requestFocus();
      }
      row.setVisible(false);
      return;
    }
    row.getChildren().clear();
    fields = now.fields().stream().map(this::field).toList();
    row.setVisible(true);
    row.applyCss();
    row.autosize();
    Point at = view.camera().viewport().toScreen(now.at());
    row.relocate(
        Math.max(0, Math.min(getWidth() - row.getWidth(), at.x() - row.getWidth() / 2)),
        Math.max(0, Math.min(getHeight() - row.getHeight(), at.y() - row.getHeight() / 2)));
    fields.get(0).requestFocus();
    fields.get(0).selectAll();
  }

  private TextField field(InPlaceEntry.Field asked) {
    TextField field = new TextField(asked.text());
    field.setId("in-place-" + asked.id());
    field.setAccessibleText(asked.label());
    field.setPrefColumnCount(Math.max(asked.columns(), Math.min(12, asked.text().length())));
    field.setOnAction(event -> finish());
    row.getChildren().addAll(new Label(asked.label()), field);
    return field;
  }

  private boolean finish() {
    return editor.finish(fields.stream().map(TextField::getText).toList());
  }
}
