package org.sightline.window.files;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.files.ImportOptions;
import org.sightline.files.squad.SquadOptions;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.squad.MapfAlgorithm;

/** What the import dialog asks of a problem set: one problem at a time, or some as one squad. */
final class SquadChoices extends VBox {
  private static final int USUAL_AGENTS = 10;

  private final RadioButton asSquad = new RadioButton("A squad that plans together");
  private final TextField agents = new TextField();
  private final ComboBox<String> algorithms = new ComboBox<>();
  private final Label about = new Label();
  private final int most;

  SquadChoices(int problems, Runnable changed) {
    super(7);
    most = Math.min(problems, Limits.AGENTS);
    RadioButton singly = new RadioButton("One problem at a time");
    new ToggleGroup().getToggles().addAll(singly, asSquad);
    singly.setSelected(true);
    asSquad.setId("import-squad");
    asSquad.selectedProperty().addListener((value, before, now) -> changed.run());

    agents.setId("import-agents");
    agents.setAccessibleText("Agents");
    agents.setText(Integer.toString(Math.min(USUAL_AGENTS, most)));
    agents.textProperty().addListener((value, before, now) -> changed.run());

    algorithms.setId("import-algorithm");
    algorithms.setAccessibleText("Algorithm");
    algorithms.setMaxWidth(Double.MAX_VALUE);
    for (MapfAlgorithm algorithm : MapfAlgorithm.values()) {
      algorithms.getItems().add(nameOf(algorithm));
    }
    algorithms.setValue(nameOf(MapfAlgorithm.CBS));
    algorithms.valueProperty().addListener((value, before, now) -> changed.run());
    about.textProperty().bind(algorithms.valueProperty().map(name -> about(algorithm())));
    about.setWrapText(true);
    about.getStyleClass().add(Styles.TEXT_MUTED);

    VBox ofSquad =
        new VBox(
            7,
            TileChoices.heading("Agents, from 1 to " + most),
            agents,
            TileChoices.heading("Algorithm"),
            algorithms,
            about);
    ofSquad.disableProperty().bind(asSquad.selectedProperty().not());
    getChildren().addAll(TileChoices.heading("Open as"), singly, asSquad, ofSquad);
  }

  /** Returns the choices. Throws {@link IllegalArgumentException} if the number cannot be used. */
  ImportOptions options() {
    if (!asSquad.isSelected()) {
      return ImportOptions.USUAL;
    }
    String typed = agents.getText().strip();
    int count = NumberUtils.toInt(typed);
    if (count < 1 || count > most) {
      throw new IllegalArgumentException(
          Wording.notWhole("The number of agents", Wording.quoted(typed), 1, most));
    }
    return ImportOptions.of(SquadOptions.of(count, algorithm()));
  }

  private MapfAlgorithm algorithm() {
    return List.of(MapfAlgorithm.values())
        .get(algorithms.getItems().indexOf(algorithms.getValue()));
  }

  private static String nameOf(MapfAlgorithm algorithm) {
    return StringUtils.capitalize(algorithm.phrase());
  }

  private static String about(MapfAlgorithm algorithm) {
    return switch (algorithm) {
      case COOPERATIVE -> "Plans one tank after another. It is quick, but it can fail.";
      case CBS -> "Conflict-based search is optimal, but slow if many tanks meet.";
      case LACAM -> "Plans hundreds of tanks quickly, but is not optimal.";
    };
  }
}
