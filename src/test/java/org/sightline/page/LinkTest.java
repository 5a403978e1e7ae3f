package org.sightline.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import java.util.zip.DeflaterInputStream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.files.ScenarioFiles;
import org.sightline.session.SessionState;
import org.sightline.session.course.Quiz;
import org.sightline.simulation.Breakpoints;
import org.sightline.world.Bookmark;
import org.sightline.world.LayerId;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.graph.NodeName;

class LinkTest {
  private static final Path FORMAT_ONE =
      Path.of("src/test/resources/formats/format-1-every-key.json");
  private static final SessionState STATE =
      new SessionState(
          Bookmark.DEFAULTS.withFrame(7).withStep(2).withLane("t1"),
          1,
          SessionState.Asking.PREDICTION,
          new Quiz.Score(2, 3),
          Breakpoints.USUAL.toggled(new Cell(1, 2)),
          -2,
          "open-list",
          "t1",
          new NodeName("Zoë"));

  private static String fragmentOf(byte[] json) throws IOException {
    return "1."
        + Base64.getUrlEncoder()
            .encodeToString(new DeflaterInputStream(new ByteArrayInputStream(json)).readAllBytes());
  }

  @Test
  void everyLessonSurvivesALink() throws BadInput {
    for (Lesson lesson : Lessons.bundled()) {
      Link link = new Link(STATE, lesson.read());
      assertThat(Link.read(link.fragment().orElseThrow())).isEqualTo(link);
    }
  }

  @Test
  void aLinkOfTheFirstVersionOpens() throws Exception {
    Link link =
        Link.read(
            fragmentOf(
                """
                {"place": {"caption": "", "frame": 7, "step": 2}, "bookmark": 1, "asking": "nothing", "right": 2, "asked": 3, "rows": [],
                 "places": [[1, 2]], "events": ["arrived"], "speed": 0, "tab": "open-list", "selected": null, "picked": "A",
                 "scenario": "{\\"format\\": 1, \\"tiles\\": [\\".#\\"]}"}
                """
                    .getBytes(UTF_8)));
    assertThat(link.scenario().tiles()).hasToString(".#");
    assertThat(link.state().place().frame()).isEqualTo(7);
    assertThat(link.state().breakpoints().places()).containsExactly(new Cell(1, 2));
  }

  @Test
  void aLinkOfTheFirstReleaseIsReadInTodaysWords() throws Exception {
    Link link =
        Link.read(
            fragmentOf(
                """
                {"place": {"caption": "", "hidden": ["dear-ground", "heat"]}, "bookmark": -1, "asking": "nothing", "right": 0, "asked": 0,
                 "rows": [], "places": [], "events": [], "speed": 0, "tab": null, "selected": null, "picked": null, "scenario": %s}
                """
                    .formatted(JsonText.inline(Files.readString(FORMAT_ONE)))
                    .getBytes(UTF_8)));
    assertThat(link.state().place().hidden()).containsExactly(LayerId.COSTLY_GROUND, LayerId.HEAT);
    assertThat(link.scenario()).isEqualTo(ScenarioFiles.read(FORMAT_ONE));
  }

  @Test
  void aLinkCutAnywhereIsRefusedAndAFullStopIsForgiven() throws BadInput {
    String whole = new Link(STATE, Maps.empty(3, 3)).fragment().orElseThrow();
    for (int length = 1; length < whole.length(); length++) {
      String cut = whole.substring(0, length);
      assertThatThrownBy(() -> Link.read(cut))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("cut short");
    }
    assertThat(Link.read(whole + ").").state()).isEqualTo(STATE);
  }

  @Test
  void whatIsTooLargeIsRefused() {
    assertThatThrownBy(() -> Link.read(fragmentOf(new byte[20 << 20])))
        .hasMessageContaining("over 4 MB");
    assertThat(new Link(STATE, Maps.noise(new Random(1), 500, 500, 0.5)).fragment()).isEmpty();
  }
}
