package org.sightline.page.python;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.homework.CodeTask;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.KeyNames;
import org.sightline.page.shell.Shell;
import org.sightline.simulation.Moment;
import org.sightline.topic.code.OwnFault;
import org.sightline.topic.code.OwnSearch;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;

/** The Code tab: the editor, and what running and testing found. */
public final class PythonPane {
  private final Shell shell;
  private final PagePython python;
  private final CodeEditor editor = new CodeEditor();

  public PythonPane(Shell shell, PagePython python) {
    this.shell = shell;
    this.python = python;
  }

  public Tag tag() {
    List<CodeTask.Case> cases = python.task().map(CodeTask::cases).orElse(List.of());
    List<Challenge> challenges = List.of(Challenge.values());
    List<KeptPython.Other> others = python.others();
    Optional<SourceLine> fault =
        python.complaints().stream().map(DoesNotCompile.Complaint::line).findFirst();
    return Tag.of(
            "div",
            Tag.div(
                "buttons",
                Tag.button("Run", python::run)
                    .id("run-python")
                    .style("accent")
                    .with("title", "Run it on this map (" + KeyNames.shown("Shortcut+Enter") + ")"),
                Tag.button("Find my bug", python::findBug).id("find-my-bug"),
                Tag.when(
                    python.hasBothKinds(),
                    () ->
                        Tag.select(
                                "Kind of code",
                                List.of("Pathfinder", "Behaviour"),
                                python.isBehaviour() ? 1 : 0,
                                i -> python.chooseKind(i == 1))
                            .id("python-kind")),
                Tag.when(
                    python.isBehaviour() && python.task().isEmpty(),
                    () ->
                        Tag.select(
                                "Challenge",
                                challenges.stream().map(Challenge::toString).toList(),
                                challenges.indexOf(python.challenge()),
                                i -> python.pick(challenges.get(i)))
                            .id("challenge")),
                Tag.when(
                    !cases.isEmpty(),
                    () ->
                        Tag.select(
                                "Case",
                                cases.stream().map(CodeTask.Case::demand).toList(),
                                -1,
                                i -> python.show(cases.get(i)))
                            .id("cases")),
                Tag.when(
                    !others.isEmpty(),
                    () ->
                        Tag.select(
                                "Copy from",
                                others.stream().map(KeptPython.Other::label).toList(),
                                -1,
                                i -> python.copy(others.get(i)))
                            .id("copy-python")),
                Tag.when(
                    python.code().isEmpty(),
                    () ->
                        Tag.button("Starter", python::restoreStarter)
                            .id("restore-starter")
                            .with("title", "Bring the starter back")),
                Tag.button(python.task().isEmpty() ? "Save" : "Get .py", python::download)
                    .id("download-python")
                    .with("title", "Download it as a .py file")),
            editor
                .tag(
                    python.code(),
                    fault.map(SourceLine::number).orElseGet(this::currentLine),
                    fault.isPresent() ? "faulty" : "current",
                    python::setCode,
                    python::run)
                // Undo in the editor must not bring in the other kind of code.
                .key(python.isBehaviour()),
            findings())
        .id("python-pane");
  }

  private int currentLine() {
    return shell
        .moment()
        .step()
        .map(Step::line)
        .filter(line -> line.listing().isSource() && python.isCurrent())
        .map(line -> line.row() + 1)
        .orElse(0);
  }

  private Tag findings() {
    Moment moment = shell.moment();
    Tag pane = Tag.of("div").id("findings").scrolling("What was found").with("aria-live", "polite");
    pane.add(
        python.complaints().stream()
            .map(complaint -> Tag.text("p", complaint.toString()).style("wrong")));
    python
        .report()
        .ifPresent(
            report ->
                pane.add(
                        Tag.text(
                                "b",
                                python.isReportCurrent()
                                    ? report.summary()
                                    : "The code has changed since this test. Press Find my bug to"
                                        + " test it again.")
                            .id("code-status"))
                    .add(report.remarks().stream().map(remark -> Tag.text("p", remark)))
                    .add(
                        report.failures().stream()
                            .map(
                                failing ->
                                    Tag.button(
                                            Narration.unbreakable(failing.sentence()),
                                            () -> python.open(failing))
                                        .style("line link"))));
    python
        .task()
        .filter(task -> python.report().isEmpty())
        .ifPresent(
            task ->
                pane.add(
                    Tag.text(
                            "p",
                            (task.challenge() == null
                                    ? "It must return a cheapest path on every map"
                                    : "The tank must " + task.challenge().demand())
                                + task.cases().stream()
                                    .map(each -> "; on " + each.demand())
                                    .collect(Collectors.joining())
                                + ".")
                        .id("demands")
                        .style("muted")));
    if (python.isBorrowed()) {
      pane.add(
          Tag.text("p", "This lesson starts with a copy of the code that you wrote last.")
              .id("borrowed")
              .style("muted"));
    }
    OwnFault.in(shell.session.debugger().overview().get())
        .ifPresent(
            fault ->
                pane.add(
                    Tag.button(fault.sentence(), () -> shell.session.debugger().go(fault.place()))
                        .id("code-fault")
                        .style("line link wrong")));
    String here = OwnSearch.verdict(moment);
    return pane.add(
        Tag.text(
                "p",
                !python.isCurrent()
                    ? python.complaints().isEmpty()
                        ? "Press Run to step through this code on the map."
                        : ""
                    : here)
            .id("on-this-map")
            .style("muted", !python.isCurrent()),
        Tag.text("pre", OwnSearch.printed(moment)).id("printed").style("listing"));
  }
}
