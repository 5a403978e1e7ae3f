package org.sightline.page.panes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sightline.course.code.CodeTab;
import org.sightline.course.homework.Homework;
import org.sightline.course.homework.Questions;
import org.sightline.course.homework.Task;
import org.sightline.course.homework.TraceNotes;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Tag;
import org.sightline.page.python.PythonPane;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.PageView;
import org.sightline.session.course.NotesPanel;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Pseudocode;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Breakpoints;
import org.sightline.trace.Narration;
import org.sightline.world.Bookmark;
import org.sightline.world.setting.Settings;

/** The pseudocode and the tabs: beside the map or, on a narrow screen, under it. */
public final class SidePanel {
  private final PageView page;
  private final Supplier<Tag> restOfTimeline;
  private final String exhibit;
  private final PythonPane python;

  private final QuestionPane question;
  private final InstructionsPane instructions;

  public SidePanel(
      PageView page,
      Map<String, String> pictures,
      String exhibit,
      PythonPane python,
      Supplier<Tag> restOfTimeline) {
    this.exhibit = exhibit;
    this.python = python;
    this.page = page;
    this.restOfTimeline = restOfTimeline;
    page.session.links().connect(page.actions, new PageScreen(page));
    page.session
        .notes()
        .setUp(
            new NotesPanel.Setup(
                address -> Optional.ofNullable(pictures.get(address)),
                /* titled= */ false,
                /* editable= */ page.homework == null));

    question = new QuestionPane(page);
    instructions = new InstructionsPane(page, pictures);
  }

  public Tag tag() {
    // The tabs would give the answer away.
    Prediction asked = page.session.quiz().prediction().get();
    if (page.isLocked()) {
      return duringHomework(asked);
    }
    return Tag.of(
            "aside",
            instructions.tag(),
            asked != null && asksAboutExhibit()
                ? exhibit()
                : Tag.when(showsPseudocode(), () -> pseudocode().scrolling("Pseudocode")),
            asked == null ? Tag.when(!page.isPresenting(), this::tabs) : question.tag(asked),
            Tag.when(page.session.panes().showsTab() && isOpen(), this::panel))
        .id("side");
  }

  /** The tools take the pseudocode's room, so that the map stays where it is. */
  private boolean showsPseudocode() {
    return !page.isNarrow()
        && !page.toolsOpen
        && !isEditingCode()
        && page.session.panes().shows(Bookmark.Pane.PSEUDOCODE);
  }

  private boolean asksAboutExhibit() {
    return !exhibit.isEmpty()
        && CodeTab.isNeededBy(page.scenario())
        && page.session.tour().shown().filter(bookmark -> bookmark.question() != null).isPresent();
  }

  /** A question hides the Code tab, and is about the exhibit as it was before any edit. */
  private Tag exhibit() {
    return Tag.text("pre", exhibit).id("exhibit").style("listing").scrolling("The exhibit");
  }

  private Tag duringHomework(@Nullable Prediction asked) {
    Homework homework = requireNonNull(page.homework);
    Questions questions = homework.questions().orElseThrow();
    boolean trace = questions.task().type() == Task.Type.TRACE;
    return Tag.of(
            "aside",
            instructions.tag(),
            asked == null ? Tag.NOTHING : question.tag(asked),
            Tag.when(
                trace || asked == null || !page.isNarrow(), () -> reading(questions, homework)))
        .id("side")
        .style("homework");
  }

  /**
   * Returns what a student may read while answering: a trace's rules, or else the lesson's notes.
   */
  private Tag reading(Questions questions, Homework homework) {
    if (questions.task().type() == Task.Type.TRACE) {
      return Tag.of("div", rules(new TraceNotes(questions), homework.answers().size()))
          .id("panel")
          .scrolling("Rules");
    }
    return Tag.of("div", content(SideTabs.NOTES)).id("panel").scrolling("Notes");
  }

  private static Tag rules(TraceNotes notes, int answered) {
    return Tag.of(
            "div",
            Tag.text("h2", "Expanded so far"),
            // The start is numbered 0, so that the list's numbers are those of the steps.
            Tag.of("ol")
                .with("start", "0")
                .add(
                    notes.expanded(answered).stream()
                        .map(line -> Tag.text("li", Narration.unbreakable(line)))),
            Tag.text("h2", "The rules"))
        .id("rules")
        .add(notes.brief().stream().map(rule -> Tag.text("p", rule)));
  }

  /** The editor shows the line that is running, and needs the pseudocode's room. */
  public boolean isEditingCode() {
    return isOpen()
        && extra() == null
        && page.session.sideTabs().row().get().chosen().equals(CodeTab.NAME)
        && page.session.panes().showsTab();
  }

  private boolean isOpen() {
    return page.panelOpen || !page.isNarrow();
  }

  private PageView.@Nullable Extra extra() {
    return page.isNarrow() ? page.extra : null;
  }

  private Tag tabs() {
    SideTabs.Row row = page.session.sideTabs().row().get();
    List<Tag> tabs =
        new ArrayList<>(
            row.tabs().stream()
                .map(
                    kind ->
                        tab(
                            kind,
                            extra() == null && kind.equals(row.chosen()),
                            () -> page.openTab(kind.id())))
                .toList());
    if (page.isNarrow()) {
      tabs.add(
          1,
          tab(
              new Panel.Name("pseudocode", "Pseudocode"),
              extra() == PageView.Extra.PSEUDOCODE,
              () -> page.openPanel(PageView.Extra.PSEUDOCODE)));
    }
    return Tag.div("tabs sideways")
        .with("role", "tablist")
        .with("aria-label", "Panes")
        .add(tabs.stream());
  }

  /** On a narrow screen, a tap on the tab that is open leaves its room to the map. */
  private Tag tab(Panel.Name name, boolean inFront, Runnable open) {
    boolean shown = inFront && isOpen();
    return Tag.button(name.title(), shown && page.isNarrow() ? () -> page.panelOpen = false : open)
        .id("tab-" + name.id())
        .with("role", "tab")
        .with("aria-selected", "" + shown)
        .add(
            Tag.when(
                shown && page.isNarrow(),
                () -> Icon.DOWN.tag().whenMade(Browser::scrollSidewaysTo)));
  }

  private Tag panel() {
    Panel.Name kind = page.session.sideTabs().row().get().chosen();
    PageView.Extra extra = extra();
    String name = extra == null ? kind.title() : Settings.spelling(extra);
    Tag content =
        extra == null
            ? content(kind)
            : extra == PageView.Extra.PSEUDOCODE ? pseudocode() : restOfTimeline.get();
    return Tag.of("div", content).id("panel").key(name).scrolling(name).with("role", "tabpanel");
  }

  private Tag content(Panel.Name name) {
    if (name.equals(CodeTab.NAME)) {
      return python.tag();
    }
    return page.session
        .sideTabs()
        .panel(name.id())
        .map(panel -> new BlockTags(page).of(name.id(), panel.blocks()))
        .orElse(Tag.NOTHING);
  }

  private Tag pseudocode() {
    Variable<Breakpoints> breakpoints = page.session.debugger().breakpoints();
    Pseudocode code = Pseudocode.of(page.moment(), breakpoints.get());
    return Tag.of("div", Tag.text("h2", code.heading()))
        .id("code")
        .add(
            code.rows().stream()
                .map(
                    row ->
                        Tag.of(
                                "button",
                                Tag.when(
                                    row.current(),
                                    () ->
                                        Tag.of("span")
                                            .whenMade(
                                                marker ->
                                                    Browser.scrollTo(
                                                        requireNonNull(marker.closest("button"))))),
                                Tag.plain(row.code().stripLeading()))
                            .with(
                                "style",
                                "--depth:"
                                    + (row.code().length() - row.code().stripLeading().length()))
                            .with("aria-current", "" + row.current())
                            .style("ran", row.ran())
                            .pressed(row.breaks())
                            .onClick(
                                () -> breakpoints.set(breakpoints.get().toggled(row.stop())))));
  }
}
