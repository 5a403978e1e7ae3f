package org.sightline.scene;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;

/** Collects the marks of one picture, bottom first, leaving out the layers that are hidden. */
public final class Sketch {
  private final Scenario scenario;
  private final Viewport viewport;
  private final Set<LayerId> hidden;
  private final int pane;
  private final Set<Layer> legend = new HashSet<>();
  private final Set<Layer> offered = new HashSet<>();
  private final Map<Role, Layer.Glyph> drawn = new LinkedHashMap<>();
  private final List<Mark.CellRoles> fields = new ArrayList<>();
  private final List<Mark> marks = new ArrayList<>();
  private final Labels labels = new Labels(this);
  private double magnification = 1;
  private double smallestType;
  private boolean asking;
  private boolean byHand;

  public Sketch(Scenario scenario, Viewport viewport, Set<LayerId> hidden) {
    this(scenario, viewport, hidden, 0);
  }

  /** Begins the sketch of one of several panes that show the same part of the map. */
  public Sketch(Scenario scenario, Viewport viewport, Set<LayerId> hidden, int pane) {
    this.pane = pane;
    this.scenario = scenario;
    this.viewport = viewport;
    this.hidden = hidden;
    marks.add(
        new Mark.Cells(
            scenario.tiles().width(), scenario.tiles().height(), scenario.tileSize(), fields));
  }

  /** Begins the sketch of a diagram, which is drawn in screen pixels and has no map under it. */
  public static Sketch blank(Box frame) {
    Sketch sketch = new Sketch(Scenario.DEFAULTS, new Viewport(frame, 1), Set.of());
    sketch.marks.clear();
    return sketch;
  }

  /** Makes labels and markers this many times their usual size on the screen. */
  public void magnify(double times) {
    magnification = times;
  }

  /** Text that would be smaller than this many screen pixels is enlarged a little, or left out. */
  public void setSmallestType(double size) {
    smallestType = size;
  }

  public double smallestType() {
    return smallestType;
  }

  /** Whether text of this size, in the map's pixels, would be drawn. */
  public boolean canWrite(double size) {
    return size * viewport.scale() >= 0.7 * smallestType;
  }

  /** Says that a question is open, so that nothing may be drawn that answers it. */
  public void beginAsking() {
    asking = true;
  }

  /**
   * From now on a search shows no g of an open place either, as the student is to work that out.
   */
  public void beginByHand() {
    asking = true;
    byHand = true;
  }

  public boolean isByHand() {
    return byHand;
  }

  public boolean isAsking() {
    return asking;
  }

  public Scenario scenario() {
    return scenario;
  }

  public int pane() {
    return pane;
  }

  public Viewport viewport() {
    return viewport;
  }

  /** The finished picture, with its labels placed. */
  public List<Mark> marks() {
    labels.placeAmong(marks);
    return NumberGaps.cutInto(marks, scenario, viewport);
  }

  /** The labels, which are placed when the picture is finished. */
  public Labels labels() {
    return labels;
  }

  /**
   * Names a point, from at least {@code clearance} away. The label takes the first text that has
   * room near the point, and is left out if none has.
   */
  public void label(Role role, Point point, double clearance, String... texts) {
    labels.add(Label.beside(role, point, clearance, texts));
  }

  /**
   * Lets the numbers that have been written so far show through the bodies for which {@code
   * givesWay} holds, and takes away those that the other bodies would half hide.
   */
  public void uncoverNumbers(List<Subject> bodies, Predicate<Subject> givesWay) {
    TextClashes.uncover(marks, bodies, givesWay);
  }

  /** Whether the scenario's tiles are drawn, which they are not under a graph or a diagram. */
  boolean hasGround() {
    return !fields.isEmpty();
  }

  public void keepLabelsOff(Box box) {
    labels.keepOff(box);
  }

  /**
   * The layers that the legend should list: those that are on the map, or would be if they were
   * switched on.
   */
  public Set<Layer> legend() {
    Set<Layer> listed = new HashSet<>(legend);
    offered.stream()
        .filter(layer -> hidden.contains(layer.id()) || CellColours.mayShow(layer, marks, viewport))
        .forEach(listed::add);
    return listed;
  }

  /** The roles of the sketch's lines, areas and discs, hidden or not, each with its shape. */
  public Map<Role, Layer.Glyph> drawn() {
    return drawn;
  }

  /**
   * Tells the legend of a role that a {@link #field} or an image gives to some cell, or that is not
   * worked out while it is hidden.
   */
  public void offer(Role role) {
    drawn.put(role, Layer.Glyph.SQUARE);
    Optional.ofNullable(role.layer()).ifPresent(offered::add);
  }

  public boolean shows(Role role) {
    return role.layer() == null || !hidden.contains(role.layer().id());
  }

  /** Converts a length on the screen to the map's pixels. */
  public double px(double screenPixels) {
    return screenPixels * magnification / viewport.scale();
  }

  /** The side of a cell on the screen. */
  public double cellPixels() {
    return scenario.tileSize() * viewport.scale();
  }

  public Viewport.Span visibleCells() {
    return viewport.span(scenario.tiles().width(), scenario.tiles().height(), scenario.tileSize());
  }

  public void forEachVisibleCell(Consumer<Cell> action) {
    Viewport.Span span = visibleCells();
    for (int y = span.top(); y < span.bottom(); y++) {
      for (int x = span.left(); x < span.right(); x++) {
        action.accept(new Cell(x, y));
      }
    }
  }

  /** Colours cells, under every other kind of mark. The field itself leaves out hidden roles. */
  public void field(Mark.CellRoles roles) {
    fields.add(roles);
  }

  /** Adds a {@link Mark.Pixels} or a {@link Mark.Image}, neither of which has a role. */
  public void image(Mark image) {
    marks.add(image);
  }

  public void line(Role role, Point from, Point to) {
    polyline(role, List.of(from, to));
  }

  public void polyline(Role role, List<Point> points) {
    if (points.size() > 1) {
      drawn.putIfAbsent(role, Layer.Glyph.LINE);
      add(role, new Mark.Polyline(role, points));
    }
  }

  public void area(Role role, List<Point> corners) {
    drawn.putIfAbsent(role, Layer.Glyph.SQUARE);
    add(role, new Mark.Area(role, corners));
  }

  public void box(Role role, Box box) {
    area(role, box.corners());
  }

  /** Marks one cell, large enough to find however far out the view is. */
  public void cell(Role role, Cell cell) {
    box(role, Box.around(scenario.centreOf(cell), Math.max(scenario.tileSize() / 2.0, px(4))));
  }

  public void disc(Role role, Point centre, double radius) {
    drawn.putIfAbsent(role, Layer.Glyph.RING);
    add(role, new Mark.Disc(role, centre, radius));
  }

  /** Draws an arrow whose head is {@code head} of the map's pixels long. */
  public void arrow(Role role, Point from, Point to, double head) {
    line(role, from, to);
    double back = to.bearingTo(from);
    polyline(role, List.of(to.moved(back - 32, head), to, to.moved(back + 32, head)));
  }

  public void cross(Role role, Point at) {
    double arm = px(5);
    line(role, at.plus(-arm, -arm), at.plus(arm, arm));
    line(role, at.plus(-arm, arm), at.plus(arm, -arm));
  }

  public void tick(Role role, Point at) {
    polyline(role, List.of(at.plus(px(-6), 0), at.plus(px(-2), px(5)), at.plus(px(6), px(-6))));
  }

  /**
   * Returns points along an arc that begins at a heading, and runs clockwise for positive degrees.
   */
  public static List<Point> arc(Point centre, double radius, double from, double degrees) {
    int pieces = (int) Math.ceil(Math.abs(degrees) / 4) + 1;
    return IntStream.rangeClosed(0, pieces)
        .mapToObj(i -> centre.moved(from + degrees * i / pieces, radius))
        .toList();
  }

  /** Writes text whose size is in the map's pixels, so that it grows with the zoom. */
  public void text(Role role, Point at, String text, double size, boolean bold) {
    if (canWrite(size)) {
      add(
          role,
          new Mark.Caption(role, at, text, Math.max(size, smallestType / viewport.scale()), bold));
    }
  }

  /** Writes text that is the same size at every zoom. */
  public void tag(Role role, Point at, String text) {
    text(role, at, text, px(13), false);
  }

  private void add(Role role, Mark mark) {
    addToLegend(role);
    if (shows(role)) {
      marks.add(mark);
    }
  }

  void addToLegend(Role role) {
    if (role.layer() != null) {
      legend.add(role.layer());
    }
  }
}
