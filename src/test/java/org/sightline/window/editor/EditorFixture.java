package org.sightline.window.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.sightline.geometry.Point;
import org.sightline.session.document.Selection;
import org.sightline.window.WindowFixture;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/** A window on a small empty map. */
abstract class EditorFixture extends WindowFixture {
  static final Scenario FIELD = Scenario.of(Tiles.filled(8, 5, Tiles.GROUND));

  @BeforeEach
  void openField() {
    load(FIELD);
  }

  /** Jumps from point to point with the button down, as a very fast hand would. */
  void hold(MouseButton button, Point2D first, Point2D... rest) {
    jump(first);
    press(button);
    Stream.of(rest).forEach(this::jump);
  }

  void sweep(Point2D first, Point2D... rest) {
    hold(MouseButton.PRIMARY, first, rest);
    release(MouseButton.PRIMARY);
  }

  void jump(Point2D to) {
    robotContext().getMouseRobot().move(to);
  }

  /** Where a point of the map, in pixels, is on the screen. */
  Point2D at(double x, double y) {
    return screen(new Point(x, y));
  }

  void pushButton(String id) {
    sweep(point(id).query());
  }

  void undo() {
    push(KeyCode.SHORTCUT, KeyCode.Z);
  }

  void assertMap(String... rows) {
    assertThat(scenario().tiles()).hasToString(String.join("\n", rows));
  }

  String undoName() {
    return onFx(() -> document().undoName().get());
  }

  String text(String id) {
    Label label = lookup(id).queryAs(Label.class);
    return onFx(label::getText);
  }

  Selection selection() {
    return window.session().selection();
  }
}
