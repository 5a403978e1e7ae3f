package org.sightline.page.map;

import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.PageView;
import org.sightline.scene.Mark;
import org.sightline.scene.picture.LaneChart;
import org.sightline.session.debugger.Debugger;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;

/**
 * A row of the timeline for each tank, with its events marked. A click goes to that event or frame.
 */
final class Lanes {
  private static final int MOST_ROWS = 5;

  /** Room for the half of a mark that lies beyond the first frame or the last. */
  private static final double INSET = 8;

  private final PageView page;
  private final Debugger debugger;

  Lanes(PageView page) {
    this.page = page;
    debugger = page.session.debugger();
  }

  Tag tag() {
    List<Lane> lanes = debugger.overview().get().lanes();
    List<String> names = lanes.stream().map(Lane::tank).toList();
    int watched = Math.max(0, names.indexOf(page.moment().lane()));
    return Tag.of(
            "div",
            Tag.when(
                lanes.size() > MOST_ROWS,
                () ->
                    Tag.select("Lane to watch", names, watched, i -> debugger.watch(names.get(i)))))
        .id("lanes")
        .add(
            lanes.stream()
                .skip((long) watched / MOST_ROWS * MOST_ROWS)
                .limit(MOST_ROWS)
                .map(this::row));
  }

  private Tag row(Lane lane) {

    return Tag.div(
        "lane",
        Tag.button(lane.tank(), () -> debugger.watch(lane.tank()))
            .pressed(page.moment().watches(lane.tank())),
        track(lane));
  }

  private Tag track(Lane lane) {
    return CanvasSurface.diagram(
            "Events of " + lane.tank(),
            page.isNarrow() ? 26 : 20,
            page.theme(),
            frame -> {
              LaneChart chart = chart(frame);
              List<Mark> marks = new ArrayList<>(chart.marks(lane, frame.height() / 2, 17));
              marks.add(chart.cursor(page.moment().frame(), frame.height()));
              return marks;
            })
        .on(
            "click",
            event ->
                go(lane, chart(Browser.boundsOf(event.getTarget())), Browser.pointOf(event).x()))
        .on(
            "pointermove",
            event ->
                event
                    .getTarget()
                    .setAttribute(
                        "title",
                        chart(Browser.boundsOf(event.getTarget()))
                            .describe(lane, Browser.pointOf(event).x())));
  }

  private void go(Lane lane, LaneChart chart, double x) {
    page.session.playback().pause();
    debugger.watch(lane.tank());
    chart
        .eventAt(lane, x)
        .ifPresentOrElse(debugger::go, () -> debugger.go(Position.endOf(chart.frameAt(x))));
  }

  private LaneChart chart(Box frame) {
    return new LaneChart(
        Topics.ALL.picture(),
        debugger.overview().get(),
        page.session.tour().horizon(),
        INSET,
        frame.width() - INSET);
  }
}
