package org.sightline.course.marking;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.Language;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.marking.upload.Litter;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Python;
import org.sightline.course.process.source.SourceFiles;
import org.sightline.files.FileFault;
import org.sightline.world.format.BadInput;

/** Checks a class's files, one on each core. */
public final class FileChecking {
  public static final int MOST_FILES = 1000;

  /** A file's report or, if it could not be read, why not. */
  public record Mark(Path file, @Nullable Report report, String error) {}

  /** Tests one file. */
  public interface Check {
    Report of(Source source) throws BadInput;
  }

  /** Is told of each file's mark, in order. */
  public interface Listener {
    void marked(Mark mark) throws IOException, BadInput;
  }

  /** The pathfinders to check and, for each file that is not one, why it was passed over. */
  public record Found(List<Path> files, Map<Path, String> passedOver) {}

  private FileChecking() {}

  /** Finds the files that are named, and every pathfinder under the folders that are named. */
  public static Found filesIn(List<Path> named) throws BadInput {
    Found found = new Found(new ArrayList<>(), new LinkedHashMap<>());
    for (Path path : named) {
      if (Files.isDirectory(path)) {
        sort(path, under(path), found);
      } else {
        found.files().add(path);
      }
      if (found.files().size() > MOST_FILES) {
        throw tooMany(path);
      }
    }
    return found;
  }

  private static void sort(Path folder, List<Path> all, Found found) throws BadInput {
    List<Path> sources =
        all.stream()
            .filter(file -> Language.ofFile(file.toString()).isPresent() && !isOfTheApi(file))
            .toList();
    if (sources.isEmpty()) {
      throw new BadInput(folder.toString(), "there is no .java or .py file in this folder");
    }
    if (sources.size() > 5 * MOST_FILES) {
      throw tooMany(folder);
    }
    Set<Path> pathfinders = new LinkedHashSet<>(new SourceFiles().pathfindersAmong(sources));
    found.files().addAll(pathfinders);
    for (Path file : all) {
      if (!pathfinders.contains(file)) {
        found.passedOver().put(file, whyPassedOver(file));
      }
    }
  }

  private static String whyPassedOver(Path file) {
    if (Language.ofFile(file.toString()).isPresent()) {
      return isOfTheApi(file)
          ? "it is a copy of Sightline's own"
          : "another file uses it, and it is checked with that";
    }
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")
        ? "it is a zip, which only mark opens"
        : "it is not a .java or .py file";
  }

  private static boolean isOfTheApi(Path file) {
    return Objects.requireNonNullElse(file.getParent(), file).endsWith("org/sightline/api");
  }

  private static BadInput tooMany(Path path) {
    return new BadInput(
        path.toString(), "there are too many pathfinders: the limit is " + MOST_FILES);
  }

  private static List<Path> under(Path folder) throws BadInput {
    try (Stream<Path> all = Files.walk(folder, 12, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(
              file ->
                  Files.isRegularFile(file)
                      && !Litter.is(
                          folder.relativize(file).toString().replace(File.separatorChar, '/')))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw FileFault.cannotBe("read", folder.toString(), e);
    } catch (UncheckedIOException e) {
      throw FileFault.cannotBe("read", folder.toString(), requireNonNull(e.getCause()));
    }
  }

  public static List<Mark> mark(List<Path> files, Python python, int seed, Listener listener)
      throws IOException, BadInput {
    return mark(
        files, source -> CompiledCode.check(source, python, seed, Prober.Wishes.NONE), listener);
  }

  public static List<Mark> mark(List<Path> files, Check check, Listener listener)
      throws IOException, BadInput {
    SourceFiles sources = new SourceFiles();
    return Cores.map(
        files, file -> mark(file, sources, check), (index, mark) -> mark, listener::marked);
  }

  private static Mark mark(Path file, SourceFiles sources, Check check) {
    try {
      return new Mark(file, check.of(sources.read(file)), "");
    } catch (BadInput bad) {
      return new Mark(file, null, String.valueOf(bad.getMessage()));
    }
  }
}
