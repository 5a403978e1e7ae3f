package org.sightline.page.map;

import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.sightline.page.dom.Tag;
import org.sightline.page.panes.BlockTags;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.PageView;
import org.sightline.session.Action;
import org.sightline.session.Stepping;
import org.sightline.session.course.Quiz;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.debugger.ScrubberRange;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.BreakpointList;
import org.sightline.simulation.Breakpoints;
import org.sightline.trace.Narration;
import org.sightline.world.Bookmark;

/** The narration and the transport, and the lanes and the other controls that More opens. */
public final class TimelineBar {
  /** A longer sentence is set in smaller type, since a box that grew would make the map jump. */
  private static final int LONG_SENTENCE = 135;

  private final PageView page;
  private final Debugger debugger;
  private final Playback playback;
  private final Lanes lanes;

  public TimelineBar(PageView page) {
    this.page = page;
    debugger = page.session.debugger();
    playback = page.session.playback();
    lanes = new Lanes(page);
  }

  public Tag tag() {
    if (page.isLocked()) {
      // In a search by hand, the narration would give the next answer away.
      return Tag.when(
          page.session.quiz().compulsory().get() == Quiz.Compulsory.BOOKMARKS
              && page.session.quiz().unanswered().isEmpty(),
          () -> Tag.of("div", narration()).id("timeline"));
    }
    // What More opens lies above the transport, which so stays under the pointer.
    return Tag.of(
            "div",
            Tag.when(!page.isNarrow() && page.showsMore(), this::rest),
            Tag.when(page.session.panes().shows(Bookmark.Pane.NARRATION), this::narration),
            transport())
        .id("timeline");
  }

  /** Returns what More opens. */
  public Tag rest() {
    return Tag.of(
            "div", lanes.tag(), Tag.div("transport", jumping(), skipping(), breaking(), speed()))
        .id("drawer");
  }

  /** Returns the lanes that a bookmark asks for, which stand in the column beside the map. */
  public Tag lanesBesideMap() {
    return Tag.when(
        !page.isNarrow()
            && !page.showsMore()
            && !page.isLocked()
            && !page.toolsOpen
            && page.session.panes().shows(Bookmark.Pane.LANES),
        lanes::tag);
  }

  private Tag transport() {
    Stepping stepping = page.stepping;
    return Tag.div(
            "transport",
            button(stepping.back(), Icon.LEFT),
            page.button(Action.PLAY, (playback.isPaused() ? Icon.PLAY : Icon.PAUSE).tag())
                .style("accent")
                .pressed(!playback.isPaused()),
            button(stepping.forward(), Icon.RIGHT),
            new BlockTags(page).select(stepping.chooser()).with("title", Stepping.HELP),
            scrubber(stepping),
            Tag.button("More", page::flipMore)
                .id("more")
                .with("title", Stepping.MORE_HELP)
                .pressed(page.showsMore()))
        .id("transport");
  }

  private static Tag button(Command command, Icon icon) {
    return Tag.button("", command::run).add(icon.tag()).id(command.id()).named(command.name());
  }

  /**
   * Returns the narration. A screen reader reads it only while paused, since it could not keep up.
   */
  private Tag narration() {
    String question = page.session.quiz().prompt().get();
    String text = question.isEmpty() ? Narration.unbreakable(page.moment().narration()) : question;
    return Tag.text("p", text)
        .id("narration")
        .scrolling("Narration")
        .with("role", "status")
        .with("aria-live", playback.isPaused() ? "polite" : "off")
        .style("long", text.length() > LONG_SENTENCE);
  }

  private Tag jumping() {
    Icon rewind = playback.state().get() == Playback.State.BACKWARDS ? Icon.PAUSE : Icon.REWIND;
    return Tag.div(
        "group",
        page.button(Action.GO_TO_START, Icon.START.tag()),
        page.button(Action.PLAY_BACKWARDS, rewind.tag()),
        page.button(Action.GO_TO_END, Icon.END.tag()));
  }

  private Tag skipping() {
    return Tag.div(
        "group",
        page.button(Action.PREVIOUS_PART, Icon.LEFT.tag()),
        Tag.text("span", "skip").with("title", Stepping.SKIP_HELP),
        page.button(Action.NEXT_PART, Icon.RIGHT.tag()));
  }

  private Tag breaking() {
    Variable<Breakpoints> breakpoints = debugger.breakpoints();
    Tag list =
        Tag.div("switches", Tag.text("p", BreakpointList.HELP).style("muted"))
            .add(
                Stream.concat(
                        BreakpointList.thatAreSet(breakpoints.get()).stream(),
                        BreakpointList.events(breakpoints.get()).stream())
                    .map(
                        entry ->
                            Tag.checkbox(
                                entry.text(),
                                entry.on(),
                                () -> breakpoints.set(entry.toggle().apply(breakpoints.get())))))
            .add(Tag.button(BreakpointList.CLEAR, () -> breakpoints.set(Breakpoints.NONE)));
    return Tag.div(
        "group",
        page.button(Action.PREVIOUS_BREAKPOINT, Icon.FAR_LEFT.tag()),
        Tag.text("button", BreakpointList.NAME)
            .id("breakpoints")
            .with("popovertarget", "breakpoint-list"),
        list.id("breakpoint-list").with("popover", "auto"),
        page.button(Action.NEXT_BREAKPOINT, Icon.FAR_RIGHT.tag()));
  }

  private Tag speed() {
    String text = playback.speedText().get();
    return Tag.div(
        "group speed",
        slider(
                "Speed",
                text,
                Playback.SLOWEST,
                Playback.FASTEST,
                playback.speed().get(),
                playback.speed()::set)
            .id("speed"),
        Tag.text("span", text));
  }

  private static Tag scrubber(Stepping stepping) {
    ScrubberRange range = stepping.range();
    return Tag.div(
        "scrubber",
        slider(
                range.unit(),
                range.text(),
                range.first(),
                Math.max(range.last(), range.first() + 1),
                range.value(),
                stepping::scrubTo)
            .id("scrubber")
            .enabled(range.last() > range.first()),
        Tag.div(
            "places",
            Tag.text("span", range.text()).id("place"),
            Tag.text("span", stepping.otherPlace()).id("other-place").style("muted")));
  }

  private static Tag slider(
      String name, String text, int least, int most, int value, IntConsumer set) {
    return Tag.of("input")
        .with("type", "range")
        .with("aria-label", name)
        .with("aria-valuetext", text)
        .with("min", "" + least)
        .with("max", "" + most)
        .value("" + value)
        .on("input", event -> set.accept(Integer.parseInt(event.getTarget().getValue())));
  }
}
