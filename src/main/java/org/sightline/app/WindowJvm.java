package org.sightline.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Starts the window in a second JVM, with {@code java.options}, which a jar cannot ask for. They
 * make the optimising compiler wait for code that is really hot, as it otherwise spends a whole
 * core on code that runs only at the start. They also keep Java 24 from warning about JavaFX 21.
 */
public final class WindowJvm {
  /** Properties and sizes of memory. Others, such as a debugger's port, cannot be given twice. */
  private static final String PASSED_ON = "-D(?!com\\.sun\\.management).*|-X(ms|mx|ss).*";

  /** By now the window has loaded all that a start needs. */
  private static final Duration SETTLED = Duration.ofSeconds(10);

  private WindowJvm() {}

  /** Where Sightline keeps what it remembers between runs. */
  static Path home() {
    return Path.of(System.getProperty("user.home"), ".sightline");
  }

  /** Returns the exit status once the window has closed. */
  public static int open(@Nullable Path file) {
    List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
    String jar = System.getProperty("java.class.path");
    // A program that calls Main may have set things up in this JVM.
    boolean asJar = System.getProperty("sun.java.command", "").startsWith(jar);
    if (!asJar || !canPassOn(given, file)) {
      return Launcher.open(file);
    }
    try {
      List<String> java = java(given, Path.of(jar));
      ClassArchive archive = new ClassArchive(home().resolve("start"), Path.of(jar), java);
      List<String> command = new ArrayList<>(java);
      command.addAll(archive.options());
      command.add(WindowJvm.class.getName());
      if (file != null) {
        command.add(file.toString());
      }
      Process window =
          new ProcessBuilder(command)
              .redirectOutput(Redirect.INHERIT)
              .redirectError(Redirect.INHERIT)
              .start();
      archive.make(window, SETTLED);
      return window.waitFor();
    } catch (IOException cannotStart) {
      return Launcher.open(file);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A pipe under /dev is this process's alone. */
  static boolean canPassOn(List<String> given, @Nullable Path file) {
    for (String option : given) {
      if (!option.matches(PASSED_ON)) {
        return false;
      }
    }
    return file == null || !file.startsWith("/dev");
  }

  /** The command for the second JVM, up to its class path. */
  static List<String> java(List<String> given, Path jar) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    try (InputStream options =
        requireNonNull(WindowJvm.class.getResourceAsStream("java.options"))) {
      Collections.addAll(command, new String(options.readAllBytes(), UTF_8).split("\\s+"));
    }
    command.addAll(given);
    Collections.addAll(command, "-cp", jar.toAbsolutePath().toString());
    return command;
  }

  /** The second JVM. Its input closes when the first one ends, however that happens. */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    Thread watch = new Thread(WindowJvm::exitWithParent, "Parent watch");
    watch.setDaemon(true);
    watch.start();
    System.exit(Launcher.open(args.length == 0 ? null : Path.of(args[0])));
  }

  private static void exitWithParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException ignored) {
      // A broken pipe means the same.
    }
    Runtime.getRuntime().halt(1);
  }
}
