package org.sightline.window.canvas;

import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.CellRaster;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Style;
import org.sightline.scene.Surface;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.world.recording.Backdrop;

/** Draws a sketch on a JavaFX canvas. */
public final class CanvasPainter implements Surface {
  private final GraphicsContext pen;
  private final Map<Integer, Font> fonts = new HashMap<>();
  private Map.@Nullable Entry<Backdrop, Image> decoded;
  private WritableImage image = new WritableImage(1, 1);

  public CanvasPainter(Canvas canvas) {
    pen = canvas.getGraphicsContext2D();
  }

  public static Color colour(int argb) {
    return Color.rgb(argb >> 16 & 255, argb >> 8 & 255, argb & 255, (argb >>> 24) / 255.0);
  }

  public void paint(List<Mark> marks, Viewport viewport, Theme theme) {
    // Clearing the whole canvas also drops any drawing that has not reached the screen yet.
    pen.clearRect(0, 0, pen.getCanvas().getWidth(), pen.getCanvas().getHeight());
    pen.setLineJoin(StrokeLineJoin.ROUND);
    pen.setLineCap(StrokeLineCap.BUTT);

    pen.setTextBaseline(VPos.CENTER);
    pen.setImageSmoothing(false);
    draw(marks, viewport, new Point(0, 0), theme);
  }

  @Override
  public void cells(CellRaster raster, Box box) {
    if (image.getWidth() != raster.width() || image.getHeight() != raster.height()) {
      image = new WritableImage(raster.width(), raster.height());
    }
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            raster.width(),
            raster.height(),
            PixelFormat.getIntArgbInstance(),
            raster.pixels(),
            raster.width());
    pen.drawImage(image, box.left(), box.top(), box.width(), box.height());
  }

  @Override
  public void image(Backdrop picture, Box box) {
    if (decoded == null || !decoded.getKey().equals(picture)) {
      decoded = Map.entry(picture, new Image(new ByteArrayInputStream(picture.bytes())));
    }
    // Unsmoothed, a picture that is shrunk would lose its thin lines.
    pen.setImageSmoothing(box.width() < picture.width());
    pen.drawImage(decoded.getValue(), box.left(), box.top(), box.width(), box.height());
    pen.setImageSmoothing(false);
  }

  @Override
  public void path(Style style, List<Point> points, boolean closed) {
    if (closed) {
      area(style, points);
    } else {
      polyline(style, points);
    }
  }

  private void polyline(Style style, List<Point> points) {
    if (points.size() == 2
        && style.dash() == 0
        && uprightLine(style, points.get(0), points.get(1))) {
      return;
    }
    Box visible =
        new Box(0, 0, pen.getCanvas().getWidth(), pen.getCanvas().getHeight()).grown(style.width());
    pen.beginPath();
    boolean joined = false;
    for (int i = 1; i < points.size(); i++) {
      // Dashing the miles of a line that lie off the screen would take most of a frame.
      boolean shown = visible.meets(Box.between(points.get(i - 1), points.get(i)));
      if (shown) {
        if (!joined) {
          Point from = points.get(i - 1);
          pen.moveTo(from.x(), from.y());
        }
        Point to = points.get(i);
        pen.lineTo(to.x(), to.y());
      }
      joined = shown;
    }
    if (useStroke(style)) {
      pen.stroke();
    }
  }

  /**
   * Draws a line along a row or column as a rectangle, which is far quicker and crisper. Returns
   * whether the line was drawn.
   */
  private boolean uprightLine(Style style, Point a, Point b) {
    if (style.width() <= 0 || (a.x() != b.x() && a.y() != b.y())) {
      return false;
    }
    Box box = Box.between(a, b);
    pen.setFill(colour(style.stroke()));
    if (style.width() != 1) {
      double across = a.x() == b.x() ? style.width() : 0;
      double down = style.width() - across;
      pen.fillRect(
          box.left() - across / 2, box.top() - down / 2, box.width() + across, box.height() + down);
      return true;
    }
    pen.fillRect(
        Math.floor(box.left()),
        Math.floor(box.top()),
        Math.max(1, Math.rint(box.width())),
        Math.max(1, Math.rint(box.height())));
    return true;
  }

  private void area(Style style, List<Point> corners) {
    int count = corners.size();
    if (count == 4 && style.dash() == 0 && style.width() <= 2 && isUpright(corners)) {
      rectangle(style, Box.between(corners.get(0), corners.get(2)));
      return;
    }
    double[] xs = new double[count];
    double[] ys = new double[count];
    for (int i = 0; i < count; i++) {
      Point corner = corners.get(i);
      xs[i] = corner.x();
      ys[i] = corner.y();
    }

    if (useFill(style)) {
      pen.fillPolygon(xs, ys, count);
    }
    if (useStroke(style)) {
      pen.strokePolygon(xs, ys, count);
    }
  }

  /** Draws a box and its edges as rectangles, which need no rasterising and so are far quicker. */
  private void rectangle(Style style, Box box) {
    if (useFill(style)) {
      pen.fillRect(box.left(), box.top(), box.width(), box.height());
    }
    double edge = style.width();
    if (edge > 0) {
      Box outer = box.grown(edge / 2);
      double between = Math.max(0, box.height() - edge);
      pen.setFill(colour(style.stroke()));
      pen.fillRect(outer.left(), outer.top(), outer.width(), edge);
      pen.fillRect(outer.left(), outer.bottom() - edge, outer.width(), edge);
      pen.fillRect(outer.left(), outer.top() + edge, edge, between);
      pen.fillRect(outer.right() - edge, outer.top() + edge, edge, between);
    }
  }

  private static boolean isUpright(List<Point> corners) {
    return corners.get(0).y() == corners.get(1).y()
        && corners.get(1).x() == corners.get(2).x()
        && corners.get(2).y() == corners.get(3).y()
        && corners.get(3).x() == corners.get(0).x();
  }

  @Override
  public void disc(Style style, Point centre, double radius) {
    if (useFill(style)) {
      pen.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }
    if (useStroke(style)) {
      pen.strokeOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }
  }

  @Override
  public void text(
      Style style, Point at, String text, double height, boolean bold, boolean centred) {
    int size = (int) Math.max(1, Math.round(height));
    Font font =
        fonts.computeIfAbsent(
            bold ? -size : size,
            key -> Font.font(null, key < 0 ? FontWeight.BOLD : FontWeight.NORMAL, Math.abs(key)));

    if (useFill(style)) {
      Text measured = new Text(text);
      measured.setFont(font);
      double width = measured.getLayoutBounds().getWidth() + size * 0.6;
      pen.fillRoundRect(
          at.x() - (centred ? width / 2 : size * 0.3),
          at.y() - size * 0.68,
          width,
          size * 1.36,
          6,
          6);
    }
    pen.setFont(font);
    pen.setTextAlign(centred ? TextAlignment.CENTER : TextAlignment.LEFT);
    pen.setFill(colour(style.stroke()));
    pen.fillText(text, at.x(), at.y());
  }

  private boolean useFill(Style style) {
    if (style.fill() != 0) {
      pen.setFill(colour(style.fill()));
    }
    return style.fill() != 0;
  }

  private boolean useStroke(Style style) {
    if (style.width() > 0) {
      pen.setStroke(colour(style.stroke()));
      pen.setLineWidth(style.width());
      pen.setLineDashes(style.dash() == 0 ? new double[0] : new double[] {style.dash()});
    }
    return style.width() > 0;
  }

  @Override
  public IntStream spread(IntStream rows) {
    return rows.parallel();
  }

  /** Paints a sketch over the theme's backdrop, for a canvas that has no background of its own. */
  public void paintOnBackdrop(Sketch sketch, Theme theme) {
    paint(
        Stream.concat(
                Stream.of(new Mark.Area(Roles.BACKDROP, sketch.viewport().visible().corners())),
                sketch.marks().stream())
            .toList(),
        sketch.viewport(),
        theme);
  }
}
