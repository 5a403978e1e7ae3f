package org.sightline.page;

import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.Homework;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Tag;
import org.sightline.page.homework.KeptHomework;
import org.sightline.page.map.MapArea;
import org.sightline.page.map.TimelineBar;
import org.sightline.page.map.ToolBar;
import org.sightline.page.panes.Presenter;
import org.sightline.page.panes.SidePanel;
import org.sightline.page.python.PagePython;
import org.sightline.page.python.PythonPane;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.PageView;
import org.sightline.session.Action;
import org.sightline.session.course.PresenterNotes;
import org.sightline.session.course.Tour;
import org.sightline.trace.Narration;

/** Puts the parts of the page together. */
final class Layout {
  private final PageView page;
  private final PageData data;
  private final PageNotices notices;
  private final PageFiles files;
  private final KeptEdits edits;
  private final @Nullable KeptHomework kept;
  private final MenuDialog menu;
  private final MapArea map;
  private final TimelineBar timeline;
  private final SidePanel side;
  private final Presenter presenter;

  Layout(
      PageView page,
      PageData data,
      PageNotices notices,
      PageFiles files,
      Address address,
      KeptEdits edits,
      @Nullable KeptHomework kept) {
    this.kept = kept;
    this.page = page;
    this.data = data;
    this.notices = notices;
    this.files = files;
    this.edits = edits;
    PagePython python =
        new PagePython(page, notices, data.python(), data.lessonKey(), data.exhibit());
    files.takePythonWith(python::take);
    address.openEditorWith(python::invitePaste);
    menu = new MenuDialog(page, files, address, edits, notices, python.commands(), kept);
    map = new MapArea(page, notices);
    timeline = new TimelineBar(page);
    presenter = new Presenter(page);
    side =
        new SidePanel(
            page, data.pictures(), data.exhibit(), new PythonPane(page, python), timeline::rest);
  }

  Tag tag() {
    presenter.show();
    return Tag.div(
            classes(),
            header(),
            Tag.when(hasBookmarkBar(), this::bookmarks),
            Tag.of("main", map.tag(), map.legend(), timeline.tag()),
            column(),
            menu.tag(),
            Tag.of("input")
                .id("file")
                .with("type", "file")
                .with("accept", ".json,application/json,.py,.jsonl,.ndjson,.csv,.tsv,.txt,.log")
                .flag("hidden", true)
                .on(
                    "change",
                    event -> {
                      if (kept == null) {
                        files.open(event);
                      } else {
                        kept.open(event);
                      }
                      // So that the same file can be chosen again.
                      event.getTarget().setValue("");
                    }))
        .id("page");
  }

  /** Returns the style classes that say how the screen is shared out. */
  private String classes() {
    boolean coding = side.isEditingCode();
    page.typingCode = page.typingCode && coding && page.isNarrow();
    return (page.isNarrow() ? "narrow" : "wide")
        + (coding ? " coding" : "")
        + (page.typingCode ? " typing" : "")
        + (showsTools() ? " editing" : "")
        + (page.isPresenting() ? " presenting" : "");
  }

  /**
   * Returns all that comes and goes. It stands beside the map or under it, so that the map never
   * moves.
   */
  private Tag column() {
    String caveat = page.session.caveat();
    return Tag.of(
            "div",
            notices.problem(),
            edits.offer().map(this::offer).orElse(Tag.NOTHING),
            map.steering(),
            Tag.when(showsTools(), new ToolBar(page)::tag),
            Tag.when(
                !caveat.isEmpty(), () -> Tag.text("p", caveat).id("caveat").scrolling("Caveat")),
            side.tag(),
            timeline.lanesBesideMap())
        .id("column");
  }

  private boolean hasBookmarkBar() {
    return !page.scenario().bookmarks().isEmpty() || !data.next().isEmpty();
  }

  private boolean showsTools() {
    return page.toolsOpen && !page.isLocked();
  }

  private Tag offer(Drafts.Draft draft) {
    return Tag.div(
            "strip",
            Tag.text("p", "You changed this lesson on " + Browser.timeText(draft.time()) + "."),
            Tag.button("Bring it back", () -> edits.bringBack(draft)).id("bring-back"),
            Tag.button("", edits::decline).add(Icon.CLOSE.tag()).named("Dismiss").id("decline"))
        .id("offer")
        .with("role", "status");
  }

  private Tag header() {
    String title = page.scenario().title();
    boolean editing = showsTools();
    Homework homework = page.homework;
    return Tag.of(
        "header",
        Tag.when(
            !data.gallery().isEmpty(),
            () ->
                Tag.of("a", Icon.GALLERY.tag())
                    .id("gallery")
                    .with("href", data.gallery())
                    .named("All lessons")),
        homework == null ? Tag.NOTHING : tasksButton(homework),
        Tag.text("h1", title.isBlank() ? "Sightline" : title),
        student(),
        Tag.when(
            !editing && homework == null, () -> page.button(Action.PREDICT, Tag.plain("Predict"))),
        Tag.when(
            page.isPresenting(),
            () ->
                Tag.button("Notes", presenter::open)
                    .id("presenter-notes")
                    .with("title", PresenterNotes.TITLE)),
        Tag.when(!editing && homework == null && !page.isNarrow(), this::presentButton),
        Tag.when(
            editing || page.actions.enabled(Action.UNDO).get(),
            () -> page.button(Action.UNDO, Icon.UNDO.tag())),
        Tag.when(editing, () -> page.button(Action.REDO, Icon.REDO.tag())),
        Tag.when(!page.isLocked() && !page.isPresenting(), this::editButton),
        Tag.when(
            !page.isLocked(),
            () -> Tag.button("", menu::open).add(Icon.MENU.tag()).named("Menu").id("menu")));
  }

  private Tag tasksButton(Homework homework) {
    return Tag.button(
            "Tasks",
            () -> {
              page.session.playback().pause();
              homework.choosing().set(true);
            })
        .id("all-tasks");
  }

  private Tag student() {
    if (kept == null) {
      return Tag.NOTHING;
    }
    return Tag.of(
            "p",
            Tag.text("b", kept.student()),
            Tag.text("span", kept.hasWorkToDownload() ? "not downloaded" : ""))
        .id("student");
  }

  private Tag presentButton() {
    return Tag.button("", presenter::flip)
        .add(Icon.PRESENT.tag())
        .id("present")
        .named("Present")
        .pressed(page.isPresenting());
  }

  private Tag editButton() {
    return Tag.button(page.toolsOpen ? "Done" : "Edit", () -> page.showTools(!page.toolsOpen))
        .id("edit")
        .style("accent", page.toolsOpen);
  }

  private Tag bookmarks() {
    Tour tour = page.session.tour();
    boolean atFirst = tour.index().get() < (page.isLocked() ? 1 : 0) && data.previous().isEmpty();
    boolean ends =
        tour.isAtLast() && page.homework == null && page.session.quiz().unanswered().isEmpty();
    boolean leaves = ends && !data.next().isEmpty();
    return Tag.of(
            "div",
            Tag.div(
                "steps",
                page.button(Action.PREVIOUS_BOOKMARK, Icon.LEFT.tag()).enabled(!atFirst),
                Tag.select(
                        tour.index().get() + 1 + " / " + tour.bookmarks().size(),
                        tour.contents(),
                        -1,
                        tour::go)
                    .id("bookmarks")
                    .with("aria-label", "Bookmarks")
                    .enabled(!page.isLocked()),
                page.button(Action.NEXT_BOOKMARK, Tag.plain(leaves ? "Next lesson" : PageView.NEXT))
                    .style("leaves", leaves)
                    .style("accent")
                    .enabled(!ends || leaves)),
            Tag.text(
                    "p", Narration.unbreakable(tour.caption(PageView.NEXT, !data.next().isEmpty())))
                .id("caption")
                .with("role", "status")
                .style("muted", tour.shown().isEmpty()))
        .id("bookmark-bar");
  }
}
