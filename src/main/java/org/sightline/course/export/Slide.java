package org.sightline.course.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.scene.picture.PaneLayout;
import org.sightline.session.panes.Pseudocode;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.topic.Topics;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;

/** Lays one moment out on a page: title, map, legend, pseudocode and narration. */
final class Slide {
  private static final double MARGIN = 16;
  private static final double CODE_SHARE = 0.31;
  private static final int LONGEST_ROW = 64;

  /** How many rows of a long source file are shown round the current row. */
  private static final int MOST_CODE_ROWS = 19;

  private static final double HEADER = 44;
  private static final double FOOTER = 112;

  private final PageSurface surface;
  private final Moment moment;
  private final Framing framing;

  private Slide(PageSurface surface, Moment moment, Framing framing) {
    this.surface = surface;
    this.moment = moment;
    this.framing = framing;
  }

  static void draw(PageSurface surface, Moment moment, Framing framing) {
    Slide slide = new Slide(surface, moment, framing);
    Box page = new Box(0, 0, framing.width(), framing.height());
    surface.path(
        framing.theme().style(framing.mapOnly() ? Roles.BACKDROP : Roles.GROUND),
        page.corners(),
        true);
    if (framing.mapOnly()) {
      slide.map(page);
      return;
    }
    Box map =
        new Box(0, HEADER, Math.rint(page.width() * (1 - CODE_SHARE)), page.height() - FOOTER);
    surface.path(framing.theme().style(Roles.BACKDROP), map.corners(), true);
    Map<Layer, List<Mark>> layers = slide.map(map);
    slide.header(page);
    slide.legend(layers, map.bottom() + 16);
    slide.code(new Box(map.right(), map.top(), page.right(), map.bottom()));
    slide.narration(new Box(MARGIN, map.bottom() + 34, page.right() - MARGIN, page.bottom()));
  }

  private Map<Layer, List<Mark>> map(Box area) {
    Scenario scenario = moment.scenario();
    List<Sketch> sketches = new ArrayList<>();
    PaneLayout layout = Topics.ALL.picture().layout(scenario, area);
    List<Box> panes = layout.maps();
    for (int pane = 0; pane < panes.size(); pane++) {
      Box frame = panes.get(pane);
      Viewport viewport =
          Viewport.fitting(
              Objects.requireNonNullElse(framing.view(), Topics.ALL.picture().extent(scenario)),
              frame.width(),
              frame.height(),
              scenario.tileSize());
      Sketch sketch = new Sketch(scenario, viewport, framing.hidden(), pane);
      if (!framing.question().isEmpty()) {
        sketch.beginAsking();
      }
      Topics.ALL.picture().sketch(sketch, moment);
      drawIn(frame, sketch, viewport);
      sketches.add(sketch);
    }
    if (layout.diagram().isPresent()) {
      Box frame = layout.diagram().get();
      Box own = new Box(0, 0, frame.width(), frame.height());
      var diagram = Topics.ALL.picture().diagram(scenario).orElseThrow();
      drawIn(
          frame, diagram.sketch(moment, own, !framing.question().isEmpty()), new Viewport(own, 1));
    }
    Map<Layer, List<Mark>> layers = LayerSample.legend(sketches);
    layers.keySet().removeIf(layer -> framing.hidden().contains(layer.id()));
    return layers;
  }

  private void drawIn(Box frame, Sketch sketch, Viewport viewport) {
    surface.clip(frame);
    surface.draw(sketch.marks(), viewport, frame.corners().get(0), framing.theme());
    surface.unclip();
  }

  private void header(Box page) {
    String place = Exports.placeOf(moment);
    double placeAt = page.right() - MARGIN - place.length() * 14 * Svg.LETTER;
    Optional<String> caption =
        moment.scenario().bookmarks().stream()
            .filter(
                mark ->
                    moment.isAt(LanePosition.of(mark).position())
                        && (mark.lane() == null || moment.watches(mark.lane())))
            .map(Bookmark::caption)
            .findFirst();
    double size = caption.isPresent() ? 16 : 20;
    write(
        Roles.NUMBER,
        new Point(MARGIN, HEADER / 2),
        clipped(
            caption.orElse(moment.scenario().title()),
            placeAt - 2 * MARGIN,
            size * (caption.isPresent() ? 0.88 : 1.1)),
        size,
        caption.isEmpty());
    write(Roles.RULER, new Point(placeAt, HEADER / 2), place, 14, false);
  }

  private void legend(Map<Layer, List<Mark>> layers, double y) {
    double x = MARGIN;
    for (Layer layer : layers.keySet()) {
      List<Mark> sample = layers.getOrDefault(layer, List.of());
      double start = x + (sample.isEmpty() ? 0 : 21);
      double end = start + layer.label().length() * 13 * Svg.LETTER;
      if (end < framing.width()) {
        surface.draw(
            sample, new Viewport(LayerSample.FRAME, 1), new Point(x, y - 8), framing.theme());
        write(Roles.MINOR_NUMBER, new Point(start, y), layer.label(), 13, false);
      }
      x = end + 14;
    }
  }

  private void code(Box area) {
    Listing listing = moment.listing().orElse(null);
    if (listing == null) {
      return;
    }
    double width = area.width() - 2 * MARGIN;
    int current = moment.step().map(step -> step.line().row()).orElse(-1);
    int first = listing.firstRowAround(current, MOST_CODE_ROWS);
    List<String> rows =
        listing.rows().stream()
            .skip(first)
            .limit(MOST_CODE_ROWS)
            .map(row -> StringUtils.abbreviate(row, "…", LONGEST_ROW))
            .toList();
    int longest = Math.max(1, rows.stream().mapToInt(String::length).max().orElse(1));
    double size =
        Math.min(Math.min(17, area.height() / (rows.size() + 2) / 1.6), width / (longest * 0.54));
    write(
        Roles.NUMBER,
        new Point(area.left() + MARGIN, area.top() + size),
        clipped(Pseudocode.headingOf(moment), width, size * 1.1),
        size,
        true);
    for (int row = 0; row < rows.size(); row++) {
      String code = rows.get(row);
      double y = area.top() + size * (3 + 1.6 * row);
      if (first + row == current) {
        surface.path(
            framing.theme().style(Roles.WORKING_NOW),
            new Box(area.left() + 8, y - size * 0.8, area.right() - 8, y + size * 0.8).corners(),
            true);
      }
      write(
          Roles.NUMBER,
          new Point(
              area.left() + MARGIN + size * 0.5 * (code.length() - code.stripLeading().length()),
              y),
          code.strip(),
          size,
          false);
    }
  }

  /** Writes the narration in the largest type that fits. */
  private void narration(Box area) {
    double size = 22;
    while (size > 9 && wrapped(area, size).size() * size * 1.3 > area.height() - 6) {
      size--;
    }
    List<String> lines = wrapped(area, size);
    for (int line = 0; line < lines.size(); line++) {
      write(
          Roles.NUMBER,
          new Point(area.left(), area.top() + size * (0.8 + 1.3 * line)),
          lines.get(line),
          size,
          false);
    }
  }

  private List<String> wrapped(Box area, double size) {
    String text = framing.question().isEmpty() ? Exports.narrationOf(moment) : framing.question();
    int letters = (int) (area.width() / size / 0.56);
    return WordUtils.wrap(Narration.unbreakable(text), letters, "\n", true).lines().toList();
  }

  private static String clipped(String text, double width, double size) {
    return StringUtils.abbreviate(
        StringUtils.normalizeSpace(text), "…", Math.max(2, (int) (width / size / Svg.LETTER)));
  }

  private void write(Role role, Point at, String text, double size, boolean bold) {
    surface.text(framing.theme().style(role), at, text, size, bold, false);
  }
}
