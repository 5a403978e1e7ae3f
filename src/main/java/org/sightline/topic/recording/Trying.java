package org.sightline.topic.recording;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.session.Session;
import org.sightline.session.document.Document;
import org.sightline.session.edit.EditRefused;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.panes.Suggestion;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Recording;

/**
 * Goes from a recording to a tank that is tried in an agent's place, and back to the same frame.
 */
final class Trying {
  private static final String NAME = "try it from here";

  private final Session session;
  private @Nullable LanePosition left;

  Trying(Session session) {
    this.session = session;
    session.document().loaded().onChange(() -> left = null);
    session
        .document()
        .current()
        .map(Recording::isPlayedIn)
        .listen(
            (before, plays) -> {
              if (plays && left != null) {
                session.debugger().go(left);
              }
            });
  }

  List<Suggestion> suggestions() {
    return List.of(
        Suggestion.of("try-from-here", this::offerToTry, Suggestion.Trait.STEADY),
        Suggestion.of(
            "back-to-recording",
            moment ->
                isTrial(moment.scenario())
                    ? Optional.of(new Suggestion.Offer("Back to the recording", this::goBack))
                    : Optional.empty(),
            Suggestion.Trait.STEADY));
  }

  /**
   * Whether a tank is being tried. After a lesson is reopened, only its undo history shows that.
   */
  private boolean isTrial(Scenario shown) {
    return shown.recording() != null
        && !Recording.isPlayedIn(shown)
        && (left != null || Recording.isPlayedIn(session.document().history().first().scenario()));
  }

  private Optional<Suggestion.Offer> offerToTry(Moment moment) {
    return Scenery.of(moment)
        .flatMap(
            scenery -> {
              int frame = scenery.frameOf(moment);
              return Scenery.watchedIn(moment)
                  .filter(agent -> agent.placeAt(frame).isPresent())
                  .map(
                      agent ->
                          new Suggestion.Offer(
                              "Try it from here",
                              () ->
                                  tryIt(
                                      new TryFromHere(scenery, agent, frame),
                                      moment.lanePosition())));
            });
  }

  private void tryIt(TryFromHere trial, LanePosition here) {
    session.playback().pause();
    try {
      Scenario scenario = trial.scenario();
      if (session.editActions().replace(NAME, scenario)) {
        left = here;
        session.sideTabs().choose(SideTabs.NOTES.id());
      }
    } catch (EditRefused refused) {
      session.edits().refuse(NAME, String.valueOf(refused.getMessage()));
    }
  }

  /** Undoes the trial and any edits of it, so Redo brings them back. */
  private void goBack() {
    session.playback().pause();
    Document document = session.document();
    while (!Recording.isPlayedIn(document.scenario()) && !document.undoName().get().isEmpty()) {
      document.undo();
    }
    session.selection().clear();
    if (document.scenario().notes().isEmpty()) {
      session.sideTabs().choose(FindingsPanel.ID);
    }
    session.view().fit();
  }
}
