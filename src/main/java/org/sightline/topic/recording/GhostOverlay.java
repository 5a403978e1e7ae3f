package org.sightline.topic.recording;

import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;

/** Draws a scenario's recorded agents as ghosts beside its tanks. */
final class GhostOverlay {
  private static final int MOST_GHOSTS = 24;

  private GhostOverlay() {}

  static void sketch(Sketch sketch, Moment moment) {
    Scenario scenario = moment.scenario();
    if (scenario.recording() == null) {
      return;
    }
    Scenery scenery = new Scenery(scenario, Units.of(scenario));
    int frame = moment.frame();
    for (Track ghost : scenery.log().tracks().stream().limit(MOST_GHOSTS).toList()) {
      AgentsOverlay.trail(sketch, scenery, ghost, frame, RecordingRoles.GHOST_LINE);
      ghost
          .placeAt(frame)
          .map(scenery::toMap)
          .ifPresent(
              at -> {
                double radius =
                    AgentsOverlay.radiusOf(
                        ghost, frame, scenery.units(), sketch.viewport().scale());
                sketch.disc(RecordingRoles.GHOST, at, radius);
                sketch.label(
                    RecordingRoles.GHOST_NAME,
                    at,
                    radius,
                    Wording.visible(ghost.name()) + ", as recorded");
              });
    }
  }
}
