package org.sightline.behaviour;

import org.sightline.world.Behaviour;
import org.sightline.world.Chase;
import org.sightline.world.Pathfind;

/** Makes the mind that each behaviour's settings start with. */
public final class Minds {
  private Minds() {}

  public static Mind of(Behaviour settings) {
    return switch (settings.type()) {
      case STAND -> new Stander();
      case PATHFIND -> pursuit((Pathfind) settings, Pathfinding.of((Pathfind) settings));
    };
  }

  private static Mind pursuit(Chase settings, Chaser chaser) {
    return new Pursuit(settings.target(), chaser);
  }
}
