package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.finding.Finding;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Source;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Lane;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;
import org.sightline.simulation.behaviour.Event;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Doubts;
import org.sightline.world.recording.Recording;
import org.sightline.world.setting.Settings;

/**
 * Lists what went wrong, in a recording or in a run of tanks. Each entry goes to where it begins.
 */
final class FindingsPanel implements Panel {
  static final String ID = "findings";

  private static final int MOST_LISTED = 50;

  private final Session session;

  FindingsPanel(Session session) {
    this.session = session;
    session
        .debugger()
        .overview()
        .map(overview -> overview.findings().isEmpty())
        .onChange(session.sideTabs()::refresh);
  }

  @Override
  public Name name() {
    return new Name(ID, "Findings");
  }

  @Override
  public Need need(Scenario scenario) {
    return Recording.isPlayedIn(scenario)
        ? Need.OF_BOARD
        : Need.SPARE.onlyIf(!scenario.tanks().isEmpty() && !overview().findings().isEmpty());
  }

  @Override
  public List<Source> sources() {
    return List.of(session.debugger().overview());
  }

  private Overview overview() {
    return session.debugger().overview().get();
  }

  @Override
  public List<Block> blocks() {
    List<Finding> findings = overview().findings();
    List<Block> blocks = new ArrayList<>();
    if (overview().lanes().isEmpty()) {
      return List.of(
          Block.text("What goes wrong with the game's agents appears here.", Tone.MUTED));
    }
    if (findings.isEmpty()) {
      blocks.add(
          Block.text(
                  "No agent has been found stuck, orbiting, oscillating, inside a wall, jumping,"
                      + " flickering, or at a position that is not a number.")
              .withId("no-findings"));
      Doubts.aboutNoFindings(session.document().scenario())
          .ifPresent(hint -> blocks.add(Block.text(hint, Tone.MUTED)));
    }
    Moment moment = session.debugger().moment();
    for (Finding finding : findings.subList(0, Math.min(MOST_LISTED, findings.size()))) {
      String text =
          StringUtils.capitalize(Settings.spelling(finding.kind()))
              + ", "
              + StringUtils.uncapitalize(finding.frames())
              + ": "
              + Narration.unbreakable(finding.message());
      blocks.add(
          new Block.Line(
              text,
              Tone.PLAIN,
              moment.watches(finding.agent()) && finding.covers(moment.frame()),
              () -> go(Lane.beginningOf(finding))));
    }
    if (findings.size() > MOST_LISTED) {
      blocks.add(
          Block.text(
              "There are "
                  + (findings.size() - MOST_LISTED)
                  + " more. N goes from one to the next.",
              Tone.MUTED));
    }
    overview().lanes().stream()
        .flatMap(lane -> lane.events().stream())
        .filter(event -> event.details().containsKey(Event.WRONG_SEARCH))
        .limit(MOST_LISTED)
        .forEach(
            event ->
                blocks.add(
                    new Block.Line(
                        "A search by "
                            + event.agent()
                            + " in frame "
                            + event.frame()
                            + ". "
                            + event.details().get(Event.WRONG_SEARCH),
                        Tone.PLAIN,
                        false,
                        () -> go(event))));
    return blocks;
  }

  private void go(Event event) {
    session.playback().pause();
    session.debugger().go(event);
  }
}
