package org.sightline.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Programs.onPath;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.course.export.site.Site;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;

/** The page's smoke test in Firefox. Skipped without one, unless -Dsightline.browser=true. */
@Tag("slow")
class PageInFirefoxTest {
  private static final String RIGHT_ARROW = "\uE014";

  @TempDir Path site;
  @TempDir Path home;

  private static String textOf(String id) {
    return "document.getElementById('" + id + "')?.textContent";
  }

  @Test
  void aLessonStartsStepsDrawsKeepsAnEditAndRunsPython() throws Exception {
    Optional<File> program = onPath("firefox-esr").or(() -> onPath("firefox"));
    Assumptions.assumeTrue(Boolean.getBoolean("sightline.browser") || program.isPresent());
    String pyodide = System.getProperty("sightline.pyodide", "");
    Site.write(null, site, pyodide.isEmpty() ? null : Path.of(pyodide), share -> {});
    try (Firefox firefox = new Firefox(program.orElseThrow(), home)) {
      firefox.connect();
      firefox.visit(site.resolve("first-search.html").toUri().toString());
      firefox.await("!/^Starting/.test(" + textOf("waiting") + ")");
      assertThat(firefox.evaluate(textOf("waiting") + " ?? 'started'")).isEqualTo("started");

      firefox.click("#next-bookmark");
      firefox.await(textOf("caption") + ".startsWith('Each neighbour gets a cost so far')");
      assertThat(
              Integer.parseInt(
                  firefox.evaluate(
                      "new Set(new Int32Array(map.getContext('2d').getImageData(0, 0, map.width,"
                          + " map.height).data.buffer)).size")))
          .as("the colours on the map")
          .isGreaterThan(20);
      firefox.evaluate("window.before = " + textOf("narration") + "; map.focus()");
      firefox.press(RIGHT_ARROW);
      firefox.await(textOf("narration") + " !== before");

      // By Russell and Norvig, A* reaches Bucharest for 418.
      String romania = ScenarioWriter.text(PageFixture.lesson("romania-a-star"));
      assertThat(
              firefox.evaluate(
                  "sightline.narration(" + JsonText.inline(romania) + ", 1).then(JSON.stringify)"))
          .contains("Bucharest", "418");

      firefox.click("#edit");
      firefox.click("#tool-cost");
      firefox.click("#map");
      firefox.await("!undo.disabled");
      firefox.reload();
      firefox.await("window.undo?.disabled === false");

      if (!pyodide.isEmpty()) {
        firefox.click("#menu");
        firefox.click("#write-python");
        firefox.click("#run-python");
        firefox.await("/^Line \\d+ begins find_path/.test(" + textOf("narration") + ")");
      }
    }
  }
}
