package org.sightline.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.sightline.Chromium;
import org.sightline.course.export.site.LivePage;
import org.sightline.course.lesson.Lessons;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;
import org.sightline.session.SessionState;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** Chromium as a phone of 390 × 720. Skipped without one, unless -Dsightline.browser=true. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PageFixture {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir Path folder;
  ChromeDriver browser;

  @BeforeAll
  void start() {
    Chromium.assumeInstalled();
    browser =
        Chromium.start(
            "mobileEmulation",
            Map.of(
                "deviceMetrics",
                Map.of("width", 390, "height", 720, "pixelRatio", 1, "touch", true)));
    browser.manage().timeouts().scriptTimeout(PATIENCE);
  }

  @AfterAll
  void stop() {
    Optional.ofNullable(browser).ifPresent(ChromeDriver::quit);
  }

  static Scenario lesson(String stem) throws BadInput {
    return Lessons.bundled().stream()
        .filter(lesson -> lesson.stem().equals(stem))
        .findFirst()
        .orElseThrow()
        .read();
  }

  /** Returns the page's address. */
  String open(Scenario scenario) throws Exception {
    return open(new LivePage(scenario, "lesson", folder, SessionState.START, null));
  }

  String open(LivePage page) throws Exception {
    String address =
        Files.write(Files.createTempFile(folder, "page", ".html"), page.alone().content())
            .toUri()
            .toString();
    visit(address);
    return address;
  }

  void visit(String address) {
    browser.get("about:blank");
    browser.get(address);
    awaitStart();
  }

  void awaitStart() {
    eventually(
        () ->
            assertThat(script("document.querySelectorAll('#map, .message').length")).isEqualTo(1L));
    awaitPictures();
  }

  void awaitPictures() {
    browser.executeAsyncScript(
        "requestAnimationFrame(() => requestAnimationFrame(() =>"
            + " requestAnimationFrame(arguments[0])))");
  }

  void eventually(Runnable check) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | WebDriverException notYet) {
        if (System.nanoTime() > deadline) {
          throw notYet;
        }
        awaitPictures();
      }
    }
  }

  WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText().replace('\u00a0', ' ').strip();
  }

  void expect(String selector, String part) {
    eventually(() -> assertThat(text(selector)).contains(part));
  }

  Object script(String expression, Object... arguments) {
    return browser.executeScript("return " + expression, arguments);
  }

  void tap(String... selectors) {
    for (String selector : selectors) {
      eventually(
          () ->
              script(
                  "arguments[0].scrollIntoView({block: 'nearest', inline: 'center'})",
                  find(selector)));
      Box box = boundsOf(selector);
      touch(box.centre());
    }
  }

  void type(String selector, CharSequence... keys) {
    find(selector).sendKeys(keys);
    awaitPictures();
  }

  Box boundsOf(String selector) {
    List<?> sides =
        (List<?>)
            script(
                "(box => [box.left, box.top, box.right,"
                    + " box.bottom])(arguments[0].getBoundingClientRect())",
                find(selector));
    double[] at = sides.stream().mapToDouble(side -> ((Number) side).doubleValue()).toArray();
    return new Box(at[0], at[1], at[2], at[3]);
  }

  /** Where a point of a fitted map is on the screen. */
  Point onScreen(Scenario scenario, Point onMap) {
    Box canvas = boundsOf("#map");
    return Viewport.fitting(
            Topics.ALL.picture().extent(scenario),
            canvas.width(),
            canvas.height(),
            scenario.tileSize())
        .toScreen(onMap)
        .plus(canvas.left(), canvas.top());
  }

  /** A tap, or with more points a drag. */
  void touch(Point first, Point... rest) {
    finger("touchStart", List.of(first));
    Stream.of(rest).forEach(point -> finger("touchMove", List.of(point)));
    finger("touchEnd", List.of());
    awaitPictures();
  }

  private void finger(String type, List<Point> points) {
    browser.executeCdpCommand(
        "Input.dispatchTouchEvent",
        Map.of(
            "type",
            type,
            "touchPoints",
            points.stream().map(point -> Map.of("x", point.x(), "y", point.y())).toList()));
  }

  /** What the address bar holds once it has caught up and differs from {@code before}. */
  Link linkAfter(String before) throws BadInput {
    eventually(() -> assertThat(browser.getCurrentUrl()).contains("#").isNotEqualTo(before));
    return Link.read(StringUtils.substringAfter(browser.getCurrentUrl(), "#"));
  }

  /** Whether the page would have the browser ask before it is closed. */
  boolean warnsOnLeaving() {
    return (Boolean) script("!dispatchEvent(new Event('beforeunload', {cancelable: true}))");
  }

  /** Leaves no room in localStorage or sessionStorage. */
  void fill(String storage) {
    browser.executeScript(
        """
        for (let size = 1 << 22, text = ''; size >= 1; size >>= 1) {
          try { self[arguments[0]].filler = text + 'x'.repeat(size); text += 'x'.repeat(size); } catch (full) {}
        }
        """,
        storage);
  }

  /** By axe, and by the limits on the type's size and the page's width. */
  void assertAccessible() throws IOException {
    browser.executeScript(IOUtils.resourceToString("/axe.min.js", UTF_8));
    assertThat(
            (List<?>)
                browser.executeAsyncScript(
                    """
                    axe.run().then(found => arguments[0](found.violations
                        .filter(fault => ['serious', 'critical'].includes(fault.impact))
                        .flatMap(fault => fault.nodes.map(node => fault.id + ': ' + node.html))))
                    """))
        .isEmpty();
    assertThat(
            (List<?>)
                script(
                    """
                    [...document.body.querySelectorAll(':not(svg *, script)')]
                        .filter(part => parseFloat(getComputedStyle(part).fontSize) < 11).map(part => part.outerHTML)
                    """))
        .isEmpty();
    assertThat(script("document.documentElement.scrollWidth")).isEqualTo(390L);
  }
}
