package org.sightline.window.files;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.converter.IntegerStringConverter;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.exercise.SheetFeature;
import org.sightline.course.export.Range;
import org.sightline.course.export.Worksheets;
import org.sightline.scene.Theme;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.window.shell.FormGrid;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;

/** Asks what to export: the kind of file and, for a range, its ends. */
final class ExportDialog extends Dialog<ExportDialog.@Nullable Order> {
  record Order(
      ExportKind kind,
      Range range,
      boolean mapOnly,
      boolean plain,
      int worksheets,
      int seed,
      Set<SheetFeature> features) {}

  private record Named<T extends @Nullable Object>(String name, T value) {
    @Override
    public String toString() {
      return name;
    }
  }

  private final ComboBox<ExportKind> kind = box(List.of(ExportKind.values()));

  /** Begins with the kind and the worksheets of the {@code last} export, if there was one. */
  ExportDialog(Moment here, Theme theme, @Nullable Order last) {
    setTitle("Export");
    Scenario scenario = here.scenario();
    String step = here.isFrameEnd() ? "" : ", step " + (here.index() + 1);
    List<Named<Position>> places = new ArrayList<>();
    places.add(new Named<>("Here: frame " + here.frame() + step, here.position()));
    for (Bookmark mark : scenario.bookmarks()) {
      places.add(new Named<>("Bookmark " + places.size(), LanePosition.of(mark).position()));
    }
    Named<Position> end = new Named<>("The end, thinned to fit", Position.START);
    ComboBox<Named<Position>> from =
        box(
            Stream.concat(Stream.of(new Named<>("The start", Position.START)), places.stream())
                .toList());
    ComboBox<Named<Position>> to = box(Stream.concat(Stream.of(end), places.stream()).toList());
    ComboBox<Named<Optional<Range.Detail>>> detail =
        box(
            List.of(
                new Named<>("Automatic", Optional.empty()),
                new Named<>("Whole frames only", Optional.of(Range.Detail.FRAMES)),
                new Named<>("The main steps of each decision", Optional.of(Range.Detail.OVER)),
                new Named<>("Every step of each decision", Optional.of(Range.Detail.DECISIONS)),
                new Named<>("Every step", Optional.of(Range.Detail.ALL))));
    Spinner<Integer> every = spinner(1, 1_000_000, 1);
    CheckBox mapOnly = new CheckBox("No title, pseudocode or narration");
    CheckBox plain = new CheckBox("Flat walls on white, for print");
    plain.setSelected(theme == Theme.PLAIN || (last != null && last.plain()));
    Spinner<Integer> students = spinner(1, Worksheets.MOST, 30);
    Spinner<Integer> seed = spinner(Integer.MIN_VALUE, Integer.MAX_VALUE, scenario.seed());
    FormGrid<ExportKind> form = new FormGrid<>("export", kind.valueProperty());
    form.row("Kind", kind, any -> true);
    form.row(
        "Map only", mapOnly, EnumSet.of(ExportKind.PNG, ExportKind.SVG, ExportKind.GIF)::contains);
    form.row(
        "Plain look",
        plain,
        EnumSet.of(ExportKind.PNG, ExportKind.SVG, ExportKind.GIF, ExportKind.PAGE)::contains);
    form.row("From", from, chosen -> chosen.isRange() || chosen == ExportKind.PAGE);
    form.row("To", to, ExportKind::isRange);
    form.row("Detail", detail, ExportKind::isRange);
    form.row("Keep one in", every, ExportKind::isRange);
    form.row("Students", students, ExportKind.WORKSHEETS::equals);
    form.row("Seed", seed, ExportKind.WORKSHEETS::equals);
    Map<SheetFeature, CheckBox> features = new EnumMap<>(SheetFeature.class);
    features.put(SheetFeature.UPDATE, new CheckBox("a node made cheaper"));
    features.put(SheetFeature.TIE, new CheckBox("a tie"));
    if (SheetFeature.REOPENING.suits(scenario)) {
      features.put(SheetFeature.REOPENING, new CheckBox("a reopening"));
    }
    form.row(
        "Each has",
        new HBox(14, features.values().toArray(new CheckBox[0])),
        ExportKind.WORKSHEETS::equals);
    if (last != null) {
      kind.setValue(last.kind());
      students.getValueFactory().setValue(last.worksheets());
      features.forEach((feature, box) -> box.setSelected(last.features().contains(feature)));
    }
    getDialogPane().setContent(new VBox(form));
    ButtonType export = new ButtonType("Export…", ButtonBar.ButtonData.OK_DONE);
    getDialogPane().getButtonTypes().addAll(export, ButtonType.CANCEL);
    Supplier<Order> order =
        () ->
            new Order(
                kind.getValue(),
                new Range(
                    new LanePosition(from.getValue().value(), here.lanePosition().lane()),
                    to.getValue().equals(end) ? null : to.getValue().value(),
                    detail.getValue().value().orElse(null),
                    every.getValue() == 1 ? null : every.getValue()),
                mapOnly.isSelected(),
                plain.isSelected(),
                students.getValue(),
                seed.getValue(),
                features.keySet().stream()
                    .filter(feature -> requireNonNull(features.get(feature)).isSelected())
                    .collect(Collectors.toSet()));
    setResultConverter(button -> export.equals(button) ? order.get() : null);
    setOnShown(event -> Platform.runLater(kind::requestFocus));
  }

  private static <T> ComboBox<T> box(List<T> choices) {
    ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(choices));
    box.setValue(choices.get(0));
    box.setPrefWidth(420);
    return box;
  }

  private static Spinner<Integer> spinner(int least, int most, int usual) {
    Spinner<Integer> spinner = new Spinner<>(least, most, usual);
    spinner.setEditable(true);
    spinner
        .getValueFactory()
        .setConverter(
            new IntegerStringConverter() {
              @Override
              public Integer fromString(String typed) {
                return NumberUtils.toInt(typed.strip(), spinner.getValue());
              }
            });
    return spinner;
  }
}
