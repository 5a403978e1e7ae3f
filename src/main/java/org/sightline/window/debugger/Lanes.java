package org.sightline.window.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.LaneChart;
import org.sightline.session.Session;
import org.sightline.session.course.Tour;
import org.sightline.session.debugger.Debugger;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Event;
import org.sightline.topic.Topics;
import org.sightline.window.canvas.CanvasPainter;

/**
 * A row of the timeline for each tank, with its events marked. A click goes to that event or frame.
 */
final class Lanes extends Region {
  /** The names take this share of the width, up to the most that a name needs. */
  private static final double GUTTER_SHARE = 0.26;

  private static final double WIDEST_GUTTER = 130;
  private static final double LETTER_WIDTH = 8;

  /** Room on the right, for the scroll bar. */
  private static final double MARGIN = 12;

  /** Room for the half of a mark that lies beyond the first frame or the last. */
  private static final double INSET = 6;

  private static final double ROW = 17;
  private static final int MOST_ROWS = 5;

  private final Debugger debugger;
  private final Tour tour;
  private final ObservableValue<Theme> theme;
  private final Canvas canvas = new Canvas();
  private final CanvasPainter painter = new CanvasPainter(canvas);
  private final ScrollBar bar = new ScrollBar();
  private final Tooltip tip = new Tooltip();

  Lanes(Session session, ObservableValue<Theme> theme) {
    debugger = session.debugger();
    tour = session.tour();
    this.theme = theme;

    // JavaFX stops passing a request for layout up at the first parent that already has a child to
    // redraw.
    minHeightProperty()
        .addListener(
            (value, before, now) ->
                Stream.iterate(getParent(), Objects::nonNull, Parent::getParent)
                    .forEach(Parent::requestLayout));
    bar.setOrientation(Orientation.VERTICAL);
    bar.setManaged(false);
    canvas.setManaged(false);
    getChildren().addAll(canvas, bar);
    debugger.shown().onChange(this::refresh);
    debugger.overview().onChange(this::refresh);
    session.quiz().prompt().onChange(this::refresh);
    theme.addListener((value, before, now) -> refresh());
    visibleProperty().addListener((value, before, now) -> refresh());
    bar.valueProperty().addListener((value, before, now) -> refresh());
    debugger.shown().map(Moment::lane).listen((before, lane) -> scrollTo(overview().indexOf(lane)));
    tip.setWrapText(true);
    tip.setMaxWidth(480);
    tip.setShowDelay(Duration.millis(100));
    Tooltip.install(canvas, tip);
    canvas.setOnMouseMoved(mouse -> tip.setText(describe(mouse)));
    canvas.setOnMousePressed(
        mouse -> {
          session.playback().pause();
          laneAt(mouse).ifPresent(lane -> debugger.watch(lane.tank()));
          eventAt(mouse).ifPresentOrElse(debugger::go, () -> seek(mouse));
        });
    canvas.setOnMouseDragged(
        mouse -> {
          if (!mouse.isStillSincePress()) {
            seek(mouse);
          }
        });
    setOnScroll(
        wheel ->
            bar.setValue(
                Math.max(
                    0, Math.min(bar.getMax(), bar.getValue() - Math.signum(wheel.getDeltaY())))));
    refresh();
  }

  private void seek(MouseEvent mouse) {
    if (mouse.getX() >= gutter()) {
      debugger.go(Position.endOf(chart().frameAt(mouse.getX())));
    }
  }

  private double gutter() {
    return Math.min(WIDEST_GUTTER, GUTTER_SHARE * getWidth());
  }

  private Overview overview() {
    return debugger.overview().get();
  }

  private void scrollTo(int tank) {
    if (tank >= 0 && (tank < firstRow() || tank >= firstRow() + MOST_ROWS)) {
      bar.setValue(Math.min(tank, bar.getMax()));
    }
  }

  private int firstRow() {
    return (int) Math.round(Math.min(bar.getValue(), bar.getMax()));
  }

  private void refresh() {
    int lanes = overview().lanes().size();
    setMinHeight(ROW * Math.max(1, Math.min(MOST_ROWS, lanes)));
    bar.setVisible(lanes > MOST_ROWS);
    bar.setMax(Math.max(0, lanes - MOST_ROWS));
    bar.setVisibleAmount(bar.getMax() * MOST_ROWS / Math.max(1, lanes));
    setNeedsLayout(true);
  }

  @Override
  protected void layoutChildren() {
    if (!isVisible()) {
      return;
    }
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    bar.resizeRelocate(getWidth() - MARGIN, 0, MARGIN, getHeight());
    List<Mark> marks = new ArrayList<>();
    List<Lane> lanes = overview().lanes();
    for (int row = 0; row < MOST_ROWS && firstRow() + row < lanes.size(); row++) {
      Lane lane = lanes.get(firstRow() + row);
      lane(marks, lane, (row + 0.5) * ROW, debugger.moment().watches(lane.tank()));
    }

    if (!lanes.isEmpty()) {
      marks.add(chart().cursor(debugger.moment().frame(), getHeight()));
    }
    painter.paint(marks, new Viewport(new Box(0, 0, getWidth(), getHeight()), 1), theme.getValue());
  }

  private void lane(List<Mark> marks, Lane lane, double y, boolean watched) {
    String name =
        StringUtils.abbreviate(lane.tank(), "…", Math.max(2, (int) (gutter() / LETTER_WIDTH) - 1));
    marks.add(
        new Mark.Caption(
            watched ? Roles.NUMBER : Roles.RULER,
            new Point(gutter() / 2, y),
            watched ? "▸ " + name : name,
            12,
            watched));
    marks.addAll(chart().marks(lane, y, ROW));
  }

  private LaneChart chart() {
    return new LaneChart(
        Topics.ALL.picture(),
        overview(),
        tour.horizon(),
        gutter() + INSET,
        getWidth() - MARGIN - INSET);
  }

  private Optional<Lane> laneAt(MouseEvent mouse) {
    return overview().lanes().stream()
        .skip(firstRow() + (long) Math.max(0, mouse.getY() / ROW))
        .findFirst();
  }

  private Optional<Event> eventAt(MouseEvent mouse) {
    return laneAt(mouse).flatMap(lane -> chart().eventAt(lane, mouse.getX()));
  }

  private String describe(MouseEvent mouse) {
    return laneAt(mouse)
        .filter(lane -> mouse.getX() >= gutter())
        .map(lane -> chart().describe(lane, mouse.getX()))
        .orElse("Click a tank's lane to see its reasoning");
  }
}
