package org.sightline.course.process.confine;

import com.sun.jna.Native;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * How one interpreter, a JVM or a Python, is started so that a student's code finds nothing of the
 * marker's.
 */
public final class Confinement {
  /** The environment variables that an interpreter may need in order to start. */
  private static final Set<String> KEPT_VARIABLES =
      Set.of("SYSTEMROOT", "WINDIR", "LD_LIBRARY_PATH", "PYTHONHOME");

  private static final List<String> OF_THE_SYSTEM =
      List.of(
          "/lib",
          "/lib64",
          "/usr/lib",
          "/usr/lib64",
          "/usr/local/lib",
          "/nix/store",
          "/etc/ld.so.cache",
          "/etc/localtime",
          "/etc/fonts",
          "/etc/matplotlibrc",
          "/usr/share",
          "/dev/random",
          "/dev/urandom",
          "/proc/self",
          "/proc/cpuinfo",
          "/proc/meminfo",
          "/sys/devices/system/cpu");

  private static final int MOST_TRIAL_SECONDS = 120;

  private final List<String> libraries;
  private final List<String> trial;
  private @Nullable Boolean byKernel;

  /**
   * @param libraries the interpreter's own files and folders
   * @param trial a command that starts the interpreter and does nothing
   */
  public Confinement(List<String> libraries, List<String> trial) {
    this.libraries = libraries;
    this.trial = trial;
  }

  /** The places that the code may read, beside its own folder. */
  public List<String> readable() {
    return Stream.concat(libraries.stream(), OF_THE_SYSTEM.stream()).toList();
  }

  /**
   * Whether the kernel confines this interpreter. That is found by trying it once, with no
   * student's code.
   */
  public synchronized boolean isByKernel() {
    if (byKernel == null) {
      byKernel = SystemUtils.IS_OS_LINUX && startsUnderKernel();
    }
    return byKernel;
  }

  private boolean startsUnderKernel() {
    try {
      Path folder = Files.createTempDirectory("sightline-trial");
      Process process =
          confined(trial, folder, true)
              .directory(folder.toFile())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try {
        return process.waitFor(MOST_TRIAL_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
      } finally {
        process.destroyForcibly();
        FileUtils.deleteQuietly(folder.toFile());
      }
    } catch (IOException e) {
      throw new UncheckedIOException("A program for students' code cannot be started", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** Returns the command, confined to the folder in which it is to be started. */
  public ProcessBuilder confined(List<String> command, Path folder) {
    return confined(command, folder, isByKernel());
  }

  private ProcessBuilder confined(List<String> command, Path folder, boolean kernel) {
    List<String> whole = new ArrayList<>();
    if (kernel) {
      whole.addAll(Jvm.command());
      whole.addAll(
          List.of(
              "-Djna.tmpdir=" + folder,
              "-Djna.platform.library.path=",
              "-cp",
              Jvm.placeOf(ConfinedStart.class) + File.pathSeparator + Jvm.placeOf(Native.class),
              ConfinedStart.class.getName()));
      whole.addAll(readable());
      whole.add(ConfinedStart.THEN);
    }
    whole.addAll(command);
    ProcessBuilder builder = new ProcessBuilder(whole);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> !KEPT_VARIABLES.contains(name.toUpperCase(Locale.ROOT)));
    List.of("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")
        .forEach(name -> environment.put(name, folder.toString()));
    environment.put("LC_ALL", "C.UTF-8");
    return builder;
  }
}
