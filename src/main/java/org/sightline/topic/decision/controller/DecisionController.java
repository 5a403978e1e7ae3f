package org.sightline.topic.decision.controller;

import java.util.Optional;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.trace.Line;
import org.sightline.world.decision.DecisionBehaviour;

/** The controller of a machine or a tree. */
public interface DecisionController extends Controller {
  /** A machine's state or a tree's leaf, numbered among its kind. */
  record Entered(int number, String name) implements Mode {
    @Override
    public String label() {
      return name;
    }
  }

  DecisionBehaviour settings();

  /** Returns the number of the state or leaf that acted last, or -1 if there is none. */
  int current();

  /**
   * Returns the place of the current state among the states, or of the current leaf among the
   * leaves that act.
   */
  default int rank() {
    return current();
  }

  /** Returns the name of the current state or leaf, which is empty if there is none. */
  String currentName();

  @Override
  default Optional<Mode> mode() {
    return current() < 0 ? Optional.empty() : Optional.of(new Entered(rank(), currentName()));
  }

  /** Returns the line on whose row a breakpoint stops the run at a state or node. */
  Line stopAt(int number);

  /** Whether the tank or its squad saw a player in the last frame. */
  default boolean sees() {
    return awareness().lostIn() == 0;
  }

  Awareness awareness();

  /** Returns the rows that look for players, unless no condition needs sight. */
  Optional<GuardSenses> senses();

  @Override
  default void sense(AgentContext context) {
    senses()
        .flatMap(own -> own.look(context, settings().sight(), false))
        .ifPresent(player -> Alarms.raise(context, player));
  }

  @Override
  default Optional<Chaser> chasing() {
    return acting().flatMap(Controller::chasing);
  }

  @Override
  default int decidedIn() {
    return acting().map(Controller::decidedIn).orElse(0);
  }
}
