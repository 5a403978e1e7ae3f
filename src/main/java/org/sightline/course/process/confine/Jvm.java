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

  /** With the options that make it start quickly, and keep its standard output clear. */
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

  /** Linux's distributions keep parts of a JDK elsewhere, and link to them. */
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
