package org.sightline.window.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.window.MainWindow;
import org.sightline.window.WindowFixture;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.format.BadInput;

class FileActionsTest extends WindowFixture {
  private static final Scenario SMALL = Scenario.of(Tiles.of(List.of("..#", "...")));
  private static final Scenario EDITED = SMALL.withSeed(7);

  private Path file;

  @BeforeEach
  void openASmallFile() throws BadInput {
    file = folder.resolve("small.json");
    ScenarioFiles.write(SMALL, file);
    open(file);
    awaitTitle("small.json");
  }

  private Stage stage() {
    return window.stage();
  }

  private void open(Path path) {
    interact(() -> window.files().open(path));
  }

  private void edit() {
    interact(() -> document().edit("reseed", EDITED));
  }

  private void askToClose() {
    interact(() -> stage().fireEvent(new WindowEvent(stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
  }

  private void awaitTitle(String name) {
    eventually(() -> assertThat(stage().getTitle()).isEqualTo(name + " – Sightline"));
  }

  /** Waits for a dialog that says this, and presses one of its buttons. */
  private void answer(String message, String button) {
    eventually(
        () ->
            assertThat(lookup("#dialog-message").<Label>queryAll())
                .anyMatch(label -> label.getText().contains(message)));
    clickOn(
        lookup(".dialog-pane .button")
            .match(node -> button.equals(((Button) node).getText()))
            .<Node>query());
  }

  private List<Path> copies() {
    try (Stream<Path> folders = Files.list(folder.resolve("home/recovery"))) {
      return folders.filter(copy -> Files.exists(copy.resolve("scenario.json"))).toList();
    } catch (IOException none) {
      return List.of();
    }
  }

  private void startAgain(Path home, Path named) {
    interact(
        () -> {
          stage().hide();
          window = new MainWindow(new Stage(), home);
          window.show(named, RecordingOptions.NONE);
        });
  }

  @Test
  void savesAndReloads() throws BadInput {
    edit();
    awaitTitle("• small.json");
    push(KeyCode.SHORTCUT, KeyCode.S);
    awaitTitle("small.json");
    assertThat(ScenarioFiles.read(file)).isEqualTo(EDITED);

    load(Scenario.DEFAULTS);
    awaitTitle("Untitled");
    clickOn("_File").clickOn("Open recent");
    clickOn(
        lookup(".menu-item .label")
            .match(node -> String.valueOf(((Label) node).getText()).startsWith("small.json"))
            .<Node>query());
    awaitTitle("small.json");
    assertThat(scenario()).isEqualTo(EDITED);
  }

  @Test
  void savingAsksBeforeItReplacesAnotherProgramsChanges() throws IOException {
    edit();
    Files.writeString(file, "theirs");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
    push(KeyCode.SHORTCUT, KeyCode.S);
    answer("Another program has changed small.json", "Cancel");
    assertThat(file).hasContent("theirs");
  }

  @Test
  void aBadFileLeavesWhatIsOpen() throws IOException {
    open(Files.writeString(folder.resolve("bad.json"), "{\"format\": 1,\n\"tils\": []}"));
    answer("bad.json, line 2", "OK");
    assertThat(scenario()).isEqualTo(SMALL);
    awaitTitle("small.json");
  }

  @Test
  void anImportedMapIsNeverOverwritten() throws Exception {
    String text = "type octile\nheight 1\nwidth 2\nmap\n.@\n";
    Path map = Files.writeString(folder.resolve("tiny.map"), text);
    open(map);
    awaitTitle("tiny.map");
    interact(() -> window.files().saveAs(map));
    awaitTitle("tiny.json");
    assertThat(map).hasContent(text);
    assertThat(ScenarioFiles.read(folder.resolve("tiny.json")).tiles().row(0)).isEqualTo(".#");
  }

  @Test
  void closingAsksAndSaves() throws BadInput {
    edit();
    eventually(() -> assertThat(copies()).hasSize(1));
    askToClose();
    answer("“small.json” has changes", "Cancel");
    assertThat(stage().isShowing()).isTrue();

    askToClose();
    answer("“small.json” has changes", "Save");
    eventually(() -> assertThat(stage().isShowing()).isFalse());
    assertThat(ScenarioFiles.read(file)).isEqualTo(EDITED);
    assertThat(copies()).isEmpty();
  }

  @Test
  void aFailedSaveDoesNotClose() throws IOException {
    edit();
    Files.delete(file);
    Files.createDirectory(file);
    askToClose();
    answer("has changes", "Save");
    answer("cannot be saved", "OK");
    assertThat(stage().isShowing()).isTrue();
    awaitTitle("• small.json");
  }

  @Test
  void aNewMapAsksAboutUnsavedWork() throws BadInput {
    edit();
    push(KeyCode.SHORTCUT, KeyCode.N);
    doubleClickOn("#new-width").write("5000", 0);
    assertThat(lookup("Create").queryButton().isDisabled()).isTrue();
    doubleClickOn("#new-width").write("9", 0).clickOn("Create");
    answer("has changes", "Don't save");
    awaitTitle("Untitled");
    assertThat(scenario().tiles().width()).isEqualTo(9);
    assertThat(ScenarioFiles.read(file)).isEqualTo(SMALL);
  }

  @Test
  void workIsOfferedBackStillTiedToItsFile() throws BadInput {
    edit();
    startAgain(folder.resolve("home"), null);
    answer("changes to small.json", "Ask next time");
    startAgain(folder.resolve("home"), file);
    answer("changes to small.json", "Recover");
    awaitTitle("• small.json");
    assertThat(scenario()).isEqualTo(EDITED);
    assertThat(copies()).hasSize(1);

    askToClose();
    answer("has changes", "Save");
    eventually(() -> assertThat(stage().isShowing()).isFalse());
    assertThat(ScenarioFiles.read(file)).isEqualTo(EDITED);
    assertThat(copies()).isEmpty();
  }

  @Test
  void anUnusableHomeIsOnlyAWarning() throws Exception {
    startAgain(Files.createFile(folder.resolve("not-a-folder")), file);
    awaitTitle("small.json");
    edit();
    eventually(
        () -> assertThat(lookup("#notice").queryLabeled().getText()).contains("No recovery copy"));
    interact(() -> window.files().saveAs(file));
    awaitTitle("small.json");
    assertThat(ScenarioFiles.read(file)).isEqualTo(EDITED);
  }

  @Test
  void savingRecoveredWorkAsksBeforeItReplacesAnotherProgramsChanges() throws IOException {
    edit();
    eventually(() -> assertThat(copies()).hasSize(1));
    Files.writeString(file, "theirs");
    Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
    startAgain(folder.resolve("home"), null);
    answer("changes to small.json", "Recover");
    awaitTitle("• small.json");
    askToClose();
    answer("has changes", "Save");
    answer("Another program has changed small.json", "Cancel");
    assertThat(file).hasContent("theirs");
  }

  @Test
  void notesThatAreStillBeingTypedAreUnsavedAndRecovered() {
    clickOn("#tab-notes").clickOn("#edit-notes").write("half a thought", 0);
    awaitTitle("• small.json");
    eventually(
        () ->
            assertThat(copies())
                .singleElement()
                .satisfies(
                    copy ->
                        assertThat(copy.resolve("scenario.json"))
                            .content()
                            .contains("half a thought")));
  }

  @Test
  void aDialogHoldsBackTheInputOfAMaximisedWindow() {
    edit();
    interact(() -> stage().setMaximized(true));
    askToClose();
    askToClose();
    assertThat(lookup("#dialog-message").queryAll()).hasSize(1);
    answer("has changes", "Cancel");
    assertThat(stage().isMaximized()).isTrue();
    askToClose();
    answer("has changes", "Don't save");
    eventually(() -> assertThat(stage().isShowing()).isFalse());
  }
}
