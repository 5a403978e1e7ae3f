package org.sightline.scene.art;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;

/** Collects the marks of one piece of art, bottom first. */
final class Drawing {
  private final List<Mark> marks = new ArrayList<>();

  void area(Role role, List<Point> corners) {
    marks.add(new Mark.Area(role, corners));
  }

  void box(Role role, double left, double top, double right, double bottom) {
    area(role, new Box(left, top, right, bottom).corners());
  }

  void disc(Role role, Point centre, double radius) {
    marks.add(new Mark.Disc(role, centre, radius));
  }

  void plant(int x, int y, Mark mark) {
    marks.add(new Mark.Plant(x, y, mark));
  }

  void word(Role role, Point at, String word, double size) {
    marks.add(new Mark.Caption(role, at, word, size, true));
  }

  /** Puts the drawing above all that the sketch has so far. */
  void addTo(Sketch sketch) {
    if (!marks.isEmpty()) {
      sketch.image(new Mark.Art(marks));
    }
  }

  /** Puts the drawing under the colours of the sketch's cells. */
  void layOnGround(Sketch sketch) {
    if (!marks.isEmpty()) {
      sketch.image(new Mark.OnGround(new Mark.Art(marks)));
    }
  }
}
