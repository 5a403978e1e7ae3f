package org.sightline.topic.crowd;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.steering.Steer;

/** Steering by forces, and tanks that avoid each other with ORCA. */
public final class CrowdTopic implements Topic {
  private static final SideDiagram VELOCITIES = VelocityDiagram::of;

  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(ControllerMaker.chaser(Steer.class, Steerer::of));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    switch (pass) {
      case DETAILS -> CrowdOverlay.goals(sketch, moment.scenario(), moment.tank().orElse(null));
      case TOP -> CrowdOverlay.sketch(sketch, moment);
      default -> {}
    }
  }

  @Override
  public Optional<SideDiagram> diagram(Scenario scenario) {
    return scenario.velocitySpace() && scenario.tanks().stream().anyMatch(Tank::avoids)
        ? Optional.of(VELOCITIES)
        : Optional.empty();
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return SumDirection.in(ahead).or(() -> IsItSafe.in(ahead));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    return List.of(
        Suggestion.of(
            "velocities",
            moment -> offerOfVelocities(session, moment.scenario()),
            Suggestion.Trait.STEADY,
            Suggestion.Trait.STANDING));
  }

  /** Velocity space is offered only where no other diagram has its place. */
  private static Optional<Suggestion.Offer> offerOfVelocities(Session session, Scenario scenario) {
    return session
        .view()
        .picture()
        .diagram(scenario.withVelocitySpace(true))
        .filter(VELOCITIES::equals)
        .map(
            shown ->
                Suggestion.Offer.edit(
                    session.edits(),
                    scenario.velocitySpace() ? "Hide velocities" : "Show velocities",
                    "show or hide velocity space",
                    now -> now.withVelocitySpace(!now.velocitySpace())));
  }
}
