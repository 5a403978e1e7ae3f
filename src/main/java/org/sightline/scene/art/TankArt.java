package org.sightline.scene.art;

import org.sightline.scene.Sketch;

/** A tank from above: tracks, a hull, a turret and a gun. */
public final class TankArt {
  /** Treads, lamps and a hatch need a tank of this radius on the screen. */
  private static final double SMALLEST_DETAILED = 9;

  /** How far each track's middle is from the tank's, in radii. */
  static final double GAUGE = 0.62;

  private static final double TREADS_APART = 0.27;

  private TankArt() {}

  /** Draws a tank on axes whose unit is its radius. A tank of a crowd has no small parts. */
  public static void sketch(
      Sketch sketch, Axes axes, Livery livery, boolean original, boolean inCrowd) {
    Drawing drawing = new Drawing();
    double radius = axes.unit();
    boolean detailed = !inCrowd && radius * sketch.viewport().scale() >= SMALLEST_DETAILED;
    if (!inCrowd) {
      Axes shade = new Axes(axes.centre().plus(0.12 * radius, 0.16 * radius), axes.forward());
      drawing.area(ArtRoles.SHADOW, shade.bevelled(-0.86, 0.86, -0.8, 0.8, 0.16));
    }
    for (double side : new double[] {-GAUGE, GAUGE}) {
      drawing.area(
          ArtRoles.TRACK,
          detailed
              ? axes.bevelled(-0.84, 0.84, side - 0.2, side + 0.2, 0.1)
              : axes.block(-0.8, 0.8, side - 0.19, side + 0.19));
      if (detailed) {
        treads(drawing, axes, side);
      }
    }
    drawing.area(
        livery.hull(),
        axes.polygon(-0.76, -0.54, 0.56, -0.54, 0.78, -0.34, 0.78, 0.34, 0.56, 0.54, -0.76, 0.54));
    if (detailed) {
      drawing.area(ArtRoles.GRILLE, axes.block(-0.64, -0.56, -0.32, 0.32));
      drawing.disc(ArtRoles.LAMP, axes.point(0.56, -0.3), 0.075 * radius);
      drawing.disc(ArtRoles.LAMP, axes.point(0.56, 0.3), 0.075 * radius);
    }
    drawing.area(ArtRoles.BARREL, axes.block(0, 1.12, -0.1, 0.1));
    if (detailed) {
      drawing.area(ArtRoles.BARREL, axes.block(0.96, 1.16, -0.14, 0.14));
    }
    if (original) {
      drawing.area(ArtRoles.OLD_TURRET, axes.block(-0.42, 0.28, -0.34, 0.34));
    } else {
      drawing.disc(livery.turret(), axes.point(-0.06, 0), 0.39 * radius);
    }
    if (detailed) {
      drawing.disc(ArtRoles.GRILLE, axes.point(-0.13, 0), 0.15 * radius);
      drawing.disc(
          ArtRoles.SHINE, axes.point(-0.13, 0).plus(-0.03 * radius, -0.03 * radius), 0.1 * radius);
    }
    drawing.addTo(sketch);
  }

  /** The treads are placed by where the tank is, so they roll as it drives. */
  private static void treads(Drawing drawing, Axes axes, double side) {
    double driven = axes.centre().dot(axes.forward()) / (axes.unit() * axes.unit() * TREADS_APART);
    double first = -0.74 + (driven - Math.floor(driven)) * TREADS_APART;
    for (int i = 0; first + i * TREADS_APART < 0.68; i++) {
      double back = first + i * TREADS_APART;
      drawing.area(ArtRoles.TREAD, axes.block(back, back + 0.08, side - 0.15, side + 0.15));
    }
  }
}
