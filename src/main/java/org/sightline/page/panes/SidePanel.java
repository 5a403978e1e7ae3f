package org.sightline.page.panes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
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
import org.sightline.page.shell.Shell;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.NotesPanel;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Pseudocode;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Breakpoints;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/** The pseudocode and the tabs: beside the map or, on a narrow screen, under it. */
public final class SidePanel {
  private final Shell shell;
  private final Supplier<Tag> restOfTimeline;
  private final String exhibit;
  private final PythonPane python;

  private final QuestionPane question;

  public SidePanel(
      Shell shell,
      Map<String, String> pictures,
      String exhibit,
      PythonPane python,
      Supplier<Tag> restOfTimeline) {
    this.exhibit = exhibit;
    this.python = python;
    this.shell = shell;
    this.restOfTimeline = restOfTimeline;
    shell.session.links().connect(shell.actions, new PageScreen(shell));
    shell
        .session
        .notes()
        .setUp(
            new NotesPanel.Setup(
                address -> Optional.ofNullable(pictures.get(address)),
                /* titled= */ false,
                /* editable= */ shell.homework == null));

    question = new QuestionPane(shell);
  }

  public Tag tag() {
    // The tabs would give the answer away.
    Prediction asked = shell.session.quiz().prediction().get();
    if (shell.isLocked()) {
      return duringHomework(asked);
    }
    return Tag.of(
            "aside",
            Tag.when(
                !shell.isNarrow() && !isEditingCode(), () -> pseudocode().scrolling("Pseudocode")),
            asked == null ? tabs() : question.tag(asked),
            Tag.when(asked == null && isOpen(), this::panel))
        .id("side");
  }

  private Tag duringHomework(@Nullable Prediction asked) {
    Homework homework = requireNonNull(shell.homework);
    Questions questions = homework.questions().orElseThrow();
    boolean trace = questions.task().type() == Task.Type.TRACE;
    return Tag.of(
            "aside",
            asked == null ? Tag.NOTHING : question.tag(asked),
            Tag.when(
                trace || asked == null || !shell.isNarrow(),
                () ->
                    Tag.of(
                            "div",
                            trace
                                ? rules(new TraceNotes(questions), homework.answers().size())
                                : content(SideTabs.NOTES))
                        .id("panel")
                        .scrolling(trace ? "Rules" : "Notes")))
        .id("side")
        .style("homework");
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
    return exhibit.isEmpty()
        && isOpen()
        && extra() == null
        && shell.session.sideTabs().row().get().chosen().equals(CodeTab.NAME)
        && !shell.session.quiz().isOpen().get();
  }

  private boolean isOpen() {
    return shell.panelOpen || !shell.isNarrow();
  }

  private Shell.@Nullable Extra extra() {
    return shell.isNarrow() ? shell.extra : null;
  }

  private Tag tabs() {
    SideTabs.Row row = shell.session.sideTabs().row().get();
    List<Tag> tabs =
        new ArrayList<>(
            row.tabs().stream()
                .map(
                    kind ->
                        tab(
                            kind,
                            extra() == null && kind.equals(row.chosen()),
                            () -> shell.openTab(kind.id())))
                .toList());
    if (shell.isNarrow()) {
      tabs.addAll(
          1,
          Stream.of(Shell.Extra.values())
              .map(
                  extra ->
                      tab(
                          new Panel.Name(
                              Settings.spelling(extra),
                              StringUtils.capitalize(Settings.spelling(extra))),
                          extra() == extra,
                          () -> shell.openPanel(extra)))
              .toList());
    }
    return Tag.div("tabs sideways")
        .with("role", "tablist")
        .with("aria-label", "Panes")
        .add(tabs.stream());
  }

  /** On a narrow screen, a tap on the tab that is open leaves its room to the map. */
  private Tag tab(Panel.Name name, boolean inFront, Runnable open) {
    boolean shown = inFront && isOpen();
    return Tag.button(
            name.title(), shown && shell.isNarrow() ? () -> shell.panelOpen = false : open)
        .id("tab-" + name.id())
        .with("role", "tab")
        .with("aria-selected", "" + shown)
        .add(
            Tag.when(
                shown && shell.isNarrow(),
                () -> Icon.DOWN.tag().whenMade(Browser::scrollSidewaysTo)));
  }

  private Tag panel() {
    Panel.Name kind = shell.session.sideTabs().row().get().chosen();
    Shell.Extra extra = extra();
    String name = extra == null ? kind.title() : Settings.spelling(extra);
    Tag content =
        extra == null
            ? content(kind)
            : extra == Shell.Extra.PSEUDOCODE ? pseudocode() : restOfTimeline.get();
    return Tag.of("div", content).id("panel").key(name).scrolling(name).with("role", "tabpanel");
  }

  private Tag content(Panel.Name name) {
    if (name.equals(CodeTab.NAME)) {
      return exhibit.isEmpty() ? python.tag() : Tag.text("pre", exhibit).style("listing");
    }
    return shell
        .session
        .sideTabs()
        .panel(name.id())
        .map(panel -> new BlockTags(shell).of(name.id(), panel.blocks()))
.orElse(Tag.NOTHING);
  }

  private Tag pseudocode() {
    Variable<Breakpoints> breakpoints = shell.session.debugger().breakpoints();
    Pseudocode code = Pseudocode.of(shell.moment(), breakpoints.get());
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
