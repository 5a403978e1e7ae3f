package org.sightline;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another JVM with the tests' class path. */
public final class Jvm {
  private Jvm() {}

  public static ProcessBuilder running(Class<?> main, String... args) {
    return new ProcessBuilder(
            Stream.concat(
                    Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath(),
                        main.getName()),
                    Stream.of(args))
                .toArray(String[]::new))
        .redirectErrorStream(true);
  }

  /** The paths are absolute, so that the other JVM can start in any folder. */
  private static String classPath() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }
}
