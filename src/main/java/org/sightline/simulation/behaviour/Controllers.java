package org.sightline.simulation.behaviour;

import java.util.List;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Behaviour;

/** Turns a behaviour's settings into its first controller, with the makers that the topics list. */
public record Controllers(List<ControllerMaker<?>> makers) {
  /** The tank that a controller is made for. */
  public record Spawn(Controllers controllers, Scenario scenario, String tank) {
    public Controller controller(Behaviour settings) {
      return controllers.makers.stream()
          .filter(maker -> maker.makes(settings))
          .findFirst()
          .orElseThrow(() -> new IllegalStateException("No topic runs " + settings.type()))
          .controller(settings, this);
    }
  }

  public Spawn spawn(Scenario scenario, String tank) {
    return new Spawn(this, scenario, tank);
  }
}
