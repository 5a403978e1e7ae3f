package org.sightline.scene.art;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;

/** A small person in a cap, who stands upright and looks along a heading. */
public final class FigureArt {
  /** Hands, boots and eyes need a figure of this radius on the screen. */
  private static final double SMALLEST_DETAILED = 6.5;

  private FigureArt() {}

  /** Draws a figure that fills a body's circle. A heading that is not a number looks south. */
  public static void sketch(Sketch sketch, Point at, double radius, double heading, Livery livery) {
    Drawing drawing = new Drawing();
    Axes axes = Axes.upright(at, radius);
    Point look = Headings.unit(Double.isFinite(heading) ? heading : 90);
    boolean detailed = radius * sketch.viewport().scale() >= SMALLEST_DETAILED;
    if (detailed) {
      // The stride depends on where the figure is, so it walks as it moves.
      double stride = 0.09 * Headings.unit((at.x() + 0.7 * at.y()) / radius * 150).y();
      drawing.area(ArtRoles.SHADOW, axes.oval(0.06, 0.84, 0.78, 0.24));
      drawing.disc(ArtRoles.BOOT, axes.point(-0.24, 0.8 + stride), 0.19 * radius);
      drawing.disc(ArtRoles.BOOT, axes.point(0.24, 0.8 - stride), 0.19 * radius);
      drawing.disc(ArtRoles.SKIN, axes.point(-0.62, 0.42 - stride), 0.16 * radius);
      drawing.disc(ArtRoles.SKIN, axes.point(0.62, 0.42 + stride), 0.16 * radius);
    }
    drawing.area(
        livery.hull(),
        axes.polygon(
            -0.36, -0.05, 0.36, -0.05, 0.56, 0.2, 0.5, 0.66, 0.36, 0.76, -0.36, 0.76, -0.5, 0.66,
            -0.56, 0.2));
    Axes head = Axes.upright(axes.point(0, -0.38), 0.58 * radius);
    drawing.disc(ArtRoles.SKIN, head.centre(), head.unit());
    drawing.area(livery.hull(), cap(head, look));
    if (detailed) {
      for (double side : new double[] {-0.33, 0.33}) {
        drawing.disc(
            ArtRoles.EYE,
            head.point(side + 0.28 * look.x(), 0.24 + 0.12 * look.y()),
            0.085 * radius);
      }
    }
    drawing.addTo(sketch);
  }

  /** Draws an arrowhead outside a figure, where the exact heading matters. */
  public static void pointer(Sketch sketch, Point at, double radius, double heading) {
    Drawing drawing = new Drawing();
    drawing.area(
        ArtRoles.POINTER,
        Axes.of(at.moved(heading, radius), heading, Math.min(0.6 * radius, sketch.px(8)))
            .polygon(1, 0, 0, 0.6, 0, -0.6));
    drawing.addTo(sketch);
  }

  /** Returns the top of the head, with a peak on the side that the figure looks to. */
  private static List<Point> cap(Axes head, Point look) {
    List<Point> corners = new ArrayList<>();
    for (int degrees = 200; degrees <= 340; degrees += 20) {
      corners.add(head.centre().moved(degrees, 1.08 * head.unit()));
    }
    corners.addAll(
        head.polygon(
            1.04 + 0.45 * Math.max(0, look.x()),
            -0.34,
            1.04 + 0.5 * Math.max(0, look.x()),
            -0.1,
            -1.04 + 0.5 * Math.min(0, look.x()),
            -0.1,
            -1.04 + 0.45 * Math.min(0, look.x()),
            -0.34));
    return corners;
  }
}
