package org.sightline.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.util.ListStatistics;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.site.LivePage;
import org.sightline.course.lesson.Lessons;
import org.sightline.page.Scripting;
import org.sightline.session.SessionState;
import org.sightline.simulation.Simulator;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;

/** The live page in Chromium at a phone's size, and its search beside the JVM's. */
@State(Scope.Benchmark)
public class PageBenchmark {
  private static final int ROUNDS = 5;
  private static final double FRAME_MILLIS = 1000.0 / Simulator.FRAMES_A_SECOND;
  private static final Scenario FLOOD = Scenes.across(256, 256, Scenes.FLOOD);
  private static final String FLOOD_FILE = ScenarioWriter.text(FLOOD);

  /**
   * Adds up the time of the page's own handlers and pictures, and notes when it first draws.
   * Waiting for the screen is not work.
   */
  private static final String STOPWATCH =
      """
      window.worked = 0;
      const nextPicture = requestAnimationFrame.bind(window);
      window.timed = work => { const began = performance.now(); work(); worked += performance.now() - began; };
      window.requestAnimationFrame = draw => nextPicture(time => {
        timed(() => draw(time));
        window.ready ??= document.getElementById('map') ? performance.now() : undefined;
      });
      window.pictures = async count => { while (count--) await new Promise(nextPicture); };
      window.costOf = async act => { await pictures(3); worked = 0; timed(act); await pictures(6); return worked; };
      window.press = (key, ctrlKey, shiftKey) => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, ctrlKey, shiftKey, bubbles: true}));
      window.median = times => times.sort((a, b) => a - b)[times.length >> 1];
      """;

  private static final String STEPS =
      """
      const times = [];
      for (let i = 0; i < 41; i++) times.push(await costOf(() => press('ArrowRight')));
      return median(times);
      """;

  /** Puts a wall down mid-search, and takes it back. */
  private static final String EDITS =
      """
      const times = [];
      press('b');
      for (let i = 0; i < 4; i++) press('ArrowUp', true, true);
      for (let i = 0; i < 21; i++) {
        times.push(await costOf(() => press('Enter', true)));
        if (document.getElementById('undo').disabled) throw new Error('Nothing was edited');
        press('z', true);
      }
      return median(times);
      """;

  /** Each new seed runs the search again, and the step shown needs all of it recorded. */
  private static final String LARGE_EDITS =
      """
      const times = [];
      document.getElementById('tab-properties').click();
      await pictures(60);
      for (let seed = 2; seed < 13; seed++) {
        const field = document.querySelector('[aria-label=Seed]');
        times.push(await costOf(() => { field.value = seed; field.dispatchEvent(new Event('change')); }));
      }
      return median(times);
      """;

  /** The very call that the JVM makes. The first steps can be told only once all are recorded. */
  private static final String SEARCHES =
      """
      const text = JSON.parse(document.getElementById('data').textContent).scenario, times = [];
      for (let i = 0; i < 21; i++) {
        const began = performance.now();
        await sightline.narration(text, 1, 3);
        times.push(performance.now() - began);
      }
      return median(times);
      """;

  @Benchmark
  public String search() {
    return Scripting.narration(FLOOD_FILE, "1", "3");
  }

  static void measure(Report report) throws RunnerException, IOException, BadInput {
    Path folder = Files.createTempDirectory("sightline-page");
    try {
      Path lesson =
          write(Lessons.bundled().get(0).read(), SessionState.START, folder.resolve("lesson.html"));
      Path flood =
          write(
              FLOOD,
              SessionState.at(Bookmark.DEFAULTS.withFrame(1).withStep(4), -1),
              folder.resolve("flood.html"));
      report.atMost("A page's size", 4, Files.size(flood) / 1e6, " MB", "with a 256² map");
      report.atMost(
          "From opening a page to its first picture",
          1.5,
          median(lesson, "return ready;") / 1000,
          " s",
          "in a new browser each time");
      double step = median(lesson, STEPS);
      report.atMost(
          "A step in a page", 1, step / FRAME_MILLIS, " frame", Report.number(step) + " ms");
      double edit =
          median(
              lesson,
              "for (let i = 0; i < 60; i++) { press('ArrowRight'); await pictures(1); }" + EDITS);
      report.atMost(
          "An edit in a page", 1, edit / FRAME_MILLIS, " frame", Report.number(edit) + " ms");
      double large = median(flood, LARGE_EDITS);
      report.note(
          "An edit in a page, in the middle of a 256² search", large, " ms", "with its picture");
      double there = median(flood, SEARCHES);
      double here = new Timing(PageBenchmark.class, "search").millis();
      report.atMost(
          "A recorded 256² search in a page against the JVM",
          3,
          there / here,
          "×",
          Report.against(there, here, "ms"));
    } catch (ExportRefused refusal) {
      throw new Refusal(refusal.getMessage());
    } finally {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  private static Path write(Scenario scenario, SessionState start, Path file)
      throws IOException, ExportRefused {
    return Files.write(file, new LivePage(scenario, "page", null, start, null).alone().content());
  }

  private static double median(Path page, String script) {
    return new ListStatistics(
            IntStream.range(0, ROUNDS).mapToDouble(round -> inNewBrowser(page, script)).toArray())
        .getPercentile(50);
  }

  private static double inNewBrowser(Path page, String script) {
    ChromeOptions options =
        new ChromeOptions()
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update")
            .setExperimentalOption(
                "mobileEmulation",
                Map.of("deviceMetrics", Map.of("width", 390, "height", 720, "pixelRatio", 2)));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    File driver =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(place -> new File(place, "chromedriver"))
            .filter(File::canExecute)
            .findFirst()
            .orElseThrow(() -> new Refusal("The measure \"page\" needs chromedriver on the path"));
    ChromeDriver browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    try {
      browser.executeCdpCommand(
          "Page.addScriptToEvaluateOnNewDocument", Map.of("source", STOPWATCH));
      browser.get(page.toUri().toString());
      return ((Number)
              browser.executeScript(
                  "return (async () => { while (!window.ready) await pictures(1);"
                      + script
                      + "})();"))
          .doubleValue();
    } finally {
      browser.quit();
    }
  }
}
