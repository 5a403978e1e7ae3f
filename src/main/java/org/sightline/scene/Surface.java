package org.sightline.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.recording.Backdrop;

/** What a screen or a file must be able to draw, in its own pixels. */
public interface Surface {

  void cells(CellRaster raster, Box box);

  void image(Backdrop picture, Box box);

  void path(Style style, List<Point> points, boolean closed);

  void disc(Style style, Point centre, double radius);

  /** Writes one line of text, centred on the point or else starting at it. */
  void text(Style style, Point at, String text, double size, boolean bold, boolean centred);

  /** Draws marks as a viewport sees them, with its top left at {@code corner}. */
  default void draw(List<Mark> marks, Viewport viewport, Point corner, Theme theme) {
    UnaryOperator<Point> place = point -> viewport.toScreen(point).plus(corner);
    for (Mark mark : marks) {
      if (mark instanceof Mark.Cells cells) {
        drawGround(cells, marks, viewport, corner, theme);
      } else if (mark instanceof Mark.Art art && theme.hasArt()) {
        draw(art.marks(), viewport, corner, theme);
      } else if (mark instanceof Mark.Pixels image) {
        List<Point> corners = image.covers().corners();
        cells(
            CellRaster.of(image, theme),
            Box.between(place.apply(corners.get(0)), place.apply(corners.get(2))));
      } else if (mark instanceof Mark.Image image) {
        image(
            image.picture(), Box.enclosing(image.covers().corners().stream().map(place).toList()));
      } else if (mark instanceof Mark.Polyline line && !theme.style(line.role()).isBlank()) {
        path(theme.style(line.role()), line.points().stream().map(place).toList(), false);
      } else if (mark instanceof Mark.Area area
          && !area.corners().isEmpty()
          && !theme.style(area.role()).isBlank()) {
        path(theme.style(area.role()), area.corners().stream().map(place).toList(), true);
      } else if (mark instanceof Mark.Disc disc && !theme.style(disc.role()).isBlank()) {
        disc(
            theme.style(disc.role()), place.apply(disc.centre()), disc.radius() * viewport.scale());
      } else if (mark instanceof Mark.Caption caption && !theme.style(caption.role()).isBlank()) {
        text(
            theme.style(caption.role()),
            place.apply(caption.at()),
            caption.text(),
            caption.size() * viewport.scale(),
            caption.bold(),
            true);
      }
    }
  }

  /** Draws the cells, and between their fields whatever of the marks lies on the ground. */
  private void drawGround(
      Mark.Cells cells, List<Mark> marks, Viewport viewport, Point corner, Theme theme) {
    List<Mark> between = new ArrayList<>();
    for (Mark mark : marks) {
      if (mark instanceof Mark.OnGround lying
          && (theme.hasArt() || lying.mark() instanceof Mark.Image)) {
        between.add(lying.mark());
      }
    }
    if (between.isEmpty()) {
      drawRaster(CellRaster.of(cells, viewport, theme, this::spread), viewport, corner);
      return;
    }
    boolean onPicture = between.stream().anyMatch(Mark.Image.class::isInstance);
    if (onPicture) {
      // A picture may have holes, or cover only part of the map.
      Point far = new Point(cells.width(), cells.height()).times(cells.tileSize());
      between.add(0, new Mark.Area(Roles.GROUND, Box.between(Point.ZERO, far).corners()));
    } else {
      drawRaster(CellRaster.ofMap(cells, viewport, theme, this::spread), viewport, corner);
    }
    draw(between, viewport, corner, theme);
    if (onPicture || cells.fields().size() > 1) {
      drawRaster(
          CellRaster.ofGlaze(cells, onPicture, viewport, theme, this::spread), viewport, corner);
    }
  }

  private void drawRaster(CellRaster raster, Viewport viewport, Point corner) {
    if (raster.width() > 0 && raster.height() > 0) {
      List<Point> corners = raster.covers().corners();
      cells(
          raster,
          Box.between(
              viewport.toScreen(corners.get(0)).plus(corner),
              viewport.toScreen(corners.get(2)).plus(corner)));
    }
  }

  /** Lets a front end that has threads work on the rows of a large image at once. */
  default IntStream spread(IntStream rows) {
    return rows;
  }
}
