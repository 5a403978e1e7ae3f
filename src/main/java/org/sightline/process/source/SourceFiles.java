package org.sightline.process.source;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.check.Language;
import org.sightline.check.Source;
import org.sightline.files.TextFile;
import org.sightline.format.BadInput;

/** Source files on the disk, each read once. */
public final class SourceFiles implements SourceTree {
  private static final int MOST_IN_A_FOLDER = 2000;

  private final Map<String, List<String>> folders = new HashMap<>();
  private final Map<String, Optional<String>> texts = new HashMap<>();
  private final Companions companions = new Companions(this);

  /** A pathfinder, with the files that it uses. */
  public synchronized Source read(Path file) throws BadInput {
    if (Language.ofFile(file.toString()).isEmpty()) {
      throw new BadInput(file.toString(), "a pathfinder's name must end in .java or .py");
    }
    texts.put(pathOf(file), Optional.of(text(TextFile.unchecked(file))));
    return companions.sourceOf(pathOf(file));
  }

  /**
   * Bytes that are not text are kept as a mark, since an accent in a comment should cost no one
   * their verdict.
   */
  public static String text(TextFile file) throws BadInput {
    if (file.text().length() > Source.MOST_CHARACTERS) {
      throw new BadInput(
          file.name(),
          "the file is too large: the limit for a pathfinder is "
              + Source.MOST_CHARACTERS
              + " characters");
    }
    return file.text();
  }

  /** Those of the files that are to be checked, since no other of them uses them. */
  public synchronized List<Path> pathfindersAmong(List<Path> files) {
    Set<String> wanted =
        Set.copyOf(companions.pathfindersAmong(files.stream().map(SourceFiles::pathOf).toList()));
    return files.stream().filter(file -> wanted.contains(pathOf(file))).toList();
  }

  private static String pathOf(Path file) {
    return file.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
  }

  @Override
  public List<String> filesIn(String folder) {
    return folders.computeIfAbsent(
        folder,
        any ->
            Stream.of(Objects.requireNonNullElse(new File(folder).list(), new String[0]))
                .filter(name -> Language.ofFile(name).isPresent() && !name.startsWith("."))
                .sorted()
                .limit(MOST_IN_A_FOLDER)
                .map(name -> folder + name)
                .toList());
  }

  @Override
  public Optional<String> textOf(String path) {
    return texts.computeIfAbsent(
        path,
        any -> {
          try {
            return new File(path).isFile()
                ? Optional.of(text(TextFile.unchecked(Path.of(path))))
                : Optional.empty();
          } catch (BadInput toldIfItIsChecked) {
            return Optional.empty();
          }
        });
  }
}
