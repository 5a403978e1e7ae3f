package org.sightline.scene;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/** Paints a map's cells, together with the art or the picture that lies on its ground. */
record GroundPainter(
    Surface surface, Mark.Cells cells, Viewport viewport, Point corner, Theme theme) {
  /** Paints the cells, and those of the marks that are {@link Mark.OnGround}. */
  void paint(List<Mark> marks) {
    List<Mark> lying = lyingAmong(marks);
    if (lying.isEmpty()) {
      raster(CellRaster.of(cells, viewport, theme, surface::spread));
    } else if (lying.stream().anyMatch(Mark.Image.class::isInstance)) {
      // A picture may have holes, or cover only part of the map.
      Point far = new Point(cells.width(), cells.height()).times(cells.tileSize());
      lying.add(0, new Mark.Area(Roles.GROUND, Box.between(Point.ZERO, far).corners()));
      surface.draw(lying, viewport, corner, theme);
      raster(CellRaster.ofGlaze(cells, true, viewport, theme, surface::spread));
    } else if (isAnyWallColoured()) {
      raster(CellRaster.ofMap(cells, viewport, theme, surface::spread));
      surface.draw(lying, viewport, corner, theme);
      raster(CellRaster.ofGlaze(cells, false, viewport, theme, surface::spread));
    } else {
      // Off the walls the art is faint, so it can lie over the colours. That saves a second image.
      raster(CellRaster.ofGlazedMap(cells, viewport, theme, surface::spread));
      surface.draw(lying, viewport, corner, theme);
    }
  }

  private List<Mark> lyingAmong(List<Mark> marks) {
    List<Mark> lying = new ArrayList<>();
    for (Mark mark : marks) {
      if (!(mark instanceof Mark.OnGround onGround)) {
        continue;
      }
      if (!(onGround.mark() instanceof Mark.Art art)) {
        lying.add(onGround.mark());
      } else if (theme.hasArt()) {
        for (Mark part : art.marks()) {
          if (!(part instanceof Mark.Plant plant)) {
            lying.add(part);
          } else if (!cells.isColoured(plant.x(), plant.y())) {
            lying.add(plant.mark());
          }
        }
      }
    }
    return lying;
  }

  private boolean isAnyWallColoured() {
    Viewport.Span span = viewport.span(cells.width(), cells.height(), cells.tileSize());
    for (int y = span.top(); y < span.bottom(); y++) {
      for (int x = span.left(); x < span.right(); x++) {
        if (cells.fields().get(0).at(x, y) == Roles.WALL && cells.isColoured(x, y)) {
          return true;
        }
      }
    }
    return false;
  }

  private void raster(CellRaster raster) {
    if (raster.width() > 0 && raster.height() > 0) {
      List<Point> corners = raster.covers().corners();
      surface.cells(
          raster,
          Box.between(
              viewport.toScreen(corners.get(0)).plus(corner),
              viewport.toScreen(corners.get(2)).plus(corner)));
    }
  }
}
