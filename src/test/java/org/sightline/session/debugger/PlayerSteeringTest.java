package org.sightline.session.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;
import org.sightline.session.edit.Driving;
import org.sightline.simulation.Position;
import org.sightline.simulation.Timeline;
import org.sightline.simulation.WinCondition;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Direction;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Stop;
import org.sightline.world.terrain.Obstacles;

class PlayerSteeringTest extends SessionFixture {
  private static final PlayerSteering.Key D = new PlayerSteering.Key(Direction.EAST, false);
  private static final PlayerSteering.Key W = new PlayerSteering.Key(Direction.NORTH, false);
  private static final PlayerSteering.Key DOWN = new PlayerSteering.Key(Direction.SOUTH, true);

  /** Each a heading, and the frames for which it is held. */
  private static final int[][] WINNING_KEYS = {{270, 90}, {0, 100}, {45, 110}, {315, 300}};

  private final PlayerSteering steering = session.steering();

  private List<Leg> route() {
    return scenario().players().get(0).route();
  }

  private void holdUntil(PlayerSteering.Key key, Predicate<Point> place) {
    assertThat(steering.press(key)).isTrue();
    waitUntil(() -> place.test(debugger.moment().bodies().get(0).at()));
    steering.release(key);
  }

  private Optional<EventType> ending() {
    return WinCondition.ending(debugger.moment().frameRecord().after()).map(Event::type);
  }

  @Test
  void steeringIsRecordedAndSteeringAgainAfterARewindCanBeUndone() {
    load(Maps.empty(9, 6).with(Player.of("p1", Maps.centre(1, 1))));
    assertThat(steering.press(DOWN)).as("an arrow steps while paused").isFalse();
    holdUntil(D, at -> at.x() > 150);
    holdUntil(DOWN, at -> at.y() > 100);
    playback.pause();
    List<Leg> first = route();
    assertThat(Stop.of(scenario().players().get(0)))
        .hasSizeGreaterThanOrEqualTo(3)
        .last()
        .matches(stop -> stop.at().x() > 150 && stop.at().y() > 100);

    debugger.go(Position.endOf(10));
    assertThat(moment().frame()).isEqualTo(10);
    holdUntil(W, at -> at.y() < 12.1);
    playback.pause();
    assertThat(route())
        .startsWith(new Leg.Walk(new Point(78, 48)), new Leg.Walk(new Point(78, 12)));
    actions.undo();
    assertThat(route()).isEqualTo(first);
  }

  @Test
  void theLevelIsLostWithTheKeysRewoundToTheAlertAndWonFromThere() {
    load(Bundled.lesson("stealth"));
    steering.press(D);
    waitUntil(() -> ending().isPresent());
    assertThat(ending()).contains(EventType.CAUGHT);
    steering.release(D);
    playback.pause();
    debugger.runTo(debugger.breakpoints().get(), false);
    assertThat(narration()).endsWith("noticed.");

    int frame = moment().frame();
    Scenario level = scenario();
    Player player = level.players().get(0);
    for (int[] key : WINNING_KEYS) {
      player =
          Driving.steered(any -> new Obstacles(level), player, frame, OptionalDouble.of(key[0]));
      frame += key[1];
    }
    document.edit("steer", level.with(player));
    debugger.go(Position.endOf(Timeline.MOST_FRAMES));
    settle();
    assertThat(ending()).contains(EventType.ESCAPED);
  }
}
