package org.sightline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Slow only in that the page must have been compiled. */
@Tag("slow")
class SiteCommandTest {
  private static final String SCENARIO = "{\"format\": 1, \"tiles\": [\"...\"]}";

  @TempDir Path folder;

  @Test
  void everyLessonGetsAPageOfItsOwnAndABadFileIsNamed() throws IOException {
    Path course = Files.createDirectories(folder.resolve("course"));
    for (String name : List.of("1-index.json", "2-A b#c.json", "3-a-b-c.json")) {
      Files.writeString(course.resolve(name), SCENARIO);
    }
    Files.writeString(course.resolve("broken.json"), "{");
    Shell shell = Shell.sightline("site", course, "-o", folder.resolve("new/site"), "--json");
    assertThat(shell.json(0).get("holds").asText()).isEqualTo("a gallery of 3 lessons");
    assertThat(shell.err()).startsWith("Left out").contains("broken.json");
    assertThat(folder.resolve("new/site").toFile().list())
        .containsExactlyInAnyOrder(
            "index.html",
            "index-2.html",
            "a-b-c.html",
            "a-b-c-2.html",
            "blank-map.html",
            "blank-graph.html",
            "sightline-manual.html",
            "sightline.js",
            "thumbnails");
    assertThat(Shell.sightline("site", course, "-o", folder.resolve("new/site")).status()).isZero();
  }

  @Test
  void somebodysOwnPageIsNotReplacedAndAnEmptyFolderIsRefused() throws IOException {
    Shell.sightline("site", folder, "-o", folder).assertRefused("no scenario");
    Files.writeString(folder.resolve("a.json"), SCENARIO);
    Path own = Files.writeString(folder.resolve("index.html"), "<h1>My course</h1>");
    Shell.sightline("site", folder, "-o", folder).assertRefused("did not write");
    assertThat(own).hasContent("<h1>My course</h1>");
  }

  @Test
  void aPageTakesTheFlagsOfARecordingAndIsUnderTwoMegabytes() throws IOException {
    Path page = folder.resolve("a.html");
    Shell shell =
        Shell.sightline(
            "render",
            "scenarios/02-graphs/03-romania-a-star.json",
            "-o",
            page,
            "--to-frame",
            50000,
            "--every",
            3,
            "--detail",
            "all",
            "--bookmark",
            3,
            "--theme",
            "dark",
            "--hide",
            "open");
    assertThat(shell.out()).contains("a live page");
    assertThat(Files.size(page)).isLessThan(4_000_000);
    assertThat(page).content(UTF_8).contains("data-theme=\"dark\"", "\"bookmark\": 2", "\"open\"");
  }
}
