package org.sightline.course.process.source;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sightline.course.check.Language;
import org.sightline.course.check.Source;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;

/** Source files on the disk, each read once. */
public final class SourceFiles implements SourceTree {
  /** The most bytes of data files that one program is given. */
  public static final int MOST_DATA_BYTES = 8 << 20;

  private static final int MOST_IN_A_FOLDER = 2000;

  private final Map<String, List<String>> folders = new HashMap<>();
  private final Map<String, Optional<String>> texts = new HashMap<>();
  private final Companions companions = new Companions(this);

  /** Reads a program, with the files that it uses. */
  public synchronized Source read(Path file) throws BadInput {
    if (Language.ofFile(file.toString()).isEmpty()) {
      throw new BadInput(file.toString(), "a pathfinder's name must end in .java, .py or .ipynb");
    }
    texts.put(pathOf(file), Optional.of(text(TextFile.unchecked(file))));
    return companions.sourceOf(pathOf(file));
  }

  /**
   * Returns a source file's text. Bytes that are not text become a mark, so that an accent in a
   * comment does not fail a student.
   */
  public static String text(TextFile file) throws BadInput {
    String text = Language.isNotebook(file.name()) ? Notebook.python(file) : file.text();
    if (text.length() > Source.MOST_CHARACTERS) {
      throw new BadInput(
          file.name(),
          "the file is too large: the limit for a pathfinder is "
              + Source.MOST_CHARACTERS
              + " characters");
    }
    return text;
  }

  /** Returns the files to check, without the helpers that the other files use. */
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

  /** The program's own folder or, if that is in a package, the outermost package's. */
  @Override
  public String homeOf(String path) {
    String home = SourceTree.folderOf(path);
    while (!SourceTree.parentOf(home).isEmpty()
        && new File(SourceTree.parentOf(home) + "__init__.py").isFile()) {
      home = SourceTree.parentOf(home);
    }
    return home;
  }

  /**
   * A folder on the disk may hold anything, so only the files that the program names are given to
   * it.
   */
  @Override
  public Map<String, byte[]> dataFor(String path, Set<String> literals) {
    Map<String, byte[]> data = new TreeMap<>();
    long bytesLeft = MOST_DATA_BYTES;
    for (String literal : literals) {
      try {
        Path file = Path.of(path).resolveSibling(literal).normalize();
        if (Files.isRegularFile(file)
            && Language.ofFile(literal).isEmpty()
            && Files.size(file) <= bytesLeft
            && file.toRealPath().startsWith(Path.of(homeOf(path)).toRealPath())) {
          data.put(pathOf(file), Files.readAllBytes(file));
          bytesLeft -= Files.size(file);
        }
      } catch (IOException | InvalidPathException namesNoFile) {
        // Most strings name no file.
      }
    }
    return data;
  }
}
