package org.sightline.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.sightline.course.logger.Logger;
import org.sightline.world.format.BadInput;

/**
 * Times one call of each logger beside a bare print of the same line to a buffered file. Each
 * language's program makes the two take turns, and prints what they cost in each round.
 */
final class LoggersBenchmark {
  private static final Path PROGRAMS = Path.of("src/bench/resources/loggers");
  private static final Pattern ROUND = Pattern.compile("cost (\\d+) (\\d+)");
  private static final int WARM_UP_ROUNDS = 2;

  private LoggersBenchmark() {}

  static void measure(Report report) throws IOException, BadInput {
    for (Logger logger : Logger.values()) {
      Path folder = Files.createTempDirectory("sightline-loggers");
      try {
        FileUtils.copyDirectory(PROGRAMS.toFile(), folder.toFile());
        Files.move(folder.resolve("Cost.java.txt"), folder.resolve("Cost.java"));
        logger.writeTo(folder.resolve(logger.fileName()));
        measure(report, logger, folder);
      } finally {
        FileUtils.deleteQuietly(folder.toFile());
      }
    }
  }

  private static void measure(Report report, Logger logger, Path folder) throws IOException {
    String printed = "";
    for (String command : commands(logger)) {
      ProcessBuilder builder = new ProcessBuilder(command.split(" ")).redirectErrorStream(true);
      Process process;
      try {
        process = builder.directory(folder.toFile()).start();
      } catch (IOException missing) {
        System.err.println("Leaving out " + logger.language() + ": " + missing.getMessage());
        return;
      }
      printed = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new Refusal(command + " failed: " + printed);
      }
    }
    List<MatchResult> rounds = ROUND.matcher(printed).results().skip(WARM_UP_ROUNDS).toList();
    double logged = median(rounds, round -> Double.parseDouble(round.group(1)));
    double bare = median(rounds, round -> Double.parseDouble(round.group(2)));
    report.atMost(
        "A call of the logger in " + logger.language() + ", over a bare print",
        2,
        logged / bare,
        " times",
        Report.against(logged, bare, "ns"));
  }

  private static List<String> commands(Logger logger) {
    return switch (logger) {
      case PYTHON -> List.of("python3 cost.py");
      case CPP -> List.of("g++ -std=c++11 -O2 cost.cpp -o cost", "./cost");
      case JAVA -> List.of("javac Cost.java SightlineLog.java", "java -cp . Cost");
      case JAVASCRIPT -> List.of("node cost.js");
      case CSHARP -> List.of("mcs -optimize Cost.cs SightlineLog.cs", "mono Cost.exe");
      case GDSCRIPT -> List.of("godot3-server -s cost.gd");
    };
  }

  private static double median(List<MatchResult> rounds, ToDoubleFunction<MatchResult> cost) {
    return rounds.stream().mapToDouble(cost).sorted().toArray()[rounds.size() / 2];
  }
}
