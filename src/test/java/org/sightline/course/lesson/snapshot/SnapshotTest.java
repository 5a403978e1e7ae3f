package org.sightline.course.lesson.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.page.twin.PaneWalk;
import org.sightline.page.twin.StandInLoader;
import org.sightline.scene.Role;
import org.sightline.scene.Style;
import org.sightline.scene.Theme;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.session.ManualFrontEnd;
import org.sightline.session.Session;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.session.view.MapPicture;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.ScenarioWriter;

/**
 * Holds every bookmark's picture and panes to the text files in {@code snapshots}. These say what
 * is shown, not that it is right; the lessons' claims tests say that. After a change that is meant,
 * run with {@code -Dsightline.updateSnapshots=true} and read the files' diff.
 */
@Tag("slow")
class SnapshotTest {
  private static final Path FOLDER = Path.of("src/test/resources/snapshots");
  private static final StandInLoader PAGE_CLASSES = new StandInLoader();

  private final StringBuilder snapshot = new StringBuilder();
  private final Map<String, String> lastWritten = new HashMap<>();

  static Stream<Named<Lesson>> lessons() {
    return Lessons.bundled().stream().map(lesson -> Named.of(lesson.stem(), lesson));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("lessons")
  void everyBookmarkShowsWhatItsSnapshotHolds(Lesson lesson) throws Exception {
    Scenario scenario = lesson.read();
    List<Map<String, String>> panes = panesOf(lesson, scenario);
    Screen laptop = new Screen(scenario, 900, 600, 0);
    Screen phone = new Screen(scenario, 390, 400, 11);
    for (int bookmark = 0; bookmark < scenario.bookmarks().size(); bookmark++) {
      snapshot.append("== bookmark ").append(bookmark + 1).append('\n');
      List<MapPicture.Pane> picture = laptop.at(bookmark);
      write("picture", textOf(picture));
      write("samples in the legend", samplesOf(picture));
      write("controls over the picture", laptop.controls());
      write("picture on a phone", textOf(phone.at(bookmark)));
      panes.get(bookmark).forEach(this::write);
    }
    snapshot.append("== after a click in the middle of the map\n");
    panes.get(scenario.bookmarks().size()).forEach(this::write);
    assertUnchanged(lesson.stem(), snapshot.toString());
  }

  @Test
  void everyRoleLooksAsItsSnapshotHolds() throws IOException {
    assertUnchanged(
        "roles",
        RoleNames.all().stream().map(SnapshotTest::looksOf).sorted().collect(Collectors.joining()));
  }

  private static String looksOf(Role role) {
    StringBuilder line = new StringBuilder(RoleNames.of(role));
    if (role.layer() != null) {
      line.append(" in “").append(role.layer().label()).append("”");
    }
    for (Theme theme : Theme.values()) {
      Style style = theme.style(role);
      line.append(
          " | %08x %08x %s %s"
              .formatted(style.fill(), style.stroke(), (float) style.width(), style.dash()));
    }
    return line + "\n";
  }

  /** A session on a screen of one size. */
  private static final class Screen {
    private final ManualFrontEnd frontEnd = new ManualFrontEnd();
    private final Session session = new Session(Scenario.DEFAULTS, frontEnd.parts(), Topics.ALL);
    private final double width;
    private final double height;

    Screen(Scenario scenario, double width, double height, double smallestType) {
      this.width = width;
      this.height = height;
      session.view().setSmallestType(smallestType);
      session.document().load(scenario);
      session.picture().draw(width, height);
    }

    String controls() {
      return session.picture().controls().get().stream()
          .map(placed -> "<" + placed.control().label() + ">")
          .collect(Collectors.joining(" "));
    }

    List<MapPicture.Pane> at(int bookmark) {
      session.tour().go(bookmark);
      session.picture().draw(width, height);
      frontEnd.runJobs();
      return session.picture().draw(width, height);
    }
  }

  private static String textOf(List<MapPicture.Pane> panes) {
    return panes.stream()
        .map(pane -> PictureText.of(pane.sketch().marks()))
        .collect(Collectors.joining("\nnext pane\n"));
  }

  private static String samplesOf(List<MapPicture.Pane> panes) {
    return LayerSample.legend(panes.stream().map(MapPicture.Pane::sketch).toList())
        .values()
        .stream()
        .map(sample -> PictureText.of(sample).lines().toList())
        .flatMap(lines -> lines.stream().limit(lines.size() - 1L))
        .map(line -> StringUtils.substringBefore(line, " ×"))
        .collect(Collectors.joining(", "));
  }

  @SuppressWarnings("unchecked")
  private static List<Map<String, String>> panesOf(Lesson lesson, Scenario scenario)
      throws ReflectiveOperationException {
    String pageData =
        JsonText.inline(
            Map.of(
                "name", lesson.file(),
                "scenario", ScenarioWriter.text(scenario),
                "start", StateJson.tree(SessionState.START),
                "pictures", Map.of(),
                "exhibit", lesson.pythonExhibit().orElse("")));
    return ((BiFunction<String, Integer, List<Map<String, String>>>)
            PAGE_CLASSES.loadClass(PaneWalk.class.getName()).getConstructor().newInstance())
        .apply(pageData, scenario.bookmarks().size());
  }

  /** Writes a part only if it differs from the bookmark before, which keeps the files short. */
  private void write(String part, String text) {
    String tidy =
        text.lines()
            .map(line -> StringUtils.stripEnd(StringUtils.normalizeSpace(line), " |"))
            .filter(line -> !line.isEmpty())
            .map(line -> "    " + line + "\n")
            .collect(Collectors.joining());
    if (!tidy.equals(lastWritten.getOrDefault(part, ""))) {
      lastWritten.put(part, tidy);
      snapshot.append("  ").append(part).append(":\n").append(tidy);
    }
  }

  private static void assertUnchanged(String name, String text) throws IOException {
    Path file = FOLDER.resolve(name + ".txt");
    if (Boolean.getBoolean("sightline.updateSnapshots")) {
      Files.writeString(file, text);
    }
    assertThat(file).usingCharset(UTF_8).hasContent(text);
  }
}
