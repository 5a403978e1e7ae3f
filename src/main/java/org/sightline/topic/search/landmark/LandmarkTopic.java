package org.sightline.topic.search.landmark;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.heuristic.PlacedLandmarks;

/** Landmarks, the heuristic that is measured beforehand. */
public final class LandmarkTopic implements Topic {
  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    ShownLandmarks shown = ShownLandmarks.at(moment).orElse(null);
    if (shown == null) {
      return;
    }
    LandmarkOverlay overlay = new LandmarkOverlay(sketch, shown);
    switch (pass) {
      case AREAS -> overlay.cells();
      case REASONING -> overlay.lineToGiver();
      case DETAILS -> overlay.dots();
      case TOP -> {
        overlay.badges(LandmarkOverlay.ringOfCell(sketch));
        overlay.tally();
      }
      case GRAPHS -> {}
    }
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return WhichLandmark.in(ahead);
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    return List.of(
        Suggestion.of(
            "choose-landmarks",
            moment -> offerToChoose(session, moment),
            Suggestion.Trait.STEADY,
            Suggestion.Trait.STANDING));
  }

  /** Offers to forget where landmarks were put by hand. */
  private static Optional<Suggestion.Offer> offerToChoose(Session session, Moment moment) {
    UnaryOperator<Scenario> forget =
        scenario ->
            scenario
                .item(moment.lane())
                .map(item -> scenario.with(PlacedLandmarks.changed(item, before -> List.of())))
                .orElse(scenario);
    return moment
        .searchOptions()
        .filter(
            options ->
                options.heuristic() == Heuristic.LANDMARKS && !options.landmarksAt().isEmpty())
        .map(
            options ->
                Suggestion.Offer.edit(
                    session.edits(), "Choose landmarks for me", "choose landmarks", forget));
  }

  @Override
  public void attach(Session session) {
    session.tools().addGrips(new LandmarkGrips(session));
  }
}
