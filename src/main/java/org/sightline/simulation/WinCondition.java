package org.sightline.simulation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Surroundings;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** A player with an exit makes the run a game, which ends when it gets there or is caught. */
public final class WinCondition {
  private WinCondition() {}

  /** Returns the event that ended the game, if this world is the game's last. */
  public static Optional<Event> ending(World world) {
    return world.events().stream()
        .filter(event -> event.type() == EventType.ESCAPED || event.type() == EventType.CAUGHT)
        .findFirst();
  }

  /** Whether the user won. The user is the player, unless a tank runs the user's own behaviour. */
  public static boolean isWon(Scenario scenario, Event ending) {
    return (ending.type() == EventType.CAUGHT) == Tank.anyRunsStudentBehaviour(scenario.tanks());
  }

  public static String verdict(Scenario scenario, Event ending) {
    String outcome = isWon(scenario, ending) ? "Won: " : "Lost: ";
    return (Tank.anyRunsStudentBehaviour(scenario.tanks())
            ? "The tanks " + StringUtils.uncapitalize(outcome)
            : outcome)
        + cause(ending);
  }

  /** Returns words such as "g1 caught p1". */
  public static String cause(Event ending) {
    return ending.type() == EventType.ESCAPED
        ? ending.agent() + " reached the exit"
        : ending.tank() + " caught " + ending.agent();
  }

  /** Returns the event that ends the game in this frame, if there is one. */
  static Optional<Event> judge(Scenario scenario, Surroundings frame, List<TankState> tanks) {
    for (int i = 0; i < scenario.players().size(); i++) {
      Player player = scenario.players().get(i);
      Point at = frame.players().get(i).at();
      if (player.exit() != null
          && scenario.item(player.exit()).orElseThrow() instanceof PaintedPath exit) {
        Event escape = new Event(frame.frame(), player.id(), EventType.ESCAPED, Map.of());
        Optional<Event> ending =
            exit.tiles().contains(scenario.cellAt(at))
                ? Optional.of(escape)
                : captor(scenario, frame, tanks, player, at)
                    .map(
                        by ->
                            new Event(frame.frame(), player.id(), EventType.CAUGHT, Map.of())
                                .with("by", by));
        if (ending.isPresent()) {
          return ending;
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the id of a tank that has arrived at the player, or whose shell has hit the player. */
  private static Optional<Object> captor(
      Scenario scenario, Surroundings frame, List<TankState> tanks, Player player, Point at) {
    for (int i = 0; i < tanks.size(); i++) {
      Tank tank = scenario.tanks().get(i);
      if (tanks.get(i).status() == Status.ARRIVED
          && tank.goal().isEmpty()
          && tanks.get(i).body().at().distanceTo(at) - tank.radius() - player.radius()
              <= Arrival.GAP) {
        return Optional.of(tank.id());
      }
    }
    return frame.events().stream()
        .filter(event -> event.type() == EventType.HIT && event.agent().equals(player.id()))
        .findFirst()
        .map(event -> event.details().get("by"));
  }
}
