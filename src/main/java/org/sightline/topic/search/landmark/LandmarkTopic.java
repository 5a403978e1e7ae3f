package org.sightline.topic.search.landmark;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Agent;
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
        overlay.badges(LandmarkOverlay.ringOfCell(sketch), bodies(sketch, moment));
        overlay.tally();
      }
      case GRAPHS -> {}
    }
  }

  private static List<Subject> bodies(Sketch sketch, Moment moment) {
    List<Agent> agents = moment.scenario().agents();
    List<Body> bodies = moment.bodies();
    return IntStream.range(0, agents.size())
        .mapToObj(
            i ->
                Subject.body(
                    bodies.get(i).at(),
                    AgentMarks.drawnRadius(agents.get(i), sketch.viewport().scale())))
        .toList();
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
