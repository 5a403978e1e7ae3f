package org.sightline.window.files;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** Asks how large a new, empty map should be. */
final class NewMapDialog extends Dialog<@Nullable Scenario> {
  private static final ButtonType CREATE = new ButtonType("Create", ButtonBar.ButtonData.OK_DONE);

  private final GridPane grid = new GridPane(10, 10);

  NewMapDialog() {
    setTitle("New map");
    TextField width = side("Width", Scenario.DEFAULTS.tiles().width());
    TextField height = side("Height", Scenario.DEFAULTS.tiles().height());
    BooleanBinding wrong =
        Bindings.createBooleanBinding(
            () -> tiles(width) == 0 || tiles(height) == 0,
            width.textProperty(),
            height.textProperty());
    Label rule = new Label("Each side is a whole number from 1 to " + Limits.TILES_A_SIDE + ".");
    wrong.addListener((value, before, now) -> Styles.toggleStyleClass(rule, Styles.DANGER));
    grid.add(rule, 0, 2, 3, 1);
    grid.setPadding(new Insets(14));
    // Wrapped, because the theme takes the padding off a grid that is the content itself.
    getDialogPane().setContent(new VBox(grid));
    getDialogPane().getButtonTypes().addAll(CREATE, ButtonType.CANCEL);
    getDialogPane().lookupButton(CREATE).disableProperty().bind(wrong);
    setResultConverter(
        button ->
            CREATE.equals(button)
                ? Scenario.of(Tiles.filled(tiles(width), tiles(height), Tiles.GROUND))
                : null);
    setOnShown(event -> Platform.runLater(width::requestFocus));
  }

  private TextField side(String name, int usual) {
    TextField field = new TextField(String.valueOf(usual));
    field.setId("new-" + name.toLowerCase(Locale.ROOT));
    field.setAccessibleText(name + " in tiles");
    field.setPrefColumnCount(6);
    grid.addRow(grid.getRowCount(), new Label(name), field, new Label("tiles"));
    return field;
  }

  /** The side that was typed, or 0 if it is not allowed. */
  private static int tiles(TextField field) {
    int side = NumberUtils.toInt(field.getText().strip());
    return side >= 1 && side <= Limits.TILES_A_SIDE ? side : 0;
  }
}
