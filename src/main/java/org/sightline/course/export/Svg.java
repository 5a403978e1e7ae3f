package org.sightline.course.export;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.CellRaster;
import org.sightline.scene.Style;
import org.sightline.world.format.JsonText;
import org.sightline.world.recording.Backdrop;

/** Draws as SVG, with plain attributes and no style sheet, which is what slide programs read. */
final class Svg implements PageSurface {
  /** A letter's width over its size, on the generous side, as the reader's font is unknown. */
  static final double LETTER = 0.6;

  private final List<String> pieces = new ArrayList<>();

  String document(int width, int height, String title) {
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %1$s %2$s\" role=\"img\" font-family=\"Verdana, DejaVu Sans, sans-serif\" stroke-linejoin=\"round\">\n<title>%s</title>\n%s\n</svg>\n"
        .formatted(width, height, StringEscapeUtils.escapeXml10(title), String.join("\n", pieces));
  }

  @Override
  public void clip(Box box) {
    pieces.add(
        "<svg x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" viewBox=\"%1$s %2$s %3$s %4$s\">"
            .formatted(
                number(box.left()), number(box.top()), number(box.width()), number(box.height())));
  }

  @Override
  public void unclip() {
    pieces.add("</svg>");
  }

  /** Draws each row of cells as one path for each colour. */
  @Override
  public void cells(CellRaster raster, Box box) {
    pieces.add(
        "<g shape-rendering=\"crispEdges\" transform=\"translate(%s %s) scale(%s %s)\">"
            .formatted(
                number(box.left()),
                number(box.top()),
                JsonText.number(box.width() / raster.width()),
                JsonText.number(box.height() / raster.height())));
    for (int row = 0; row < raster.height(); row++) {
      Map<Integer, StringBuilder> runs = new LinkedHashMap<>();
      for (int from = 0, to = 0; from < raster.width(); from = to) {
        int colour = raster.pixels().get(row * raster.width() + from);
        while (to < raster.width() && raster.pixels().get(row * raster.width() + to) == colour) {
          to++;
        }
        runs.computeIfAbsent(colour, any -> new StringBuilder())
            .append("M" + from + " " + row + "H" + to + "v1H" + from + "z");
      }
      runs.remove(0);
      pieces.add(
          runs.entrySet().stream()
              .map(run -> "<path d=\"" + run.getValue() + "\"" + paint("fill", run.getKey()) + "/>")
              .collect(Collectors.joining()));
    }
    pieces.add("</g>");
  }

  @Override
  public void image(Backdrop picture, Box box) {
    pieces.add(
        "<image x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" preserveAspectRatio=\"none\"%s href=\"%s\"/>"
            .formatted(
                number(box.left()),
                number(box.top()),
                number(box.width()),
                number(box.height()),
                box.width() > picture.width() ? " style=\"image-rendering:pixelated\"" : "",
                StringEscapeUtils.escapeXml10(picture.address())));
  }

  @Override
  public void path(Style style, List<Point> points, boolean closed) {
    String corners =
        points.stream()
            .map(point -> number(point.x()) + " " + number(point.y()))
            .collect(Collectors.joining("L"));
    String fill = paint("fill", closed ? style.fill() : 0);
    pieces.add("<path d=\"M" + corners + (closed ? "z\"" : "\"") + fill + stroke(style) + "/>");
  }

  @Override
  public void disc(Style style, Point centre, double radius) {
    pieces.add(
        "<circle cx=\"%s\" cy=\"%s\" r=\"%s\"%s%s/>"
            .formatted(
                number(centre.x()),
                number(centre.y()),
                number(radius),
                paint("fill", style.fill()),
                stroke(style)));
  }

  @Override
  public void text(Style style, Point at, String text, double size, boolean bold, boolean centred) {
    double width = size * (text.length() * LETTER * (bold ? 1.1 : 1) + 0.6);
    String plate =
        style.fill() == 0
            ? ""
            : "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"3\"%s/>"
                .formatted(
                    number(at.x() - (centred ? width / 2 : size * 0.3)),
                    number(at.y() - size * 0.68),
                    number(width),
                    number(size * 1.36),
                    paint("fill", style.fill()));
    pieces.add(
        plate
            + "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s%s%s>%s</text>"
                .formatted(
                    number(at.x()),
                    number(at.y() + size * 0.35),
                    number(size),
                    bold ? " font-weight=\"bold\"" : "",
                    centred ? " text-anchor=\"middle\"" : "",
                    paint("fill", style.stroke()),
                    StringEscapeUtils.escapeXml10(text)));
  }

  private static String stroke(Style style) {
    return style.width() == 0
        ? ""
        : paint("stroke", style.stroke())
            + " stroke-width=\""
            + number(style.width())
            + "\""
            + (style.dash() == 0 ? "" : " stroke-dasharray=\"" + number(style.dash()) + "\"");
  }

  private static String paint(String part, int argb) {
    int alpha = argb >>> 24;
    String colour = alpha == 0 ? "none" : "#" + HexFormat.of().toHexDigits(argb).substring(2);
    String paint = " " + part + "=\"" + colour + "\"";
    return alpha == 0 || alpha == 255
        ? paint
        : paint
            + " "
            + part
            + "-opacity=\""
            + JsonText.number(Math.rint(alpha / 2.55) / 100)
            + "\"";
  }

  private static String number(double value) {
    return JsonText.number(Math.rint(value * 10) / 10);
  }
}
