package org.sightline.topic.circumnavigate;

import java.util.List;
import java.util.Optional;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Topic;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ControllerMaker;
import org.sightline.topic.circumnavigate.detour.Circumnavigation;
import org.sightline.world.behaviour.Bug2;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Direct;

/** Three ways for a tank with no map to meet an obstacle: stop, Bug2, and the shorter way round. */
public final class CircumnavigateTopic implements Topic {
  @Override
  public List<ControllerMaker<?>> controllers() {
    return List.of(
        ControllerMaker.chaser(Direct.class, settings -> new DirectChaser()),
        ControllerMaker.chaser(Bug2.class, settings -> Bug2Chaser.start()),
        ControllerMaker.chaser(Circumnavigate.class, Circumnavigation::of));
  }

  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    if (pass == Pass.REASONING) {
      moment.acting(Bug2Chaser.class).ifPresent(tank -> Bug2Overlay.sketch(sketch, tank));
      moment
          .acting(Circumnavigation.class)
          .ifPresent(
              tank -> {
                DetourOverlay.sketch(sketch, moment, tank);
                DetourOverlay.squads(sketch, moment);
              });
    }
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return WhichWay.in(ahead);
  }
}
