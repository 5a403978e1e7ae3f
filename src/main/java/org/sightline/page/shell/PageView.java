package org.sightline.page.shell;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.course.code.CodeTab;
import org.sightline.course.homework.Homework;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.FrameLoop;
import org.sightline.page.dom.Tag;
import org.sightline.scene.Theme;
import org.sightline.session.Action;
import org.sightline.session.Actions;
import org.sightline.session.Session;
import org.sightline.session.Stepping;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.tools.Tool;
import org.sightline.simulation.Moment;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;

/** The session, and how much of it the screen shows. */
public final class PageView {
  /** What the page calls the way to the next bookmark. */
  public static final String NEXT = "Next";

  /** The panes that a narrow screen shows in the place of a tab. */
  public enum Extra {
    PSEUDOCODE,
    MORE
  }

  private static final double SMALLEST_TYPE = 11;

  /** Brings the map's labels down to the smallest type. */
  private static final double SMALL_LABELS = 0.85;

  private static final double LARGE_LABELS = 1.3;

  public final Session session;
  public final Actions actions;
  public final Stepping stepping;
  public final FrameLoop loop;

  /** The student's homework, or null unless the page is an assignment's. */
  public final @Nullable Homework homework;

  /** Whether Edit has been pressed. Until then a scenario is only watched. */
  public boolean toolsOpen;

  /** Whether the tab in front is open. A wide screen always has it so. */
  public boolean panelOpen = true;

  public @Nullable Extra extra;

  /** Whether a wide screen shows the lanes and the other controls that More opens. */
  public boolean moreOpen;

  /** Whether the code editor has the whole of a narrow screen. */
  public boolean typingCode;

  /** Whether the on-screen Shift and right button are down. They stand for what a finger lacks. */
  public boolean shiftHeld;

  public boolean rightButton;

  /** Whether the focus was last moved by the keyboard. */
  public boolean tabbed;

  /** Whether the screen can be used with a finger. */
  public boolean touched = Browser.matchesMedia("(any-pointer: coarse)");

  /** Whether the tools took the room of an open tab, which comes back when they are put away. */
  private boolean panelAwaitsTools;

  public final LookChoice look;

  private boolean narrow;

  public PageView(Session session, Actions actions, FrameLoop loop, @Nullable Homework homework) {
    this.homework = homework;
    this.session = session;
    this.actions = actions;
    this.loop = loop;
    stepping = new Stepping(session, actions);
    session.tour().arrived().onChange(() -> session.tour().inForce().ifPresent(this::showPaneOf));
    session.panes().presenting().onChange(this::fitLabels);
    look = new LookChoice(loop::request);
    session.sideTabs().row().map(SideTabs.Row::chosen).onChange(() -> extra = null);
    session.tools().requested().onChange(() -> showTools(true));
    // Two panes on a narrow screen need the tab's room, unless the edit has brought out the tab of
    // a student's code.
    session
        .document()
        .current()
        .listen(
            (before, now) -> {
              if (session.document().modified().get()
                  && !isSplit(before)
                  && isSplit(now)
                  && !CodeTab.isNeededBy(now)) {
                panelOpen = false;
              }
            });
  }

  /**
   * A narrow screen has room for one pane, which is the first that the bookmark chooses, if it
   * chooses.
   */
  private void showPaneOf(Bookmark bookmark) {
    if (bookmark.tab() != null || bookmark.panes().equals(Bookmark.DEFAULTS.panes())) {
      extra = null;
    } else if (bookmark.panes().contains(Bookmark.Pane.LANES)) {
      extra = Extra.MORE;
    } else {
      extra = bookmark.panes().contains(Bookmark.Pane.PSEUDOCODE) ? Extra.PSEUDOCODE : null;
    }
  }

  /** Whether the map shares its room with another map, or with a diagram that is only looked at. */
  private boolean isSplit(Scenario scenario) {
    return scenario.compare()
        || session
            .view()
            .picture()
            .diagram(scenario)
            .filter(diagram -> !diagram.isEditor())
            .isPresent();
  }

  public void setScreen(Theme colours, boolean isNarrow) {
    look.setUsual(colours);
    narrow = isNarrow;
    session.view().setSmallestType(narrow ? SMALLEST_TYPE : 0);
    if (narrow) {
      session.panes().presenting().set(false);
    }
    fitLabels();
  }

  private void fitLabels() {
    double wide = isPresenting() ? LARGE_LABELS : 1;
    session.picture().magnify(narrow ? SMALL_LABELS : wide);
  }

  public boolean isPresenting() {
    return session.panes().presenting().get();
  }

  /** Whether the lanes and the other controls that More opens are shown. */
  public boolean showsMore() {
    return narrow ? panelOpen && extra == Extra.MORE : moreOpen && !isPresenting();
  }

  public void flipMore() {
    if (narrow) {
      openPanel(showsMore() ? null : Extra.MORE);
    } else {
      moreOpen = !moreOpen;
    }
  }

  public Theme theme() {
    return look.theme();
  }

  public boolean isNarrow() {
    return narrow;
  }

  /** Whether homework is being asked, so that nothing may be edited or looked into. */
  public boolean isLocked() {
    return session.quiz().isCompulsory();
  }

  /** Whether the student has asked for no tool and no editing, so a swipe is meant to pan. */
  public boolean isBrowsing() {
    return !toolsOpen
        && !rightButton
        && !shiftHeld
        && !isLocked()
        && !session.quiz().isOpen().get()
        && session.tools().inUse().get().equals(session.tools().shown().get().get(0));
  }

  /** Whether the list of tasks has the whole page. */
  public boolean isChoosingTask() {
    return homework != null && homework.choosing().get();
  }

  public Scenario scenario() {
    return session.document().scenario();
  }

  public Moment moment() {
    return session.debugger().moment();
  }

  public void openTab(String tab) {
    session.sideTabs().choose(tab);
    openPanel(null);
  }

  /**
   * Opens the tab in front. On a narrow screen the tools and a tab take turns, or the map would
   * have no room.
   */
  public void openPanel(@Nullable Extra wanted) {
    extra = wanted;
    panelOpen = true;
    if (toolsOpen && narrow) {
      showTools(false);
    }
  }

  /** Shows the tools or puts them away. Putting them away picks the tool that only selects. */
  public void showTools(boolean open) {
    if (open && !toolsOpen) {
      panelAwaitsTools = panelOpen;
    }
    toolsOpen = open;
    if (open) {
      session.panes().presenting().set(false);
    }
    panelOpen = !open && (panelOpen || panelAwaitsTools);
    panelAwaitsTools &= open;
    if (open && narrow) {
      session.quiz().giveUp();
    }
    shiftHeld = false;
    rightButton = false;
    if (!open && !session.debugger().board().isAside()) {
      session.tools().pick(session.tools().shown().get().get(0));
    }
  }

  public void pick(Tool tool) {
    if (isLocked()) {
      return;
    }
    showTools(true);
    session.tools().pick(tool);
  }

  public void focusMap() {
    Optional.ofNullable(Browser.find("#map")).ifPresent(Dom::focus);
  }

  /**
   * Makes a button for an action. The button's id is the same as in the window, such as
   * "next-step".
   */
  public Tag button(Action action, Tag... face) {
    String name = actions.command(action).text().get();
    return Tag.of("button", face)
        .id(action.id())
        .with("type", "button")
        .with("aria-label", name)
        .with(
            "title",
            action.keys().isEmpty()
                ? name
                : name + " (" + KeyNames.shown(action.keys().get(0)) + ")")
        .enabled(actions.enabled(action).get())
        .onClick(() -> actions.run(action));
  }
}
