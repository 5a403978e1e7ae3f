package org.sightline.scene.picture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.geometry.Box;

class PaneLayoutTest {
  private static Box box(double width, double height) {
    return new Box(0, 0, width, height);
  }

  @ParameterizedTest
  @CsvSource({
    "2, 400, 400, 920, 590, 2",
    "2, 1200, 300, 920, 590, 1",
    "3, 512, 320, 920, 590, 2",
    "3, 300, 600, 920, 590, 3",
    "3, 1200, 200, 390, 324, 1",
    "3, 512, 320, 390, 324, 2",
    "3, 512, 320, 390, 700, 1",
    "4, 512, 320, 1000, 500, 2",
    "4, 200, 600, 1000, 500, 4"
  })
  void theColumnsAreThoseThatShowTheMapLargest(
      int panes, int mapWidth, int mapHeight, int width, int height, int columns) {
    PaneLayout layout = PaneLayout.of(panes, box(mapWidth, mapHeight), box(width, height));
    assertThat(layout.maps())
        .hasSize(panes)
        .allMatch(pane -> pane.left() >= 0 && pane.right() <= width && pane.bottom() <= height)
        .filteredOn(pane -> pane.top() == 0)
        .hasSize(columns);
  }

  @Test
  void aDiagramGoesBelowAWideMapAndBesideATallOne() {
    assertThat(
            PaneLayout.withDiagram(box(1200, 300), box(920, 590)).diagram().orElseThrow().width())
        .isEqualTo(920);
    assertThat(
            PaneLayout.withDiagram(box(300, 600), box(390, 324)).diagram().orElseThrow().height())
        .isEqualTo(324);
  }

  @Test
  void aDiagramGetsTheRoomThatTheMapCannotUse() {
    // The map is 872 px wide inside its margins, so it is 218 px high, and 266 with its margins.
    assertThat(PaneLayout.withDiagram(box(1200, 300), box(920, 590)).maps().get(0).height())
        .isBetween(266.0, 268.0);
  }
}
