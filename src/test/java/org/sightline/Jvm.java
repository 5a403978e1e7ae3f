package org.sightline;

import java.nio.file.Path;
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
                        System.getProperty("java.class.path"),
                        main.getName()),
                    Stream.of(args))
                .toArray(String[]::new))
        .redirectErrorStream(true);
  }
}
