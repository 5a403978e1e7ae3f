package org.sightline.page.panes;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Shell;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Variable;
import org.sightline.simulation.Breakpoints;
import org.sightline.topic.search.OpenListDiagram;
import org.sightline.topic.search.panel.HandTable;
import org.sightline.topic.search.panel.HeuristicVerdict;
import org.sightline.topic.search.panel.OpenListTable;
import org.sightline.topic.search.panel.PlaceHistory;
import org.sightline.trace.Narration;

/** The tabs that look inside one search. */
final class SearchPanes {
  /** No one reads further down, and each row costs time at every step. */
  private static final int MOST_OPEN_ROWS = 50;

  private final Shell shell;
  private final Session session;
  private int firstStored;

  SearchPanes(Shell shell) {
    this.shell = shell;
    session = shell.session;
  }

  Tag openList() {
    OpenListTable table = OpenListTable.of(shell.moment().search());
    OpenListView list = table.list();
    if (list == null || list.stored().isEmpty()) {
      return Tag.text("p", table.note()).style("muted");
    }
    Selection selection = session.selection();
    int unlisted = list.stored().size() - MOST_OPEN_ROWS;
    return Tag.div(
        "open-list",
        Tag.text("p", table.summary()).id("comparisons"),
        Tag.of("table", Tag.row("th", table.headings()))
            .id("open-table")
            .with("aria-label", OpenListTable.NAME)
            .style("figures")
            .add(
                list.bestFirst().stream()
                    .limit(MOST_OPEN_ROWS)
                    .map(
                        entry ->
                            shell
                                .pointingAt(
                                    entry.place(),
                                    Tag.row(
                                        "td",
                                        OpenListTable.cellsOf(entry)
                                            .subList(0, table.headings().size())))
                                .style("pointed", entry.place().equals(selection.hovered().get()))
                                .onClick(() -> selection.place().set(entry.place())))),
        Tag.when(unlisted > 0, () -> more(unlisted)),
        stored(list));
  }

  private Tag stored(OpenListView list) {
    Variable<@Nullable Place> hovered = session.selection().hovered();
    int first = firstStored < list.stored().size() ? firstStored : 0;
    Function<Box, OpenListDiagram> diagram =
        frame -> new OpenListDiagram(list, first, frame.width(), hovered.get());
    return CanvasSurface.diagram(
            "The open list as it is stored",
            OpenListDiagram.HEIGHT,
            shell.theme(),
            frame -> diagram.apply(frame).marks())
        .on(
            "pointermove",
            event ->
                hovered.set(
                    diagram
                        .apply(Browser.boundsOf(event.getTarget()))
                        .slotAt(Browser.pointOf(event))
                        .map(slot -> list.stored().get(slot).place())
                        .orElse(null)))
        .on("pointerleave", event -> hovered.set(null))
        .on(
            "click",
            event ->
                firstStored =
                    diagram
                        .apply(Browser.boundsOf(event.getTarget()))
                        .firstAfterClick(Browser.pointOf(event)));
  }

  Tag handTable() {
    HandTable table = HandTable.of(shell.moment());
    return Tag.of(
        "div",
        Tag.text("p", table.note()).style("muted"),
        Tag.when(
            !table.rows().isEmpty(),
            () ->
                Tag.of("div")
                    .id("hand-table")
                    .add(table.rows().stream().map(line -> handRow(table.headings(), line)))));
  }

  /** Its cells are one under another, since the lists in them are too long for columns. */
  private Tag handRow(List<String> headings, HandTable.Line line) {
    List<String> cells = line.row().cells();
    Tag row =
        Tag.of("div", Tag.text("b", cells.get(0) + ". " + headings.get(1) + ": " + cells.get(1)));
    for (int i = 2; i < cells.size(); i++) {
      row.add(
          Tag.text("span", headings.get(i)).style("muted"),
          Tag.text("span", Narration.unbreakable(cells.get(i))));
    }
    Place place = line.row().place();
    return (place == null ? row : shell.pointingAt(place, row))
        .onClick(() -> session.playback().pauseAt(line.position()))
        .whenMade(Browser::scrollTo);
  }

  Tag heuristic() {
    HeuristicVerdict verdict = HeuristicVerdict.of(shell.moment());
    Tag pane = Tag.of("div", Tag.text("p", verdict.note()).style("muted")).id("heuristic");
    for (HeuristicVerdict.Part part : verdict.parts()) {
      pane.add(
              Tag.text("p", (part.holds() ? "✓ " : "✗ ") + part.sentence())
                  .style(part.holds() ? "right" : "wrong"))
          .add(
              part.faults().stream()
                  .map(
                      fault ->
                          shell.pointingAt(
                              fault.place(), Tag.text("p", Narration.unbreakable(fault.text())))))
          .add(Tag.when(part.unlisted() > 0, () -> more(part.unlisted())));
    }
    return pane.add(
        shell.button(Action.FIND_COUNTEREXAMPLE, Tag.plain(Action.FIND_COUNTEREXAMPLE.label())));
  }

  Tag place() {
    Place place = session.selection().place().get();
    PlaceHistory history = PlaceHistory.of(place, shell.moment());
    Variable<Breakpoints> breakpoints = session.debugger().breakpoints();
    return Tag.of("div", Tag.text("h2", history.heading()), Tag.text("p", history.standing()))
        .id("cell-history")
        .add(
            history.entries().stream()
                .map(
                    entry ->
                        Tag.button(entry.text(), () -> session.playback().pauseAt(entry.position()))
                            .style("line")
                            .style("muted", entry.toCome())))
        .add(
            place == null
                ? Tag.NOTHING
                : Tag.checkbox(
                    PlaceHistory.stopLabel(place),
                    breakpoints.get().places().contains(place),
                    () -> breakpoints.set(breakpoints.get().toggled(place))));
  }

  private static Tag more(long count) {
    return Tag.text("p", "and " + count + " more").style("muted");
  }
}
