package org.sightline.window.editor;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.scene.Theme;
import org.sightline.session.block.Control;
import org.sightline.session.form.DialogForm;
import org.sightline.session.observe.Variable;
import org.sightline.window.block.BlocksView;
import org.sightline.window.block.Surround;
import org.sightline.window.shell.DialogPlacement;

/** Shows any {@link DialogForm} in a dialog over the window. */
public final class FormDialog {
  private final DialogForm form;
  private final Dialog<ButtonType> dialog = new Dialog<>();
  private final BlocksView blocks = blocksView();
  private final BlocksView outcome = blocksView();
  private final ButtonType verb;
  private final Button accept;

  private FormDialog(DialogForm form) {
    this.form = form;
    Control.Button described = form.acceptButton(form::closed);
    verb = new ButtonType(described.label(), ButtonBar.ButtonData.OK_DONE);
    DialogPane pane = dialog.getDialogPane();
    pane.getButtonTypes().addAll(verb, ButtonType.CANCEL);
    accept = (Button) pane.lookupButton(verb);
    accept.setId(described.id());
    outcome.getStyleClass().add("outcome");
    VBox content = new VBox(blocks, outcome);
    content.setId(form.id() + "-form");
    content.getStyleClass().add("dialog-form");
    content.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    pane.setContent(content);
    dialog.setTitle(form.title());
    // Later, so that this dialog is gone before the form opens another.
    dialog.setOnHidden(
        event ->
            Platform.runLater(verb.equals(dialog.getResult()) ? described.press() : form::closed));
    form.typed().onChange(() -> Platform.runLater(this::refresh));
  }

  public static void show(Stage stage, DialogForm form) {
    FormDialog shown = new FormDialog(form);
    shown.refresh();
    DialogPlacement.over(stage, shown.dialog).show();
    Platform.runLater(() -> shown.blocks.lookup(".text-input").requestFocus());
  }

  private BlocksView blocksView() {
    return new BlocksView(
        new Surround(
            new Variable<@Nullable Place>(null),
            new SimpleObjectProperty<>(Theme.LIGHT),
            this::refresh));
  }

  private void refresh() {
    blocks.show(form.blocks());
    outcome.show(List.of(form.outcome()));
    accept.setDisable(!form.acceptButton(form::closed).enabled());
    DialogPane pane = dialog.getDialogPane();
    pane.applyCss();
    if (dialog.isShowing() && pane.prefHeight(pane.getWidth()) > pane.getHeight()) {
      pane.getScene().getWindow().sizeToScene();
    }
  }

  private void pressed(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER && key.getTarget() instanceof TextField) {
      key.consume();
      refresh();
      accept.fire();
    }
    // A text area would take Tab as text and trap the keyboard, but it lets Ctrl+Tab move the
    // focus.
    if (key.getCode() == KeyCode.TAB
        && key.getTarget() instanceof TextArea area
        && !key.isControlDown()
        && !key.isShiftDown()) {
      key.consume();
      area.fireEvent(
          new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
    }
  }
}
