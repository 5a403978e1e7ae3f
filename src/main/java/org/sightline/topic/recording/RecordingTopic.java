package org.sightline.topic.recording;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Board;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.session.tools.Tool;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.topic.decision.DecisionDiagram;
import org.sightline.topic.recording.search.GameOpenListPanel;
import org.sightline.topic.recording.search.NextGameExpansion;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.recording.Recording;

/** Someone's own game, played back from its recording, and the findings of any run. */
public final class RecordingTopic implements Topic {
  private static final Board BOARD = new RecordingBoard();

  @Override
  public Optional<Board> board(Scenario scenario) {
    return Recording.isPlayedIn(scenario) ? Optional.of(BOARD) : Optional.empty();
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    if (pass == Pass.DETAILS) {
      GhostOverlay.sketch(sketch, moment);
    }
  }

  @Override
  public Optional<Band> band(Controller.Mode mode) {
    if (mode instanceof RecordedLanes.InState state) {
      return Optional.of(
          new Band(
              DecisionDiagram.stateRole(state.number()), true, Wording.visible(state.label())));
    }
    return mode instanceof RecordedLanes.Away
        ? Optional.of(new Band(RecordingRoles.AWAY, false, ""))
        : Optional.empty();
  }

  @Override
  public List<String> caveats(Moment moment) {
    return Scenery.of(moment).flatMap(scenery -> scenery.units().misfit(scenery.map())).stream()
        .toList();
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return Scenery.of(ahead.from())
        .flatMap(
            scenery ->
                Scenery.watchedIn(ahead.from())
                    .flatMap(
                        agent ->
                            NextGameExpansion.in(ahead, agent, scenery.units())
                                .or(() -> InOneSecond.in(ahead, agent))));
  }

  @Override
  public List<Panel> panels(Session session) {
    return List.of(
        new FindingsPanel(session),
        new RecordedVariablesPanel(session),
        new GameOpenListPanel(session.debugger()),
        new LogPanel(session));
  }

  @Override
  public List<Tool> tools(Session session) {
    return List.of(new WatchTool(session));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    return new Trying(session).suggestions();
  }
}
