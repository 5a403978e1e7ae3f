package org.sightline.course.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Where a Python may be. The path alone is not enough: a program that is started from macOS's
 * Finder does not get the shell's path, and Windows's installer leaves the path alone by default.
 *
 * @param root the top of the file system
 */
record PythonPlaces(boolean isWindows, Map<String, String> environment, Path root, Path home) {
  static PythonPlaces ofThisMachine() {
    return new PythonPlaces(
        SystemUtils.IS_OS_WINDOWS,
        System.getenv(),
        Path.of("/"),
        Path.of(System.getProperty("user.home")));
  }

  /** Returns the commands to try, the best first. Each exists, but may be old or a stand-in. */
  List<List<String>> commands() {
    return (isWindows ? onWindows() : onUnix())
        .filter(program -> program.toFile().isFile() || isStoreAlias(program))
        .distinct()
        .sorted(Comparator.comparing(this::mayBeStandIn))
        .map(
            program ->
                program.endsWith("py.exe")
                    ? List.of(program.toString(), "-3")
                    : List.of(program.toString()))
        .toList();
  }

  private Stream<Path> onUnix() {
    List<Path> folders =
        new ArrayList<>(
            List.of(
                root.resolve("opt/homebrew/bin"),
                root.resolve("usr/local/bin"),
                root.resolve("opt/local/bin"),
                home.resolve(".pyenv/shims"),
                home.resolve(".local/bin")));
    newestFirst(root.resolve("Library/Frameworks/Python.framework/Versions"), "3.")
        .forEach(release -> folders.add(release.resolve("bin")));
    condas().forEach(conda -> folders.add(conda.resolve("bin")));
    folders.add(root.resolve("opt/anaconda3/bin"));
    return Stream.concat(
        onThePath("python3", "python"), folders.stream().map(folder -> folder.resolve("python3")));
  }

  private Stream<Path> onWindows() {
    List<Path> programs =
        new ArrayList<>(onThePath("python3.exe", "python.exe", "py.exe").toList());
    for (Path local : foldersIn("LOCALAPPDATA")) {
      Path forOneUser = local.resolve("Programs/Python");
      programs.add(forOneUser.resolve("Launcher/py.exe"));
      newestFirst(forOneUser, "Python3").forEach(own -> programs.add(own.resolve("python.exe")));
    }
    foldersIn("ProgramFiles").stream()
        .flatMap(folder -> newestFirst(folder, "Python3"))
        .forEach(release -> programs.add(release.resolve("python.exe")));
    condas().forEach(conda -> programs.add(conda.resolve("python.exe")));
    return programs.stream();
  }

  private Stream<Path> condas() {
    return Stream.of("miniforge3", "miniconda3", "anaconda3").map(home::resolve);
  }

  private Stream<Path> onThePath(String... names) {
    List<Path> folders = foldersIn("PATH");
    return Stream.of(names).flatMap(name -> folders.stream().map(folder -> folder.resolve(name)));
  }

  /** The folders that a variable lists. Windows spells the path's variable "Path". */
  private List<Path> foldersIn(String variable) {
    List<Path> folders = new ArrayList<>();
    for (Map.Entry<String, String> entry : environment.entrySet()) {
      if (isWindows ? entry.getKey().equalsIgnoreCase(variable) : entry.getKey().equals(variable)) {
        for (String folder : StringUtils.split(entry.getValue(), isWindows ? ';' : ':')) {
          try {
            folders.add(Path.of(StringUtils.strip(folder, "\"")));
          } catch (InvalidPathException skipped) {
            // The system skips such an entry too.
          }
        }
      }
    }
    return folders;
  }

  /** The folders whose names are the prefix and a minor release, as in "3.13" or "Python313-32". */
  private static Stream<Path> newestFirst(Path parent, String prefix) {
    File[] releases = parent.toFile().listFiles((folder, name) -> name.startsWith(prefix));
    return releases == null
        ? Stream.empty()
        : Stream.of(releases)
            .sorted(
                Comparator.comparingInt((File release) -> -minorOf(release.getName(), prefix))
                    .thenComparing(File::getName))
            .map(File::toPath);
  }

  private static int minorOf(String name, String prefix) {
    return NumberUtils.toInt(StringUtils.substringBefore(name.substring(prefix.length()), "-"));
  }

  /**
   * Whether the program is the system's own, which offers to install Python when it is run. It is
   * tried last, since it is a real Python once the user has taken the offer.
   */
  private boolean mayBeStandIn(Path program) {
    return isStoreAlias(program)
        || (program.startsWith(root.resolve("usr/bin"))
            && Files.exists(root.resolve("usr/bin/xcode-select")));
  }

  /** The Microsoft Store's programs are links of a kind that Java cannot follow. */
  private static boolean isStoreAlias(Path program) {
    return program.endsWith(Path.of("WindowsApps").resolve(program.getFileName()))
        && Files.exists(program, LinkOption.NOFOLLOW_LINKS);
  }
}
