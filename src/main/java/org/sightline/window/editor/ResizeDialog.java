package org.sightline.window.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.stage.Stage;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.edit.Anchor;
import org.sightline.session.edit.Phrases;
import org.sightline.session.edit.Resize;
import org.sightline.trace.Narration;
import org.sightline.window.shell.Icon;
import org.sightline.world.Item;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Settings;

/** Asks for a map's new size and anchor, and says what would be dropped. */
final class ResizeDialog {
  private static final List<Ikon> ARROWS =
      List.of(
          Icon.ARROW_TOP_LEFT,
          Icon.ARROW_UP,
          Icon.ARROW_TOP_RIGHT,
          Icon.ARROW_LEFT,
          Icon.CIRCLE_MEDIUM,
          Icon.ARROW_RIGHT,
          Icon.ARROW_BOTTOM_LEFT,
          Icon.ARROW_DOWN,
          Icon.ARROW_BOTTOM_RIGHT);

  private final Scenario scenario;
  private final MapForm form = new MapForm("Resize map", "Resize");
  private final ObjectProperty<Anchor> anchor = new SimpleObjectProperty<>(Anchor.TOP_LEFT);
  private final MapForm.WholeNumber width;
  private final MapForm.WholeNumber height;

  ResizeDialog(Scenario scenario) {
    this.scenario = scenario;
    width = form.side("Width", scenario.tiles().width(), 1);
    height = form.side("Height", scenario.tiles().height(), 1);
    GridPane anchors = new GridPane(2, 2);
    anchors.setId("anchors");
    for (Anchor each : Anchor.values()) {
      ToggleButton button = ToggleRow.setter("", anchor, each);
      button.setId("anchor-" + Settings.spelling(each));
      button.setAccessibleText(Settings.spelling(each));
      button.setGraphic(new FontIcon(ARROWS.get(3 * each.row() + each.column())));
      anchors.add(button, each.column(), each.row());
    }
    form.row("Anchor", anchors, new Label("the part that stays put"));
    form.watch(anchor);
  }

  void show(Stage stage, Consumer<UnaryOperator<Scenario>> chosen) {
    form.show(
        stage,
        this::summary,
        () -> {
          Resize asked = resize();
          chosen.accept(
              now -> new Resize(now, asked.width(), asked.height(), asked.anchor()).after());
        });
  }

  private Resize resize() {
    return new Resize(scenario, width.getAsInt(), height.getAsInt(), anchor.get());
  }

  private String summary() {
    Resize resize = resize();
    List<String> cut = new ArrayList<>();
    if (resize.width() < scenario.tiles().width()) {
      cut.add(Narration.count(scenario.tiles().width() - resize.width(), "column"));
    }
    if (resize.height() < scenario.tiles().height()) {
      cut.add(Narration.count(scenario.tiles().height() - resize.height(), "row"));
    }
    if (cut.isEmpty()) {
      return "Nothing is dropped. New tiles are plain ground.";
    }
    List<Item> dropped = resize.dropped();
    List<PaintedPath> shortened = resize.shortened();
    return "Drops "
        + Phrases.list(cut)
        + (dropped.isEmpty() ? "." : ", with " + Phrases.items(dropped) + ".")
        + (shortened.isEmpty() ? "" : " Shortens " + Phrases.items(shortened) + ".");
  }
}
