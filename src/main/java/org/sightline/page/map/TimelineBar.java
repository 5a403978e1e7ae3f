package org.sightline.page.map;

import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.PageView;
import org.sightline.session.Action;
import org.sightline.session.Stride;
import org.sightline.session.course.Quiz;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.debugger.ScrubberRange;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.BreakpointList;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.Narration;

/** Everything under the map: the narration, the buttons, the scrubbers and the lanes. */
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
    boolean wide = !page.isNarrow();
    return Tag.of(
            "div",
            narration(),
            Tag.div(
                "transport",
                playing(),
                stride(0),
                stride(1),
                Tag.when(wide, () -> stride(2)),
                Tag.when(wide, this::breaking),
                Tag.when(wide, this::speed)),
            Tag.when(wide || !page.session.quiz().isOpen().get(), this::scrubbers),
            Tag.when(wide, lanes::tag))
        .id("timeline");
  }

  /** Returns the controls that a narrow screen has no room for under the map. */
  public Tag rest() {
    return Tag.of(
        "div", lanes.tag(), Tag.div("transport", rewind(), stride(2), speed(), breaking()));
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

  private Tag playing() {
    return Tag.div(
        "group",
        page.button(Action.GO_TO_START, Icon.START.tag()),
        Tag.when(!page.isNarrow(), this::rewind),
        page.button(Action.PLAY, (playback.isPaused() ? Icon.PLAY : Icon.PAUSE).tag())
            .style("accent")
            .pressed(!playback.isPaused()),
        page.button(Action.GO_TO_END, Icon.END.tag()));
  }

  private Tag rewind() {
    return page.button(
        Action.PLAY_BACKWARDS,
        (playback.state().get() == Playback.State.BACKWARDS ? Icon.PAUSE : Icon.REWIND).tag());
  }

  private Tag stride(int index) {
    Stride stride = Stride.ALL.get(index);
    return Tag.div(
        "group stride",
        page.button(stride.back(), Icon.LEFT.tag()),
        Tag.text("span", stride.label(page.moment())).with("title", stride.meaning()),
        page.button(stride.on(), Icon.RIGHT.tag()));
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

  private Tag scrubbers() {
    Moment moment = page.moment();
    return Tag.div(
        "scrubbers",
        scrubber(
            ScrubberRange.ofSteps(moment),
            step -> playback.pauseAt(new Position(moment.frame(), step - 1))),
        scrubber(
            ScrubberRange.ofFrames(moment, debugger.overview().get()),
            frame -> playback.pauseAt(Position.endOf(frame))));
  }

  private static Tag scrubber(ScrubberRange range, IntConsumer seek) {
    return Tag.div(
        "scrubber",
        Tag.text("span", range.text()).id(range.unit() + "-place"),
        slider(
                range.unit(),
                range.text(),
                range.first(),
                Math.max(range.last(), range.first() + 1),
                range.value(),
                seek)
            .id(range.unit() + "-scrubber")
            .enabled(range.last() > range.first()));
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
