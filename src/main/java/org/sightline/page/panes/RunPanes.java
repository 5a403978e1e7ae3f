package org.sightline.page.panes;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Shell;
import org.sightline.session.Session;
import org.sightline.session.panes.RaceMeasure;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Scoreboard;
import org.sightline.topic.guard.GuardStatus;
import org.sightline.topic.search.panel.SearchComparison;
import org.sightline.topic.segments.LabReport;
import org.sightline.world.Lab;

/** The tabs that set searches, tanks or methods side by side, and the guard's. */
final class RunPanes {
  private static final double CHART_HEIGHT = 200;

  private final Shell shell;
  private final Session session;
  private RaceMeasure measure = RaceMeasure.DISTANCE;

  RunPanes(Shell shell) {
    this.shell = shell;
    session = shell.session;
  }

  Tag comparison() {
    SearchComparison comparison = session.comparison();
    List<SearchComparison.Addition> offered = comparison.additions();
    List<List<String>> rows = comparison.table();
    return Tag.of(
        "div",
        Tag.div(
            "buttons",
            Tag.button("First difference", comparison::goToFirstDifference)
                .id("first-difference")
                .enabled(comparison.canDiffer()),
            Tag.select(
                    "Add",
                    offered.stream().map(SearchComparison.Addition::label).toList(),
                    -1,
                    i -> offered.get(i).add().run())
                .id("add-search")
                .enabled(comparison.canAdd()),
            Tag.button("Stop comparing", comparison::stop).id("stop-comparing")),
        rows.size() == 1
            ? Tag.text("p", rows.get(0).get(0)).style("muted")
            : Tag.of("table", Tag.row("th", rows.get(0)))
                .id("compare-table")
                .style("figures")
                .add(rows.stream().skip(1).map(row -> Tag.row("td", row))),
        Tag.when(
            rows.size() > 1,
            () ->
                CanvasSurface.diagram(
                    "The size of each open list", CHART_HEIGHT, shell.theme(), comparison::chart)));
  }

  Tag guard() {
    Moment moment = shell.moment();
    return Tag.of(
        "div",
        Tag.text("p", GuardStatus.text(moment)).id("guard-status"),
        CanvasSurface.diagram(
            "The guard's states",
            GuardStatus.HEIGHT,
            shell.theme(),
            frame -> GuardStatus.diagram(moment, frame.width())));
  }

  Tag race() {
    List<Scoreboard.Row> rows = session.race().rows().get();
    if (rows.isEmpty()) {
      return Tag.text("p", RaceMeasure.NO_RACE).style("muted");
    }
    double most =
        Math.max(
            1, rows.stream().limit(RaceMeasure.MOST_BARS).mapToDouble(measure::of).max().orElse(0));
    return Tag.of(
        "div",
        Tag.of("table", Tag.row("th", Scoreboard.headings(rows)))
            .id("scoreboard")
            .style("figures")
            .add(
                rows.stream()
                    .map(
                        row ->
                            Tag.row("td", row.cells())
                                .onClick(() -> session.debugger().watch(row.tank())))),
        Tag.text("p", RaceMeasure.key(rows)).style("muted"),
        Tag.div("buttons")
            .add(
                Stream.of(RaceMeasure.values())
                    .map(
                        each ->
                            Tag.button(each.label(rows), () -> measure = each)
                                .pressed(each == measure))),
        Tag.div("bars")
            .add(
                rows.stream()
                    .limit(RaceMeasure.MOST_BARS)
                    .map(
                        row ->
                            Tag.of(
                                "label",
                                Tag.text("span", row.tank()),
                                Tag.of("meter").with("value", "" + measure.of(row) / most)))));
  }

  Tag lab() {
    Moment moment = shell.moment();
    Lab lab = moment.scenario().lab();
    if (lab == null) {
      return Tag.NOTHING;
    }
    LabReport report = LabReport.of(lab, moment);
    return Tag.of(
            "div",
            Tag.div("cards")
                .add(
                    report.cards().stream()
                        .map(
                            card ->
                                Tag.button(card.text(), () -> session.debugger().watch(card.lane()))
                                    .id("lab-" + card.lane())
                                    .pressed(moment.watches(card.lane()))
                                    .style("wrong", !card.right()))),
            Tag.text("p", report.verdict()).id("lab-verdict").style("wrong", !report.allRight()))
        .add(
            IntStream.range(0, report.working().size())
                .mapToObj(
                    step ->
                        Tag.button(
                                report.working().get(step),
                                () -> session.playback().pauseAt(new Position(1, step)))
                            .style("line")
                            .with("aria-current", "" + (step == moment.index()))));
  }
}
