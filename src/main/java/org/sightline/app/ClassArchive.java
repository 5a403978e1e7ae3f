package org.sightline.app;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Java's archive of the classes that the window loads, which makes every later start quicker. It
 * fits one jar and one Java, and so is made on the user's machine.
 */
final class ClassArchive {
  private final Path folder;
  private final List<String> java;
  private final Path archive;
  private final Path loaded;

  /** Takes {@code java}, the command for the window's JVM up to its class path. */
  ClassArchive(Path folder, Path jar, List<String> java) {
    this.folder = folder;
    this.java = java;
    File file = jar.toFile();
    int fit =
        Objects.hash(
            java, file.length(), file.lastModified(), System.getProperty("java.vm.version"));
    archive = folder.resolve(Integer.toHexString(fit) + ".jsa");
    loaded = folder.resolve(ProcessHandle.current().pid() + ".loaded");
  }

  /** Has the window's JVM use the archive or, if there is none yet, list what it loads. */
  List<String> options() {
    if (Files.exists(archive)) {
      // Java then passes over a damaged archive, which would otherwise crash every start.
      return List.of(
          "-XX:SharedArchiveFile=" + archive, "-XX:+VerifySharedSpaces", "-Xlog:disable");
    }
    folder.toFile().mkdirs();
    return Files.isWritable(folder) ? List.of("-XX:DumpLoadedClassList=" + loaded) : List.of();
  }

  /**
   * Makes the archive, if one is wanted, once the window has been open for a while. It gives up as
   * soon as the window closes.
   */
  void make(Process window, Duration after) throws InterruptedException {
    Path list = Path.of(loaded + ".list");
    Path draft = Path.of(loaded + ".draft");
    try {
      if (window.waitFor(after.toMillis(), TimeUnit.MILLISECONDS) || !Files.exists(loaded)) {
        return;
      }
      // The last line may be half written.
      String lines = Files.readString(loaded);
      Files.writeString(list, lines.substring(0, lines.lastIndexOf('\n') + 1));
      List<String> command = new ArrayList<>(java);
      command.addAll(
          List.of(
              "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + draft));
      Process dump =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(Redirect.DISCARD)
              .start();
      CompletableFuture.anyOf(dump.onExit(), window.onExit()).get();
      if (dump.destroyForcibly().waitFor() == 0) {
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        forgetOthers();
      }
    } catch (IOException | ExecutionException ignored) {
      // The next start is no quicker, and tries again.
    } finally {
      Stream.of(loaded, list, draft).map(Path::toFile).forEach(FileUtils::deleteQuietly);
    }
  }

  private void forgetOthers() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      files
          .filter(file -> !file.equals(archive))
          .map(Path::toFile)
          .forEach(FileUtils::deleteQuietly);
    }
  }
}
