package org.sightline.simulation.behaviour;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Chase;

/**
 * Makes the controller that one kind of behaviour starts with. A topic lists one for each of its
 * behaviours.
 */
public record ControllerMaker<B extends Behaviour>(
    Class<B> settings, Predicate<B> accepts, BiFunction<B, Controllers.Spawn, Controller> make) {
  public static <B extends Behaviour> ControllerMaker<B> of(
      Class<B> settings, BiFunction<B, Controllers.Spawn, Controller> make) {
    return new ControllerMaker<>(settings, any -> true, make);
  }

  /** Makes a controller that picks a target and lets the chaser go after it. */
  public static <B extends Chase> ControllerMaker<B> chaser(
      Class<B> settings, Function<B, Chaser> make) {
    return of(settings, (chase, spawn) -> new Pursuit(chase, make.apply(chase)));
  }

  /** Limits the maker to some settings, for a behaviour that two topics share. */
  public ControllerMaker<B> when(Predicate<B> test) {
    return new ControllerMaker<>(settings, test, make);
  }

  /** Whether this is the maker for a behaviour with these settings. */
  public boolean makes(Behaviour behaviour) {
    return settings.isInstance(behaviour) && accepts.test(settings.cast(behaviour));
  }

  Controller controller(Behaviour behaviour, Controllers.Spawn spawn) {
    return make.apply(settings.cast(behaviour), spawn);
  }
}
