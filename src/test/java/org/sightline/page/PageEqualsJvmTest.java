package org.sightline.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.sightline.course.export.site.Site;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.page.twin.LessonWalk;
import org.sightline.page.twin.StandInLoader;

/**
 * The compiled page against the same classes on the JVM, where the window runs them: the text of
 * every pane and the marks of every picture, at every bookmark of every lesson.
 */
class PageEqualsJvmTest extends PageFixture {
  private final StandInLoader loader = new StandInLoader();

  @Test
  void everyPaneAndPictureIsTheSameAtEveryBookmark() throws Exception {
    Site.write(null, folder, null, share -> {});
    browser.executeCdpCommand(
        "Page.addScriptToEvaluateOnNewDocument",
        Map.of("source", IOUtils.resourceToString("/org/sightline/page/twin.js", UTF_8)));
    SoftAssertions softly = new SoftAssertions();
    Set<Object> used = new HashSet<>();
    long lines = 0;
    for (Lesson lesson : Lessons.bundled()) {
      Path page = folder.resolve(lesson.stem() + ".html");
      List<Map<String, Object>> steps = onJvm(page, lesson.read().bookmarks().size());
      List<?> inBrowser = inBrowser(page, steps);
      Object bookmark = null;
      for (int i = 0; i < steps.size(); i++) {
        Map<String, Object> step = steps.get(i);
        used.add(step.get("id"));
        bookmark = step.get("id").equals("bookmarks") ? step.get("properties") : bookmark;
        String[] expected = step.get("shown").toString().split("\n", -1);
        String[] actual = inBrowser.get(i).toString().split("\n", -1);
        lines += expected.length;
        int first = Arrays.mismatch(actual, expected);
        if (first >= 0) {
          softly
              .assertThat(around(actual, first))
              .as("%s, bookmark %s, after #%s", lesson.file(), bookmark, step.get("id"))
              .isEqualTo(around(expected, first));
          break;
        }
      }
    }
    softly.assertAll();
    assertThat(used)
        .contains("tab-notes", "tab-open-list", "tab-table", "tab-heuristic", "tab-cell")
        .contains("tab-node", "tab-properties", "tab-compare", "tab-guard", "tab-race", "tab-code");
    assertThat(lines).isGreaterThan(500_000);
  }

  private static String around(String[] lines, int index) {
    return String.join(
        " ¦ ",
        Arrays.copyOfRange(lines, Math.max(0, index - 3), Math.min(lines.length, index + 3)));
  }

  @SuppressWarnings("unchecked")
  private List<Map<String, Object>> onJvm(Path page, int bookmarks) throws Exception {
    String data =
        StringUtils.substringBetween(Files.readString(page), "application/json\">", "</script>");
    return ((BiFunction<String, Integer, List<Map<String, Object>>>)
            loader.loadClass(LessonWalk.class.getName()).getConstructor().newInstance())
        .apply(data, bookmarks);
  }

  private List<?> inBrowser(Path page, List<Map<String, Object>> steps) {
    browser.get(page.toUri().toString());
    // Any answer from the engine shows that it has started.
    return (List<?>)
        browser.executeAsyncScript(
            "sightline.run('').catch(() => arguments[1](walk(arguments[0])))",
            steps.stream()
                .map(
                    step ->
                        Map.of(
                            "id", step.get("id"),
                            "type", step.get("type"),
                            "properties", step.get("properties")))
                .toList());
  }
}
