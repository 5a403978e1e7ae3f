package org.sightline.course.logger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.sightline.Chromium;

/**
 * Runs each logger in its own language. Every program makes the same calls, which must write
 * every-call.jsonl, and then logs its language's odd values, which must write its own .jsonl file.
 */
@Tag("slow")
@Timeout(120)
class LoggerTest {
  private static final Path PROGRAMS = Path.of("src/test/resources/loggers");
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** Languages differ in whether they write 1 or 1.0. */
  private static final Comparator<JsonNode> BY_VALUE =
      (a, b) ->
          a.isNumber() && b.isNumber()
              ? Double.compare(a.doubleValue(), b.doubleValue())
              : a.equals(b) ? 0 : 1;

  private static final Map<Logger, Game> BUILT = new EnumMap<>(Logger.class);

  @TempDir static Path builds;
  @TempDir Path folder;

  private static Path source(Logger logger) {
    String stem = Character.isUpperCase(logger.fileName().charAt(0)) ? "Calls." : "calls.";
    return PROGRAMS.resolve(
        stem + FilenameUtils.getExtension(logger.fileName()).replace("hpp", "cpp"));
  }

  private static Game game(Logger logger) throws Exception {
    if (!BUILT.containsKey(logger)) {
      BUILT.put(logger, Game.build(logger, source(logger), Files.createTempDirectory(builds, "")));
    }
    return BUILT.get(logger);
  }

  private static List<String> expected(Logger logger) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(PROGRAMS.resolve("every-call.jsonl")));
    lines.addAll(Files.readAllLines(Path.of(source(logger) + ".jsonl")));
    return lines;
  }

  private Path recording() {
    return folder.resolve("run.jsonl");
  }

  private void assertRecorded(Logger logger) throws IOException {
    List<String> expected = expected(logger);
    List<String> written = Files.readAllLines(recording());
    assertThat(written).hasSameSizeAs(expected);
    for (int i = 0; i < expected.size(); i++) {
      assertThat(JSON.readTree(written.get(i)).equals(BY_VALUE, JSON.readTree(expected.get(i))))
          .as("%s should be %s", written.get(i), expected.get(i))
          .isTrue();
    }
  }

  private long wholeLines() throws IOException {
    byte[] bytes = Files.exists(recording()) ? Files.readAllBytes(recording()) : new byte[0];
    return IntStream.range(0, bytes.length).filter(i -> bytes[i] == '\n').count();
  }

  private void assertRecordedWhilePaused(Logger logger, Game game) throws Exception {
    Process paused = game.with(recording().toString(), "wait").start();
    try {
      while (paused.isAlive() && wholeLines() < expected(logger).size()) {
        Thread.sleep(20);
      }
      assertRecorded(logger);
      assertThat(paused.waitFor(200, TimeUnit.MILLISECONDS))
          .as("the lines came only because the game ended")
          .isFalse();
    } finally {
      paused.destroyForcibly().waitFor();
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyCallReplacesTheLastRunByTheTimeTheGameExits(Logger logger) throws Exception {
    Files.writeString(recording(), "the last run\n".repeat(1000));
    game(logger).run(recording().toString());
    assertRecorded(logger);
  }

  @ParameterizedTest
  @EnumSource
  void theLinesReachTheFileWhileTheGameIsPaused(Logger logger) throws Exception {
    assertRecordedWhilePaused(logger, game(logger));
  }

  @ParameterizedTest
  @EnumSource
  void aFileThatCannotBeOpenedWarnsOnceAndTheGameGoesOn(Logger logger) throws Exception {
    assertThat(game(logger).run(folder.resolve("missing/run.jsonl").toString()))
        .containsOnlyOnce("Sightline cannot record")
        .contains("logged");
  }

  @Test
  void cppWorksWithNoThreadAndWithFastMath() throws Exception {
    Path source = source(Logger.CPP);
    assertRecordedWhilePaused(
        Logger.CPP,
        Game.build(Logger.CPP, source, folder, "-DSIGHTLINE_FLUSH_EVERY_LINE", "-ffast-math"));
  }

  /** The programs in Java and C# choose such a locale themselves. */
  @Test
  void cppWritesADecimalPointUnderALocaleWithADecimalComma() throws Exception {
    assumeTrue(
        Boolean.getBoolean("sightline.loggers")
            || Files.exists(Path.of("/usr/share/i18n/locales/de_DE")));
    new Game(folder, List.of("localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE")).run();
    ProcessBuilder inGerman = game(Logger.CPP).with(recording().toString());
    inGerman.environment().putAll(Map.of("LOCPATH", folder.toString(), "LC_ALL", "de_DE"));
    assertThat(Game.outputOf(inGerman)).contains("logged 0,5");
    assertRecorded(Logger.CPP);
  }

  @Test
  void pythonLoadsInIsolation() throws Exception {
    new Game(game(Logger.PYTHON).folder(), List.of("python3", "-I", "-S", "calls.py"))
        .run(recording().toString());
    assertRecorded(Logger.PYTHON);
  }

  @Test
  void aBrowserOffersTheLinesAsADownload() throws Exception {
    Chromium.assumeInstalled();
    Path page =
        Files.writeString(
            game(Logger.JAVASCRIPT).folder().resolve("game.html"),
            "<meta charset=utf-8><script src=sightline_log.js></script>"
                + "<body><script src=calls.js></script>");
    ChromeDriver browser =
        Chromium.start("prefs", Map.of("download.default_directory", folder.toString()));
    try {
      browser.get(page.toUri().toString());
      browser.findElement(By.xpath("//button[.='Download run.jsonl']")).click();
      while (wholeLines() == 0) {
        Thread.sleep(20);
      }
    } finally {
      browser.quit();
    }
    assertRecorded(Logger.JAVASCRIPT);
  }
}
