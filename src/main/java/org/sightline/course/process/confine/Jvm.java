package org.sightline.course.process.confine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The Java that runs Sightline, as a program to start. */
public final class Jvm {
  private static final Path HOME = Path.of(System.getProperty("java.home"));

  public static final Confinement CONFINEMENT =
      new Confinement(
          libraries(), Stream.concat(command().stream(), Stream.of("-version")).toList());

  private Jvm() {}

  /** Returns the command, with options that start a JVM quickly and keep its output clear. */
  public static List<String> command() {
    return List.of(
        HOME.resolve("bin").resolve("java").toString(),
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Xlog:disable",
        "-XX:+DisplayVMOutputToStderr");
  }

  /** The jar or the folder that a class came from. */
  public static Path placeOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Lists the JDK's files. Linux's distributions keep parts of it elsewhere, and link to them. */
  private static List<String> libraries() {
    try (Stream<Path> links =
        Files.find(
            HOME,
            5,
            (path, attributes) ->
                attributes.isSymbolicLink() && !path.startsWith(HOME.resolve("legal")))) {
      return Stream.concat(Stream.of(HOME, placeOf(Jvm.class)), links).map(Path::toString).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
