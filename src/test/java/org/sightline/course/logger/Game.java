package org.sightline.course.logger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sightline.Programs.onPath;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A program that is built beside its logger, as a user would build it. */
record Game(Path folder, List<String> command) {
  /** Skips the test if the language's tools are missing, unless -Dsightline.loggers=true. */
  static Game build(Logger logger, Path source, Path folder, String... flags) throws Exception {
    String name = source.getFileName().toString();
    String stem = FilenameUtils.removeExtension(name);
    Files.copy(source, folder.resolve(name));
    logger.writeTo(folder.resolve(logger.fileName()));
    String program = folder.resolve(stem + ".exe").toString();
    String strictCpp = "g++ -std=c++11 -Wall -Wextra -pedantic -Werror -o " + stem + ".exe ";
    String compiler =
        switch (logger) {
          case CPP -> strictCpp + name;
          case JAVA -> "javac -encoding UTF-8 -Xlint:all -Werror SightlineLog.java " + name;
          case CSHARP -> "mcs -warnaserror " + name + " SightlineLog.cs";
          case PYTHON, JAVASCRIPT, GDSCRIPT -> "";
        };
    if (!compiler.isEmpty()) {
      new Game(folder, List.of(compiler.split(" "))).run(flags);
    }
    return new Game(
        folder,
        switch (logger) {
          case PYTHON -> List.of("python3", "-E", "-S", name);
          case CPP -> List.of(program);
          case JAVA -> List.of("java", "-cp", ".", stem);
          case JAVASCRIPT -> List.of("node", name);
          case CSHARP -> List.of("mono", program);
          case GDSCRIPT -> List.of("godot3-server", "-s", name);
        });
  }

  ProcessBuilder with(String... arguments) {
    String tool = command.get(0);
    assumeTrue(
        Boolean.getBoolean("sightline.loggers")
            || Path.of(tool).isAbsolute()
            || onPath(tool).isPresent());
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(command.stream(), Stream.of(arguments)).toList());
    // Godot keeps its settings and logs in these folders.
    for (String place : List.of("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")) {
      builder.environment().put(place, folder.toString());
    }
    return builder.directory(folder.toFile()).redirectErrorStream(true);
  }

  /** Returns what the program printed, once it has ended well. */
  String run(String... arguments) throws Exception {
    return outputOf(with(arguments));
  }

  static String outputOf(ProcessBuilder builder) throws Exception {
    Process process = builder.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }
}
