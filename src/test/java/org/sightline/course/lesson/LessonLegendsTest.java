package org.sightline.course.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.scene.Layer;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.session.SessionFixture;
import org.sightline.session.view.MapPicture;

/** Compares each bookmark's legend with its picture. */
class LessonLegendsTest extends SessionFixture {
  static Stream<String> stems() {
    return EveryLessonTest.stems();
  }

  @ParameterizedTest
  @MethodSource("stems")
  void eachEntryHasTheLookOfSomethingThatIsDrawn(String stem) {
    load(lesson(stem));
    SoftAssertions softly = new SoftAssertions();
    for (int bookmark = -1; bookmark < scenario().bookmarks().size(); bookmark++) {
      List<Sketch> panes = panesAt(bookmark);
      Set<Role> drawn = new HashSet<>();
      panes.forEach(pane -> rolesOf(pane.marks()).forEach(drawn::add));
      for (Map.Entry<Layer, List<Mark>> entry : LayerSample.legend(panes).entrySet()) {
        List<Role> ofLayer =
            drawn.stream().filter(role -> entry.getKey().equals(role.layer())).toList();
        boolean written =
            panes.stream()
                .flatMap(pane -> pane.marks().stream())
                .anyMatch(
                    mark ->
                        mark instanceof Mark.Caption text
                            && entry.getKey().equals(text.role().layer()));
        softly
            .assertThat(
                !ofLayer.isEmpty()
                    || written
                    || session.view().hiddenLayers().get().contains(entry.getKey().id()))
            .as("%s, bookmark %d has %s on the map", stem, bookmark + 1, entry.getKey().label())
            .isTrue();
        if (!ofLayer.isEmpty() && !entry.getValue().isEmpty()) {
          softly
              .assertThat(ofLayer)
              .as("%s, bookmark %d, %s", stem, bookmark + 1, entry.getKey().label())
              .contains(
                  rolesOf(entry.getValue())
                      .filter(role -> role != Roles.GROUND)
                      .findFirst()
                      .orElseThrow());
        }
      }
    }
    softly.assertAll();
  }

  @Test
  void sightTurnsFromBlueToOrangeWithTheCone() {
    load(lesson("guard-as-a-tree"));
    assertThat(rolesOf(LayerSample.legend(panesAt(0)).get(Roles.CONES_LAYER))).contains(Roles.CONE);
    assertThat(rolesOf(LayerSample.legend(panesAt(2)).get(Roles.CONES_LAYER)))
        .contains(Roles.CHASING_CONE);
  }

  private List<Sketch> panesAt(int bookmark) {
    session.tour().go(bookmark);
    settle();
    return session.picture().draw(CANVAS.width(), CANVAS.height()).stream()
        .map(MapPicture.Pane::sketch)
        .toList();
  }

  /** The roles of all but text, which a sample never is. */
  private static Stream<Role> rolesOf(List<Mark> marks) {
    return marks.stream().flatMap(LessonLegendsTest::rolesOf);
  }

  private static Stream<Role> rolesOf(Mark mark) {
    if (mark instanceof Mark.Cells cells) {
      return cells.fields().stream()
          .flatMap(
              field ->
                  IntStream.range(0, cells.width() * cells.height())
                      .mapToObj(i -> field.at(i % cells.width(), i / cells.width())))
          .filter(Objects::nonNull);
    }
    if (mark instanceof Mark.Polyline line) {
      return Stream.of(line.role());
    }
    if (mark instanceof Mark.Area area) {
      return Stream.of(area.role());
    }
    return mark instanceof Mark.Disc disc ? Stream.of(disc.role()) : Stream.empty();
  }

  @ParameterizedTest
  @MethodSource("stems")
  void aBookmarksTabIsThereToBeShown(String stem) {
    load(lesson(stem));
    for (int bookmark = 0; bookmark < scenario().bookmarks().size(); bookmark++) {
      String tab = scenario().bookmarks().get(bookmark).tab();
      panesAt(bookmark);
      if (tab != null) {
        assertThat(chosenTab()).as("bookmark %d", bookmark + 1).isEqualTo(tab);
      }
    }
  }

  @Test
  void aPaintedPathIsDrawnInItsFollowersPaneAlone() {
    load(lesson("side-by-side"));
    assertThat(panesAt(2))
        .extracting(pane -> pane.legend().contains(Roles.PATHS_LAYER))
        .containsExactly(false, true, false);
  }
}
