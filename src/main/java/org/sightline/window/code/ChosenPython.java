package org.sightline.window.code;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.sightline.course.process.Python;
import org.sightline.files.AtomicFile;
import org.sightline.session.work.Tasks;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.DialogPlacement;

/** The Python that runs students' code. The user's choice is remembered from run to run. */
public final class ChosenPython {
  private static final String HOW = "with Code › Choose Python";

  private final Path store;
  private volatile @Nullable Python python;

  public ChosenPython(Path home) {
    store = home.resolve("python.txt");
  }

  /** Returns the chosen Python. Any thread may call this. */
  public Python get() {
    Python known = Objects.requireNonNullElseGet(python, () -> new Python(remembered(), HOW));
    python = known;
    return known;
  }

  /** Uses this Python until the window closes, and does not remember it. */
  void useForNow(Path program) {
    python = new Python(program, HOW);
  }

  private @Nullable Path remembered() {
    try {
      return Optional.of(Path.of(Files.readString(store))).filter(Files::exists).orElse(null);
    } catch (IOException | InvalidPathException noneYet) {
      return null;
    }
  }

  void choose(Stage stage, Tasks tasks, FileActions files) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("The python program, 3.9 or later");
    DialogPlacement.choose(stage, chooser::showOpenDialog)
        .ifPresent(
            file -> {
              Python chosen = new Python(file, HOW);
              tasks.run(
                  "Trying " + file.getFileName(),
                  chosen::find,
                  works -> {
                    python = chosen;
                    AtomicFile.remember(store, file.toString());
                    files.tell(
                        "Python is chosen",
                        "Code that you pick from now on is run by " + file + ".");
                  },
                  cause -> files.failure("That Python cannot be used", cause));
            });
  }
}
