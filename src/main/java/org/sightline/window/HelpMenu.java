package org.sightline.window;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.session.markdown.MarkdownParser;
import org.sightline.window.block.MarkdownView;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.DialogPlacement;

/** The Help menu: the manual, the credits, and a sheet that lists every command that has a key. */
final class HelpMenu extends Menu {
  private static final int COLUMNS = 3;

  private final Stage stage;
  private final Commands commands;
  private @Nullable ManualWindow manual;

  HelpMenu(Stage stage, Commands commands) {
    super("_Help");
    this.stage = stage;
    this.commands = commands;

    getItems().add(commands.add("Manual", this::showManual).keys("Shift+F1").menuItem());
    getItems().add(commands.add("Keys and mouse", this::showKeys).keys("F1").menuItem());
    getItems().add(commands.add("About and credits", this::showCredits).menuItem());
  }

  private void showManual() {
    if (manual == null) {
      manual = new ManualWindow(stage);
    }
    manual.show();
  }

  private void showCredits() {
    String version = Objects.toString(HelpMenu.class.getPackage().getImplementationVersion(), "");
    try {
      ScrollPane page =
          new ScrollPane(
              MarkdownView.of(
                  MarkdownParser.parse(
                      IOUtils.resourceToString(
                          "/META-INF/sightline/CREDITS.md", StandardCharsets.UTF_8))));
      page.setFitToWidth(true);
      page.setPadding(new Insets(12));
      show("Sightline " + version, page);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void showKeys() {
    List<CommandView> keyed =
        commands.all().stream().filter(view -> !view.shownKeys().isEmpty()).toList();
    int rows = (keyed.size() + COLUMNS - 1) / COLUMNS;
    GridPane sheet = new GridPane(10, 2);
    sheet.setPadding(new Insets(14));
    for (int i = 0; i < keyed.size(); i++) {
      Label key = new Label(keyed.get(i).shownKeys());
      key.getStyleClass().add(Styles.TEXT_BOLD);
      key.setPadding(new Insets(0, 18, 0, 0));
      sheet.add(new Label(keyed.get(i).command().name()), i / rows * 2, i % rows);
      sheet.add(key, i / rows * 2 + 1, i % rows);
    }
    Label mouse =
        new Label(
            "The wheel zooms at the pointer. Drag with the middle button, or drag empty ground with"
                + " Select, to pan.\n"
                + "W, A, S and D steer the selected player; so do the arrows while the run plays.\n"
                + "Tab goes from control to control, Alt and its letter opens a menu, and Escape"
                + " leaves a field, a question, the pen or presenting.");
    mouse.setPadding(new Insets(10, 0, 0, 0));
    sheet.add(mouse, 0, rows, 2 * COLUMNS, 1);
    sheet.getChildren().forEach(label -> ((Label) label).setMinWidth(Region.USE_PREF_SIZE));
    ScrollPane scroller = new ScrollPane(sheet);

    show("Keys and mouse", scroller);
  }

  private void show(String title, Region content) {
    content.setMinSize(
        Math.min(900, stage.getWidth() - 60), Math.min(520, stage.getHeight() - 130));
    content.setPrefSize(content.getMinWidth(), content.getMinHeight());
    content.setMaxSize(content.getMinWidth(), content.getMinHeight());
    Dialog<ButtonType> dialog = DialogPlacement.over(stage, new Dialog<>());
    dialog.setTitle(title);
    dialog.getDialogPane().setContent(content);
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    dialog.show();
  }
}
