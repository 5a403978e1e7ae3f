package org.sightline.course.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.function.Uncheck;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.CellRaster;
import org.sightline.scene.Style;
import org.sightline.world.recording.Backdrop;

/** Draws into pixels, with Java 2D, which needs no display. */
final class Bitmap implements PageSurface {
  /** Every frame of an animation is a bitmap of its own, and all show one picture. */
  private static final Map<Backdrop, BufferedImage> DECODED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final BufferedImage image;
  private final Graphics2D pen;

  Bitmap(int width, int height) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    pen = image.createGraphics();

    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  BufferedImage image() {
    return image;
  }

  byte[] png() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  @Override
  public void clip(Box box) {
    pen.setClip(new Rectangle2D.Double(box.left(), box.top(), box.width(), box.height()));
  }

  @Override
  public void unclip() {
    pen.setClip(null);
  }

  @Override
  public void cells(CellRaster raster, Box box) {
    BufferedImage cells =
        new BufferedImage(raster.width(), raster.height(), BufferedImage.TYPE_INT_ARGB);
    cells.setRGB(0, 0, raster.width(), raster.height(), raster.pixels().array(), 0, raster.width());
    pen.drawImage(
        cells,
        new AffineTransform(
            box.width() / raster.width(),
            0,
            0,
            box.height() / raster.height(),
            box.left(),
            box.top()),
        null);
  }

  @Override
  public void image(Backdrop picture, Box box) {
    Graphics2D brush = (Graphics2D) pen.create();
    if (box.width() < picture.width()) {
      brush.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }
    BufferedImage pixels = pixelsOf(picture);
    brush.translate(box.left(), box.top());
    brush.scale(box.width() / pixels.getWidth(), box.height() / pixels.getHeight());
    brush.drawImage(pixels, 0, 0, null);
    brush.dispose();
  }

  private static BufferedImage pixelsOf(Backdrop picture) {
    return DECODED.computeIfAbsent(
        picture,
        first ->
            Uncheck.get(
                () ->
                    ImageIO.read(
                        new MemoryCacheImageInputStream(new ByteArrayInputStream(first.bytes())))));
  }

  @Override
  public void path(Style style, List<Point> points, boolean closed) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).x(), points.get(0).y());
    points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
    if (closed) {
      path.closePath();
      fill(style, path);
    }
    stroke(style, path);
  }

  @Override
  public void disc(Style style, Point centre, double radius) {
    Shape disc =
        new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    fill(style, disc);
    stroke(style, disc);
  }

  @Override
  public void text(Style style, Point at, String text, double size, boolean bold, boolean centred) {
    pen.setFont(
        new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) size));
    double width = pen.getFontMetrics().getStringBounds(text, pen).getWidth();
    double left = centred ? at.x() - width / 2 : at.x();
    fill(
        style,
        new RoundRectangle2D.Double(
            left - size * 0.3, at.y() - size * 0.68, width + size * 0.6, size * 1.36, 6, 6));
    pen.setColor(new Color(style.stroke(), true));
    pen.drawString(text, (float) left, (float) (at.y() + size * 0.35));
  }

  private void fill(Style style, Shape shape) {
    if (style.fill() != 0) {
      pen.setColor(new Color(style.fill(), true));
      pen.fill(shape);
    }
  }

  private void stroke(Style style, Shape shape) {
    if (style.width() > 0) {
      pen.setColor(new Color(style.stroke(), true));
      pen.setStroke(
          new BasicStroke(
              (float) style.width(),
              BasicStroke.CAP_BUTT,
              BasicStroke.JOIN_ROUND,
              1,
              style.dash() == 0 ? null : new float[] {(float) style.dash()},
              0));
      pen.draw(shape);
    }
  }
}
