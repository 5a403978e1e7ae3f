package org.sightline.topic.guard;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.ClearanceMarks;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Session;
import org.sightline.session.Topic;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.Suggestion;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.KeepDistance;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.behaviour.Wander;

/** Guards, and the simple behaviours that they idle and fight with. */
public final class GuardTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(
        ControllerMaker.of(Guard.class, Guarding::of),
        ControllerMaker.of(Stand.class, (settings, spawn) -> new Standing()),
        ControllerMaker.of(
            Wander.class,
            (settings, spawn) -> Wandering.of(settings, spawn.scenario(), spawn.tank())),
        ControllerMaker.chaser(KeepDistance.class, settings -> new DistanceKeeping(settings, 0)));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    switch (pass) {
      case AREAS -> GuardOverlay.cones(sketch, moment);
      case REASONING -> {
        moment.acting(Wandering.class).ifPresent(tank -> wandering(sketch, moment, tank));
        moment
            .acting(DistanceKeeping.class)
            .ifPresent(
                tank ->
                    sketch.disc(
                        GuardRoles.KEPT_DISTANCE,
                        moment.tankState(moment.watched()).body().at(),
                        tank.settings().distance()));
      }
      case TOP -> GuardOverlay.knowledge(sketch, moment);
      default -> {}
    }
  }

  /** Draws a wandering tank's aim, and the run that it is testing. */
  private static void wandering(Sketch sketch, Moment moment, Wandering tank) {
    Optional.ofNullable(tank.aim()).ifPresent(aim -> sketch.disc(Roles.AIM, aim, sketch.px(7)));
    moment
        .step()
        .filter(any -> !moment.isFrameEnd())
        .flatMap(step -> step.subject(ClearanceTest.class))
        .ifPresent(run -> ClearanceMarks.line(sketch, moment, run, run.isClear()));
  }

  @Override
  public Optional<Band> band(Controller.Mode mode) {
    return mode instanceof GuardState state
        ? Optional.of(new Band(GuardOverlay.band(state), state != GuardState.IDLE, ""))
        : Optional.empty();
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return ahead.from().watched() < 0
        ? Optional.empty()
        : WillNotice.after(ahead.run(), ahead.frameRecord().after(), ahead.from(), ahead.lane());
  }

  @Override
  public List<Panel> panels(Session session) {
    return List.of(new GuardPanel(session.debugger()));
  }

  @Override
  public List<Suggestion> suggestions(Session session) {
    Suggestion.Offer rewind =
        new Suggestion.Offer(
            "Why did it see me? Rewind to the alert",
            () -> session.debugger().runTo(Breakpoints.NONE.toggled(EventType.ALERTED), false));
    return List.of(
        Suggestion.of(
            "to-alert", moment -> isAnyoneAlert(moment) ? Optional.of(rewind) : Optional.empty()));
  }

  private static boolean isAnyoneAlert(Moment moment) {
    return moment.frameRecord().before().tanks().stream()
        .anyMatch(tank -> GuardState.of(tank).filter(GuardState::isAlert).isPresent());
  }
}
