package org.sightline.course.code;

import java.util.ArrayList;
import java.util.List;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.panes.Panel;
import org.sightline.topic.code.CodePanel;
import org.sightline.topic.code.StudentTanks;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;

/**
 * What the Code tab says, as blocks: the state of the code, its compile errors, what Find my bug
 * found, and the run on the map. A front end puts its own buttons and its editor above these.
 */
public final class CodeTab {
  public static final Panel.Name NAME = CodePanel.NAME;

  private final CodeRunner runner;
  private final CodePanel run;
  private final String invitation;

  /** The tab shows the {@code invitation} while there is no code to speak of. */
  public CodeTab(Session session, CodeRunner runner, String invitation) {
    this.runner = runner;
    this.invitation = invitation;
    run = new CodePanel(session.debugger());
  }

  /** Whether some tank of the scenario runs a student's code. */
  public static boolean isNeededBy(Scenario scenario) {
    return StudentTanks.anyIn(scenario);
  }

  /** Chooses the challenge that Find my bug tests a behaviour on. */
  public Control challenges() {
    List<Challenge> all = List.of(Challenge.values());
    List<Control.Choice> choices =
        all.stream()
            .map(each -> new Control.Choice(each.toString(), () -> runner.choose(each)))
            .toList();
    return new Control.Select("challenge", "Challenge", choices, all.indexOf(runner.challenge()));
  }

  public List<Block> blocks() {
    List<Block> blocks = new ArrayList<>(List.of(status().withId("code-status")));
    for (DoesNotCompile.Complaint complaint : runner.complaints()) {
      boolean isAdapter = complaint.kind() == DoesNotCompile.Complaint.Kind.ADAPTER;
      blocks.add(Block.text(complaint.toString(), isAdapter ? Tone.PLAIN : Tone.WRONG));
      if (isAdapter) {
        blocks.add(
            Block.controls(
                Control.button(
                    "write-adapter",
                    "Write the adapter",
                    () -> runner.writeAdapter(complaint.code()))));
      }
      // An editor marks a faulty line itself.
      if (isAdapter || !isInEditor()) {
        blocks.add(Block.text(complaint.code(), Tone.LISTING));
      }
    }
    runner.test().ifPresent(test -> describe(test.report(), blocks));
    blocks.addAll(run.blocks(runner.isCurrent()));
    runner
        .fit()
        .ifPresent(
            fit -> {
              fit.notes()
                  .forEach(note -> blocks.add(Block.text(Narration.unbreakable(note), Tone.MUTED)));
              if (runner.letsRulesBeChosen()) {
                blocks.add(new Block.Controls(CallingChoices.of(runner, fit)));
              }
            });
    return blocks;
  }

  private void describe(BugReport report, List<Block> blocks) {
    report.suspicions().forEach(suspicion -> blocks.add(Block.text(suspicion, Tone.WARNING)));
    report.remarks().forEach(remark -> blocks.add(Block.text(remark)));
    for (BugReport.FailingMap map : report.failures()) {
      String sentence = Narration.unbreakable(map.sentence());
      blocks.add(new Block.Line(sentence, Tone.PLAIN, false, () -> runner.open(map)));
    }
  }

  private Block.Text status() {
    CodeRunner.Test test = runner.test().orElse(null);
    if (test != null) {
      return Block.text(summary(test));
    }
    CodeHost.Build build = runner.build().orElse(null);
    if (build != null && !isInEditor()) {
      return Block.text(build.source().name() + " " + stateOfFile());
    }
    boolean saysEnough = runner.isCurrent() || !runner.complaints().isEmpty();
    return Block.text(saysEnough ? "" : invitation, Tone.MUTED);
  }

  private String summary(CodeRunner.Test test) {
    if (runner.hasChangedSince(test.build())) {
      return "The code has changed since this test. Press Find my bug to test it again.";
    }
    return (isInEditor() ? "" : test.build().source().name() + ": ") + test.report().summary();
  }

  private String stateOfFile() {
    if (!runner.complaints().isEmpty()) {
      return runner.complaints().get(0).line().isKnown()
          ? "does not compile."
          : "cannot be run as it is.";
    }
    if (!runner.isRunning()) {
      return "is not running on this map.";
    }
    return runner.isFrom(CodeHost.Origin.FILE)
        ? "is running, and runs again when you save it."
        : "is running.";
  }

  private boolean isInEditor() {
    return runner.isFrom(CodeHost.Origin.EDITOR);
  }
}
