package org.sightline.window.editor;

import atlantafx.base.theme.Styles;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.stage.Stage;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.edit.Generator;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.Tips;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Settings;

/** Asks for the kind, size and seed of a generated map. */
final class GenerateDialog {
  /** Rolled seeds are short enough to read out to a class. */
  private static final int ROLLED_SEEDS = 10_000;

  private final Scenario scenario;
  private final MapForm form = new MapForm("Generate map", "Generate");
  private final ObjectProperty<Generator> kind = new SimpleObjectProperty<>(Generator.MAZE);
  private final MapForm.WholeNumber width;
  private final MapForm.WholeNumber height;
  private final MapForm.WholeNumber seed;

  GenerateDialog(Scenario scenario) {
    this.scenario = scenario;
    SegmentedButton kinds = new SegmentedButton();
    kinds.setToggleGroup(null);
    for (Generator each : Generator.values()) {
      ToggleButton button = ToggleRow.setter(each.label(), kind, each);
      button.setId("generate-" + Settings.spelling(each));
      kinds.getButtons().add(button);
    }
    form.row("Kind", kinds);
    form.watch(kind);
    width = form.side("Width", scenario.tiles().width(), Generator.SMALLEST);
    height = form.side("Height", scenario.tiles().height(), Generator.SMALLEST);
    Button dice = new Button("", new FontIcon(Icon.DICE_5_OUTLINE));
    dice.setId("roll-seed");
    dice.setAccessibleText("Roll a new seed");
    Tips.give(dice, dice.getAccessibleText());
    dice.getStyleClass().add(Styles.BUTTON_ICON);
    seed = form.number("Seed", scenario.seed(), Integer.MIN_VALUE, Integer.MAX_VALUE, dice);
    dice.setOnAction(event -> roll());
  }

  private void roll() {
    // Stepping round the circle of seeds never lands on the one that is already there.
    long old = seed.isValid() ? seed.getAsInt() : 0;
    long step = 1L + new Random().nextInt(ROLLED_SEEDS - 1);
    seed.field().setText(String.valueOf(Math.floorMod(old + step, ROLLED_SEEDS)));
  }

  void show(Stage stage, Consumer<UnaryOperator<Scenario>> chosen) {
    form.show(
        stage,
        () -> kind.get().summary(scenario),
        () -> {
          Generator generator = kind.get();
          int columns = width.getAsInt();
          int rows = height.getAsInt();
          int number = seed.getAsInt();
          chosen.accept(now -> generator.replaceMap(now, columns, rows, number));
        });
  }
}
