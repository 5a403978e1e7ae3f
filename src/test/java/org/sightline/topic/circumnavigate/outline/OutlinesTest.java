package org.sightline.topic.circumnavigate.outline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.terrain.Terrain;

class OutlinesTest {
  private static ObstacleGroup group(Scenario map, double margin, Point inside) {
    return new Outlines(new Terrain(map), margin).around(inside).orElseThrow();
  }

  @Test
  void obstaclesTooCloseToPassBetweenAreOneWithNoCornerOnAStraightEdge() {
    Scenario map = Maps.of(".......", ".......", "..#.#..", ".......", ".......");
    assertThat(group(map, 14, Maps.centre(2, 2)).rings().get(0).corners())
        .containsExactlyInAnyOrderElementsOf(new Box(50, 50, 110, 110).corners());
    assertThat(group(map, 17, Maps.centre(2, 2)).rings().get(0).corners())
        .containsExactlyInAnyOrderElementsOf(new Box(47, 47, 177, 113).corners());
  }

  @Test
  void insideARoomTheObstacleIsStillOnTheLeftHand() {
    Ring room = group(Maps.empty(4, 3), 14, new Point(1, 1)).nearest(new Point(60, 14)).ring();
    Ring.Spot top = room.nearest(new Point(60, 14));
    assertThat(room.side(top.side())).isEqualTo(new Segment(new Point(14, 14), new Point(114, 14)));
    assertThat(room.isInsideCorner(0)).isTrue();
    assertThat(room.cutsOff(new Point(60, 40))).isFalse();
  }

  @Test
  void aSharpCornerIsCutOffAtTwiceTheMargin() {
    Scenario map =
        Maps.empty(20, 12)
            .with(
                new Shape(
                    "spike",
                    List.of(new Point(100, 180), new Point(400, 190), new Point(100, 200))));
    assertThat(
            group(map, 14, new Point(150, 190)).rings().get(0).corners().stream()
                .mapToDouble(Point::x)
                .max()
                .orElseThrow())
        .isCloseTo(428, within(1e-6));
  }
}
