package org.sightline;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sightline.Programs.onPath;

import java.util.Map;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts a headless Chromium for the tests that need a browser. */
public final class Chromium {
  private Chromium() {}

  /** Skips the test if Chromium is missing, unless -Dsightline.browser=true demands a browser. */
  public static void assumeInstalled() {
    assumeTrue(
        Boolean.getBoolean("sightline.browser")
            || (onPath("chromium").isPresent() && onPath("chromedriver").isPresent()));
  }

  /** Starts a browser with one of ChromeDriver's experimental options set. */
  public static ChromeDriver start(String option, Map<String, ?> value) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium").orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync")
            .setExperimentalOption(option, value);
    if (System.getProperty("user.name").equals("root")) {
      // Chromium will not start as root with its sandbox on.
      options.addArguments("--no-sandbox");
    }
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(onPath("chromedriver").orElseThrow())
            .build(),
        options);
  }
}
