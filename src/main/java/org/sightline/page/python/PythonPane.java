package org.sightline.page.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.shape.Adapter;
import org.sightline.course.code.CodeRunner;
import org.sightline.course.code.CodeTab;
import org.sightline.course.homework.CodeBrief;
import org.sightline.course.homework.CodeTask;
import org.sightline.page.dom.Tag;
import org.sightline.page.panes.BlockTags;
import org.sightline.page.shell.KeyNames;
import org.sightline.page.shell.PageView;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.trace.Step;

/** The Code tab: the editor, and what running and testing found. */
public final class PythonPane {
  private final PageView page;
  private final PagePython python;
  private final CodeRunner runner;
  private final CodeTab tab;
  private final BlockTags tags;
  private final CodeKinds kinds;
  private final CodeEditor editor = new CodeEditor();

  public PythonPane(PageView page, PagePython python) {
    this.page = page;
    this.python = python;
    runner = python.runner();
    tags = new BlockTags(page);
    kinds = new CodeKinds(python);
    tab = new CodeTab(page.session, runner, "Press Run to step through this code on the map.");
  }

  public Tag tag() {
    Optional<SourceLine> fault =
        runner.complaints().stream()
            .map(DoesNotCompile.Complaint::line)
            .findFirst()
            .filter(SourceLine::isKnown)
            .or(() -> Adapter.firstBlank(python.code()));
    return Tag.of(
            "div",
            buttons(),
            editor
                .tag(
                    python.code(),
                    fault.map(SourceLine::number).orElseGet(this::currentLine),
                    fault.isPresent() ? "faulty" : "current",
                    python::setCode,
                    thenShowMap(python::run))
                // Undo in the editor must not bring in another kind of code.
                .key(kinds.chosen())
                .on("focusin", event -> page.typingCode = page.isNarrow()),
            findings())
        .id("python-pane");
  }

  private Tag buttons() {
    boolean choosesChallenge = python.isBehaviour() && python.task().isEmpty();
    return Tag.div(
        "buttons",
        Tag.button("Run", thenShowMap(python::run))
            .id("run-python")
            .style("accent")
            .with("title", "Run it on this map (" + KeyNames.shown("Shortcut+Enter") + ")"),
        Tag.button("Find my bug", thenShowMap(python::findBug)).id("find-my-bug"),
        kinds.tag(),
        Tag.when(choosesChallenge, () -> tab.challenges().accept(tags)),
        python.isBehaviour()
            ? menu("scenarios", "Scenario", python.cases())
            : menu("cases", "Case", python.cases()),
        menu("copy-python", python.isExhibit() ? "Restore" : "Copy from", python.copies()),
        Tag.when(
            python.code().isEmpty() && !python.isExhibit(),
            () ->
                Tag.button("Starter", python::restoreStarter)
                    .id("restore-starter")
                    .with("title", "Bring the starter back")),
        Tag.button(python.task().isEmpty() ? "Save" : "Get .py", python::download)
            .id("download-python")
            .with("title", "Download it as a .py file"),
        Tag.when(
            page.typingCode, () -> Tag.button("Done", thenShowMap(() -> {})).id("done-typing")));
  }

  /** Returns an action that also gives the screen back, if the editor has taken it. */
  private Runnable thenShowMap(Runnable action) {
    return () -> {
      if (page.typingCode) {
        page.typingCode = false;
        page.focusMap();
      }
      action.run();
    };
  }

  private Tag menu(String id, String label, List<Control.Choice> choices) {
    return choices.isEmpty() ? Tag.NOTHING : tags.menu(new Control.Menu(id, label, choices));
  }

  private int currentLine() {
    return page.moment()
        .step()
        .map(Step::line)
        .filter(line -> line.listing().isSource() && runner.isCurrent())
        .map(line -> line.row() + 1)
        .orElse(0);
  }

  private Tag findings() {
    List<Block> blocks = new ArrayList<>(tab.blocks());
    Optional<CodeTask> untested = python.task().filter(task -> runner.test().isEmpty());
    untested.ifPresent(
        task ->
            blocks.add(Block.text(new CodeBrief(task).demands(), Tone.MUTED).withId("demands")));
    if (python.isBorrowed()) {
      blocks.add(
          Block.text("This lesson starts with a copy of the code that you wrote last.", Tone.MUTED)
              .withId("borrowed"));
    }
    if (python.isChangedExhibit()) {
      blocks.add(
          Block.text("You have changed this exhibit.", Tone.MUTED).withId("changed-exhibit"));
    }
    return tags.of("findings", blocks).scrolling("What was found").with("aria-live", "polite");
  }
}
