package org.sightline.window.files;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.sightline.course.export.ExportRefused;
import org.sightline.files.ProblemSet;
import org.sightline.files.ScenarioFiles;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.world.format.BadInput;

/** The questions and messages about files. Each calls back with its answer. */
final class Dialogs {
  private static final double TEXT_WIDTH = 460;
  private static final int LONGEST_TEXT = 1600;
  private static final ButtonType CANCEL = new ButtonType("Cancel", ButtonData.CANCEL_CLOSE);

  private final Stage stage;

  Dialogs(Stage stage) {
    this.stage = stage;
  }

  void failure(String heading, Throwable cause) {
    String why = "Something unexpected went wrong: " + cause;
    if (cause instanceof BadInput || cause instanceof UncheckedIOException) {
      why = String.valueOf(cause.getMessage());
    } else if (cause instanceof ExportRefused) {
      why = StringUtils.capitalize(cause.getMessage()) + ".";
    } else if (cause instanceof OutOfMemoryError) {
      why = "There is not enough memory.";
    }
    show(Alert.AlertType.ERROR, heading, why, answer -> {}, ButtonType.OK);
  }

  void tell(String heading, String text) {
    show(Alert.AlertType.INFORMATION, heading, text, answer -> {}, ButtonType.OK);
  }

  /** Offers actions by their labels. The first action is the default button. */
  void ask(String heading, String text, Map<String, Runnable> actions, String neither) {
    Map<ButtonType, Runnable> buttons = new LinkedHashMap<>();
    actions.forEach(
        (label, action) ->
            buttons.put(
                new ButtonType(label, buttons.isEmpty() ? ButtonData.OK_DONE : ButtonData.OTHER),
                action));
    buttons.put(new ButtonType(neither, ButtonData.CANCEL_CLOSE), () -> {});
    show(
        Alert.AlertType.INFORMATION,
        heading,
        text,
        answer -> buttons.getOrDefault(answer, () -> {}).run(),
        buttons.keySet().toArray(ButtonType[]::new));
  }

  void unsavedWork(String name, Runnable save, Runnable discard) {
    ButtonType yes = new ButtonType("Save", ButtonData.YES);
    ButtonType no = new ButtonType("Don't save", ButtonData.NO);
    show(
        Alert.AlertType.WARNING,
        "Save your changes?",
        "“" + name + "” has changes that will be lost unless you save them.",
        answer -> Map.of(yes, save, no, discard).getOrDefault(answer, () -> {}).run(),
        yes,
        no,
        CANCEL);
  }

  void changedLessons(List<String> names, Runnable keep, Runnable discard) {
    ButtonType yes = new ButtonType("Keep for next time", ButtonData.YES);
    ButtonType no = new ButtonType("Discard", ButtonData.NO);
    show(
        Alert.AlertType.WARNING,
        "Keep your changes to these lessons?",
        String.join("\n", names),
        answer -> Map.of(yes, keep, no, discard).getOrDefault(answer, () -> {}).run(),
        yes,
        no,
        CANCEL);
  }

  /**
   * Asks before a file is replaced whose name was completed, since a chooser asks only about the
   * name that was typed.
   */
  void replace(Path typed, Path file, Runnable agreed) {
    if (!file.equals(typed) && Files.exists(file)) {
      confirm("Replace the file?", file + " already exists.", "Replace", agreed);
    } else {
      agreed.run();
    }
  }

  void confirm(String heading, String text, String action, Runnable agreed) {
    ButtonType yes = new ButtonType(action, ButtonData.OTHER);
    show(
        Alert.AlertType.WARNING,
        heading,
        text,
        answer -> Map.of(yes, agreed).getOrDefault(answer, () -> {}).run(),
        yes,
        CANCEL);
  }

  void comments(Path file, Runnable overwrite, Runnable saveAs) {
    wouldLose(
        "Keep the comments?",
        file.getFileName() + " has comments typed into it, which saving over it would remove.",
        "Save without them",
        overwrite,
        saveAs);
  }

  void changedElsewhere(Path file, Runnable overwrite, Runnable saveAs) {
    wouldLose(
        "Keep the other changes?",
        "Another program has changed " + file.getFileName() + " since it was opened here.",
        "Save over them",
        overwrite,
        saveAs);
  }

  private void wouldLose(
      String heading, String text, String regardless, Runnable overwrite, Runnable saveAs) {
    ButtonType elsewhere = new ButtonType("Save as…", ButtonData.YES);
    ButtonType anyway = new ButtonType(regardless, ButtonData.NO);
    show(
        Alert.AlertType.WARNING,
        heading,
        text,
        answer -> Map.of(elsewhere, saveAs, anyway, overwrite).getOrDefault(answer, () -> {}).run(),
        elsewhere,
        anyway,
        CANCEL);
  }

  void recovery(RecoveryCopy copy, Runnable recover, Runnable discard, Runnable later) {
    ButtonType yes = new ButtonType("Recover", ButtonData.YES);
    ButtonType no = new ButtonType("Discard", ButtonData.NO);
    String when =
        DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
            .format(copy.written().atZone(ZoneId.systemDefault()));
    show(
        Alert.AlertType.CONFIRMATION,
        "Recover unsaved work?",
        "Sightline stopped before your changes to %s were saved. It kept a copy on %s."
            .formatted(copy.origin().name(), when),
        answer -> Map.of(yes, recover, no, discard).getOrDefault(answer, later).run(),
        yes,
        no,
        new ButtonType("Ask next time", ButtonData.CANCEL_CLOSE));
  }

  private void show(
      Alert.AlertType type,
      String heading,
      String text,
      Consumer<ButtonType> answered,
      ButtonType... buttons) {
    Label message = new Label(StringUtils.abbreviateMiddle(text, " … ", LONGEST_TEXT));
    message.setId("dialog-message");
    message.setWrapText(true);
    message.setPrefWidth(TEXT_WIDTH);
    message.setMinHeight(Region.USE_PREF_SIZE);
    Alert alert = DialogPlacement.over(stage, new Alert(type, "", buttons));
    alert.setTitle("Sightline");
    alert.setHeaderText(heading);
    alert.getDialogPane().setContent(message);
    Stream.of(buttons)
        .map(alert.getDialogPane()::lookupButton)
        .forEach(button -> ButtonBar.setButtonUniformSize(button, false));
    // The answer is handled later, so that this dialog is gone before the answer closes the window
    // or opens another dialog.
    alert.setOnHidden(
        event ->
            Platform.runLater(
                () -> answered.accept(Objects.requireNonNullElse(alert.getResult(), CANCEL))));
    alert.show();
  }

  Optional<Path> chooseToOpen(Optional<Path> near) {
    FileChooser chooser =
        chooser(
            "Open",
            near,
            "Scenarios, maps, recordings and problem sets",
            Stream.concat(ScenarioFiles.EXTENSIONS.stream(), Stream.of(ProblemSet.EXTENSION))
                .toList());
    // GTK takes the dot literally, and macOS knows no other pattern for everything.
    chooser
        .getExtensionFilters()
        .add(new FileChooser.ExtensionFilter("All files", SystemUtils.IS_OS_LINUX ? "*" : "*.*"));
    return DialogPlacement.choose(stage, chooser::showOpenDialog);
  }

  Optional<Path> chooseToRead(String title, Optional<Path> near, List<String> extensions) {
    return DialogPlacement.choose(
        stage,
        chooser(title, near, extensions.get(0).toUpperCase(Locale.ROOT) + " files", extensions)
            ::showOpenDialog);
  }

  Optional<Path> chooseToSave(String title, Optional<Path> near, String name) {
    String extension = FilenameUtils.getExtension(name);
    FileChooser chooser =
        chooser(title, near, extension.toUpperCase(Locale.ROOT) + " files", List.of(extension));
    chooser.setInitialFileName(name);
    return DialogPlacement.choose(stage, chooser::showSaveDialog);
  }

  Optional<Path> chooseFolder(String title, Optional<Path> near) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    near.map(Path::getParent)
        .filter(Files::isDirectory)
        .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
    return DialogPlacement.choose(stage, chooser::showDialog);
  }

  private static FileChooser chooser(
      String title, Optional<Path> near, String kind, List<String> extensions) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    // GTK's patterns tell capitals from small letters.
    List<String> patterns =
        extensions.stream()
            .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
            .toList();
    chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
    near.map(Path::getParent)
        .filter(Files::isDirectory)
        .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
    return chooser;
  }
}
