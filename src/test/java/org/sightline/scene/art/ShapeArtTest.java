package org.sightline.scene.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

class ShapeArtTest {
  @Test
  void aBlockShowsItsSouthFaceWhicheverWayItsCornersRun() {
    List<Point> corners = new ArrayList<>(new Box(0, 0, 100, 100).corners());
    // The south face is 20 wide, and the others 0.15 of that.
    Box top = new Box(3, 3, 97, 80);
    assertThat(Box.enclosing(ShapeArt.topOf(corners, 20).orElseThrow())).isEqualTo(top);
    Collections.reverse(corners);
    assertThat(Box.enclosing(ShapeArt.topOf(corners, 20).orElseThrow())).isEqualTo(top);
  }

  @Test
  void aShapeThatIsThinnerThanItsFacesOrRepeatsACornerHasNoTop() {
    assertThat(ShapeArt.topOf(new Box(0, 0, 100, 10).corners(), 20)).isEmpty();
    assertThat(
            ShapeArt.topOf(List.of(Point.ZERO, Point.ZERO, new Point(90, 0), new Point(0, 90)), 5))
        .isEmpty();
  }
}
