package org.sightline.topic.search.nearest;

import java.util.Optional;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.session.Topic;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Moment;

/** The reachable place nearest a goal that has no route. */
public final class NearestTopic implements Topic {
  @Override
  public void sketch(Pass pass, Sketch sketch, Moment moment) {
    switch (pass) {
      case AREAS -> NearestOverlay.cellsInReach(sketch, moment);
      case REASONING -> NearestOverlay.sketch(sketch, moment);
      default -> {}
    }
  }

  @Override
  public Optional<Prediction> question(Lookahead ahead) {
    return WhichIsNearest.in(ahead);
  }
}
