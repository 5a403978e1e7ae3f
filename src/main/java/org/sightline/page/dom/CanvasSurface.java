package org.sightline.page.dom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.CellRaster;
import org.sightline.scene.Mark;
import org.sightline.scene.Style;
import org.sightline.scene.Surface;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.session.view.MapPicture;
import org.sightline.world.recording.Backdrop;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;

/** Draws marks on a canvas element, as sharply as the screen allows. */
public final class CanvasSurface implements Surface {
  /** The window's event that says that a picture can now be drawn. */
  public static final String IMAGE_READY = "sightlineimage";

  /** Handing a string to the browser copies it, so the strings that recur are kept. */
  private static final Map<Integer, JSString> COLOURS = new HashMap<>();

  private static final Map<Integer, JSString> FONTS = new HashMap<>();

  private static Map.@Nullable Entry<Backdrop, JSObject> decoded;

  private final CanvasRenderingContext2D pen;
  private final Box frame;

  /** Clears the canvas, and gives it a pixel for each of the screen's. */
  public CanvasSurface(Dom canvas) {
    Box bounds = Browser.boundsOf(canvas);
    frame = new Box(0, 0, bounds.width(), bounds.height());
    pen = cleared(canvas, frame.width(), frame.height());
  }

  /** Makes a canvas as wide as its place, for marks that are in screen pixels. */
  public static Tag diagram(
      String name, double height, Theme theme, Function<Box, List<Mark>> marks) {
    return diagram(name, height, theme, marks, frame -> new Viewport(frame, 1));
  }

  public static Tag diagram(
      String name,
      double height,
      Theme theme,
      Function<Box, List<Mark>> marks,
      Function<Box, Viewport> viewport) {
    return Tag.of("canvas")
        .with("role", "img")
        .with("aria-label", name)
        .with("style", "height:" + (int) height + "px")
        .whenShown(
            canvas -> {
              CanvasSurface surface = new CanvasSurface(canvas);
              surface.draw(
                  marks.apply(surface.frame),
                  viewport.apply(surface.frame),
                  new Point(0, 0),
                  theme);
            });
  }

  public void paint(MapPicture.Pane pane, Theme theme) {
    Box box = pane.box();
    pen.save();
    pen.beginPath();
    pen.rect(box.left(), box.top(), box.width(), box.height());
    pen.clip();
    draw(pane.sketch().marks(), pane.viewport(), box.corners().get(0), theme);
    pen.restore();
  }

  @Override
  public void cells(CellRaster raster, Box box) {
    drawPixels(
        pen,
        Int32Array.copyFromJavaArray(raster.pixels().array()),
        raster.width(),
        box.left(),
        box.top(),
        box.width(),
        box.height());
  }

  @Override
  public void image(Backdrop picture, Box box) {
    if (decoded == null || !decoded.getKey().equals(picture)) {
      decoded = Map.entry(picture, loading(picture.address()));
    }
    drawImage(pen, decoded.getValue(), box.left(), box.top(), box.width(), box.height());
  }

  @Override
  public void path(Style style, List<Point> points, boolean closed) {
    pen.beginPath();
    for (Point point : points) {
      pen.lineTo(point.x(), point.y());
    }
    if (closed) {
      pen.closePath();
      fill(style);
    }
    stroke(style);
  }

  @Override
  public void disc(Style style, Point centre, double radius) {
    pen.beginPath();
    pen.arc(centre.x(), centre.y(), Math.abs(radius), 0, 2 * Math.PI);
    fill(style);
    stroke(style);
  }

  @Override
  public void text(Style style, Point at, String text, double size, boolean bold, boolean centred) {
    int whole = (int) Math.max(1, Math.round(size));
    JSString font =
        FONTS.computeIfAbsent(
            bold ? -whole : whole,
            any -> JSString.valueOf((bold ? "bold " : "") + whole + "px system-ui, sans-serif"));
    write(
        pen,
        text,
        at.x(),
        at.y(),
        font,
        whole,
        centred,
        style.fill() == 0 ? null : colour(style.fill()),
        colour(style.stroke()));
  }

  private void fill(Style style) {
    if (style.fill() != 0) {
      fill(pen, colour(style.fill()));
    }
  }

  private void stroke(Style style) {
    if (style.width() > 0) {
      stroke(pen, colour(style.stroke()), style.width(), style.dash());
    }
  }

  private static JSString colour(int argb) {
    return COLOURS.computeIfAbsent(
        argb,
        any ->
            JSString.valueOf(
                "#"
                    + StringUtils.leftPad(
                        Integer.toHexString(Integer.rotateLeft(argb, 8)), 8, '0')));
  }

  @JSBody(
      params = {"canvas", "width", "height"},
      script =
          "var ratio = devicePixelRatio, pen = canvas.getContext('2d'), w = Math.round(width *"
              + " ratio), h = Math.round(height * ratio); if (canvas.width !== w || canvas.height"
              + " !== h) { canvas.width = w; canvas.height = h; } pen.setTransform(ratio, 0, 0,"
              + " ratio, 0, 0); pen.clearRect(0, 0, width + 1, height + 1); pen.lineJoin = 'round';"
              + " pen.textBaseline = 'middle'; pen.imageSmoothingEnabled = false; return pen;")
  private static native CanvasRenderingContext2D cleared(Dom canvas, double width, double height);

  @JSBody(
      params = {"pen", "colour"},
      script = "pen.fillStyle = colour; pen.fill();")
  private static native void fill(CanvasRenderingContext2D pen, JSString colour);

  @JSBody(
      params = {"pen", "colour", "width", "dash"},
      script =
          "pen.strokeStyle = colour; pen.lineWidth = width; pen.setLineDash(dash ? [dash] : []);"
              + " pen.stroke();")
  private static native void stroke(
      CanvasRenderingContext2D pen, JSString colour, double width, double dash);

  @JSBody(
      params = {"pen", "text", "x", "y", "font", "size", "centred", "plate", "ink"},
      script =
          "pen.font = font; pen.textAlign = centred ? 'center' : 'left'; if (plate) { var width ="
              + " pen.measureText(text).width + size * 0.6; pen.beginPath(); pen.roundRect(x -"
              + " (centred ? width / 2 : size * 0.3), y - size * 0.68, width, size * 1.36, 3);"
              + " pen.fillStyle = plate; pen.fill(); } pen.fillStyle = ink; pen.fillText(text, x, y"
              + " + size * 0.05);")
  private static native void write(
      CanvasRenderingContext2D pen,
      String text,
      double x,
      double y,
      JSString font,
      int size,
      boolean centred,
      @Nullable JSString plate,
      JSString ink);

  /** An image has red first in memory, where ARGB has blue. */
  @JSBody(
      params = {"pen", "argb", "columns", "x", "y", "width", "height"},
      script =
          "var bytes = new Uint8ClampedArray(argb.map(function (pixel) { return pixel & 0xFF00FF00"
              + " | pixel >> 16 & 255 | (pixel & 255) << 16; }).buffer); var image = new"
              + " OffscreenCanvas(columns, argb.length / columns);"
              + " image.getContext('2d').putImageData(new ImageData(bytes, columns), 0, 0);"
              + " pen.drawImage(image, x, y, width, height);")
  private static native void drawPixels(
      CanvasRenderingContext2D pen,
      Int32Array argb,
      int columns,
      double x,
      double y,
      double width,
      double height);

  /** The page is drawn again once the picture has been decoded. */
  @JSBody(
      params = "address",
      script =
          "var image = new Image(); image.onload = function () { dispatchEvent(new Event('"
              + IMAGE_READY
              + "')); }; image.src = address; return image;")
  private static native JSObject loading(String address);

  @JSBody(
      params = {"pen", "image", "x", "y", "width", "height"},
      script =
          """
          if (!image.complete || !image.naturalWidth) return;
          pen.imageSmoothingEnabled = width * devicePixelRatio < image.naturalWidth;
          pen.imageSmoothingQuality = 'high';
          pen.drawImage(image, x, y, width, height);
          pen.imageSmoothingEnabled = false;
          """)
  private static native void drawImage(
      CanvasRenderingContext2D pen,
      JSObject image,
      double x,
      double y,
      double width,
      double height);
}
