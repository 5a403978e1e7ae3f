package org.sightline.session.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;
import org.sightline.session.edit.Shapes;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;

class ShapeToolTest extends SessionFixture {
  private static final Shape SQUARE = new Shape("s1", new Box(32, 32, 96, 96).corners());

  private List<Point> corners() {
    return scenario().shapes().get(0).points();
  }

  @Test
  void cornersSnapAndTheFirstClosesTheShape() {
    pick("Shape");
    shift = true;
    Stream.of(at(35, 29), at(90, 36), at(200, 100)).forEach(this::sweep);
    shift = false;
    actions.delete();
    shift = true;
    Stream.of(at(99, 92), at(28, 101), at(37, 37)).forEach(this::sweep);
    shift = false;

    assertThat(scenario().shapes()).containsExactly(SQUARE);
    assertThat(selection.item().get()).isEqualTo("s1");
  }

  @Test
  void aLineIsRefusedUntilADoubleClickGivesItAThirdSide() {
    pick("Shape");
    Stream.of(at(20, 20), at(60, 20), at(110, 20)).forEach(this::sweep);
    session.tools().finishDraft();
    assertThat(notice()).isEqualTo("Cannot draw shape: the shape would have no area.");
    assertThat(scenario()).isEqualTo(FIELD);

    doubleClick(at(70, 90));
    assertThat(corners())
        .containsExactly(
            new Point(20, 20), new Point(60, 20), new Point(110, 20), new Point(70, 90));
  }

  @Test
  void escapeDiscardsTheCorners() {
    pick("Shape");
    Stream.of(at(20, 20), at(60, 20), at(60, 70)).forEach(this::sweep);
    actions.deselect();
    session.tools().finishDraft();

    assertThat(scenario()).isEqualTo(FIELD);
  }

  @Test
  void selectMovesAShapeAndItsCorners() {
    load(FIELD.with(SQUARE));
    shift = true;
    sweep(at(50, 50), at(85, 47));
    shift = false;
    sweep(at(128, 96), at(150, 120));
    sweep(at(96, 32), at(100, 10));
    sweepRight(at(64, 96));

    assertThat(corners())
        .containsExactly(
            new Point(64, 32), new Point(100, 10), new Point(128, 32), new Point(150, 120));
  }

  @Test
  void aTriangleKeepsItsCorners() {
    Scenario triangle = FIELD.with(Shapes.withoutCorner(SQUARE, 3));
    load(triangle);
    sweep(at(85, 45));
    sweepRight(at(96, 96));

    assertThat(scenario()).isEqualTo(triangle);
    assertThat(notice()).contains("at least 3 corners");
  }
}
