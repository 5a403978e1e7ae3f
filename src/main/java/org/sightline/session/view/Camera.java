package org.sightline.session.view;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.Board;
import org.sightline.world.Scenario;

/** Which part of the map the canvas shows. It keeps the map fitted until the user moves it. */
public final class Camera {
  private static final double MARGIN = Viewport.MARGIN;
  private static final double LARGEST_CELL = 320;

  private Box map = new Box(0, 0, 1, 1);
  private int tileSize = 1;
  private double width = 1;
  private double height = 1;
  private Point centre = new Point(0, 0);
  private double scale = 1;
  private boolean fitted = true;

  /** The part of the map that is kept fitted, or null for the whole map. */
  private @Nullable Box part;

  /** A board with no edges is framed once, or the view would move while a part of it is dragged. */
  private boolean framedOnce;

  /** What must be in view, at no less than a scale, whatever size the canvas takes. */
  private record Demand(Box shown, double leastScale) {}

  private @Nullable Demand demand;

  public Viewport viewport() {
    return new Viewport(Box.between(toMap(0, 0), toMap(width, height)), scale);
  }

  public Point toMap(double screenX, double screenY) {
    return centre.plus((screenX - width / 2) / scale, (screenY - height / 2) / scale);
  }

  public void frame(Scenario scenario, Board board, double screenWidth, double screenHeight) {
    boolean edgeless = board.isAside() || !scenario.hasTiles();
    if (!edgeless || !framedOnce) {
      map = board.extent(scenario);
    }
    framedOnce = edgeless;
    tileSize = scenario.tileSize();
    width = Math.max(screenWidth, 3 * MARGIN);
    height = Math.max(screenHeight, 3 * MARGIN);
    if (fitted) {
      Box shown = part == null ? map : part;
      centre = shown.centre();
      scale = Viewport.fitting(shown, width, height, tileSize).scale();
    }
    if (demand != null) {
      meet(demand);
    }
  }

  /**
   * Keeps a box in view at no less than a scale, until the view is next moved or fitted. If the
   * canvas has no room for both, the scale wins.
   */
  public void insistOn(Box shown, double leastScale) {
    demand = new Demand(shown, leastScale);
  }

  private void meet(Demand wanted) {
    Box clearOfRulers = viewport().visible().grown(-MARGIN / 2 / scale);
    if (scale < wanted.leastScale()
        || !wanted.shown().corners().stream().allMatch(clearOfRulers::contains)) {
      double whole = Viewport.fitting(wanted.shown(), width, height, tileSize).scale();
      scale = Math.max(wanted.leastScale(), Math.min(scale, whole));
      centre = scale > whole ? wanted.shown().centre() : inward(wanted.shown().centre());
    }
  }

  /** Takes a new size, and keeps every point of the map where it is on the screen. */
  void resize(double screenWidth, double screenHeight) {
    Point corner = toMap(0, 0);
    width = Math.max(screenWidth, 3 * MARGIN);
    height = Math.max(screenHeight, 3 * MARGIN);
    centre = corner.plus(width / 2 / scale, height / 2 / scale);
  }

  /** Keeps a part of the map fitted or, for null, all of it. */
  public void fit(@Nullable Box shown) {
    framedOnce = false;
    demand = null;
    fitted = true;
    part = shown;
  }

  /**
   * Returns the box that {@link #fit} would need to show the same view again; empty for the whole
   * map.
   */
  public Optional<Box> framed() {
    return fitted
        ? Optional.ofNullable(part)
        : Optional.of(viewport().visible().grown(-MARGIN / scale));
  }

  /** Zooms so that the point of the map under the pointer stays under it. */
  public void zoom(double factor, double screenX, double screenY) {
    Point anchor = toMap(screenX, screenY);
    scale =
        Math.max(
            Viewport.fitting(map, width, height, tileSize).scale() / 2,
            Math.min(LARGEST_CELL / tileSize, scale * factor));
    centreOn(centre.plus(anchor.minus(toMap(screenX, screenY))));
  }

  /** Zooms in round a point, showing as little beyond the map's edges as it can. */
  public void closeIn(Point point, double wanted) {
    scale = wanted;
    centreOn(inward(point));
  }

  /**
   * Returns the centre nearest to a point from which the view shows only a margin beyond the map.
   */
  private Point inward(Point point) {
    Point slack =
        new Point(
                Math.max(0, map.width() - (width - 2 * MARGIN) / scale),
                Math.max(0, map.height() - (height - 2 * MARGIN) / scale))
            .times(0.5);
    return Box.between(map.centre().minus(slack), map.centre().plus(slack)).nearestTo(point);
  }

  /**
   * Whether zooming to a scale would come closer than the fitted view, and still show all of a box.
   */
  public boolean gainsBy(Box wanted, double closer) {
    return fitted
        && closer > Viewport.fitting(part == null ? map : part, width, height, tileSize).scale()
        && wanted.width() * closer <= width
        && wanted.height() * closer <= height;
  }

  public void pan(double screenDx, double screenDy) {
    centreOn(centre.plus(-screenDx / scale, -screenDy / scale));
  }

  /** Brings a point into view if it is out of it or at its very edge. */
  public void reveal(Point point) {
    if ((!fitted || part != null) && !viewport().visible().grown(-MARGIN / scale).contains(point)) {
      centreOn(map.contains(point) ? inward(point) : point);
    }
  }

  private void centreOn(Point point) {
    // Some of the map always stays in view, so it cannot be lost.
    centre = map.grown(Math.max(0, Math.min(width, height) / 2 - MARGIN) / scale).nearestTo(point);
    demand = null;
    fitted = false;
  }

  /** Whether the camera is fitted to the whole map, and yet does not show all of a box. */
  boolean misses(Box wanted) {
    return fitted
        && part == null
        && !wanted.corners().stream().allMatch(viewport().visible()::contains);
  }
}
