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
        new GroundPainter(this, cells, viewport, corner, theme).paint(marks);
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
        path(theme.style(line.role()), placed(line.points(), place), false);
      } else if (mark instanceof Mark.Area area
          && !area.corners().isEmpty()
          && !theme.style(area.role()).isBlank()) {
        path(theme.style(area.role()), placed(area.corners(), place), true);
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

  /** A picture has thousands of short shapes, and a stream for each would cost more than a loop. */
  private static List<Point> placed(List<Point> points, UnaryOperator<Point> place) {
    List<Point> placed = new ArrayList<>(points.size());
    for (Point point : points) {
      placed.add(place.apply(point));
    }
    return placed;
  }

  /** Lets a front end that has threads work on the rows of a large image at once. */
  default IntStream spread(IntStream rows) {
    return rows;
  }
}
