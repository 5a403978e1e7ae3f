package org.sightline.topic.squad.driving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.topic.squad.driving.Trips.PASSING;
import static org.sightline.topic.squad.driving.Trips.hunter;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.Pass;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.session.question.Predictions;
import org.sightline.session.question.Questioner;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Body;
import org.sightline.topic.Topics;
import org.sightline.world.Limits;
import org.sightline.world.Player;
import org.sightline.world.Scenario;

/** What a student is shown and asked while a squad drives. */
class DrivingViewTest {
  private static Sketch sketch(Scenario scenario, Position position, String lane) {
    Sketch sketch = new Sketch(scenario, new Viewport(scenario.bounds(), 2), Set.of());
    Moment moment = Topics.ALL.debug(scenario).at(position, lane);
    for (Pass pass : Pass.values()) {
      DrivingOverlay.sketch(pass, sketch, moment);
    }
    return sketch;
  }

  private static Set<Role> drawn(Scenario scenario, Position position) {
    return sketch(scenario, position, "A").drawn().keySet();
  }

  @Test
  void pathsAreDrawnOnlyOnceThePlannerHasEnded() {
    assertThat(drawn(PASSING, new Position(1, 0))).isEmpty();
    assertThat(drawn(PASSING, new Position(1, 20))).isEmpty();
    assertThat(drawn(PASSING, Position.endOf(1)))
        .containsExactly(DrivingRoles.FIRST_PATH, DrivingRoles.SECOND_PATH);
    assertThat(drawn(PASSING, Position.endOf(Limits.LAST_FRAME))).isEmpty();
  }

  @Test
  void aWaitingTankIsLinkedToTheOneThatItWaitsFor() {
    assertThat(drawn(PASSING, Position.endOf(130)))
        .contains(DrivingRoles.WAITS_FOR, DrivingRoles.AWAITED_CELL);
    assertThat(sketch(PASSING, Position.endOf(130), "B").marks().toString())
        .contains("waits for B");
  }

  @Test
  void aLargeSquadShowsOnlyTheWatchedPath() {
    Scenario scenario = Maps.empty(4, 13);
    for (int y = 0; y < 13; y++) {
      scenario = scenario.with(Trips.tank("t" + y, 0, y, 3, y));
    }
    assertThat(sketch(scenario, Position.endOf(2), "t2").drawn())
        .containsOnlyKeys(DrivingRoles.THIRD_PATH);
  }

  @Test
  void theCellsRoundAPlayerAreChosenAndThenAssigned() {
    Scenario scenario =
        Maps.empty(9, 5)
            .with(Player.of("p1", Maps.centre(6, 2)))
            .with(hunter("A", 0, 1))
            .with(hunter("B", 0, 2));
    assertThat(drawn(scenario, new Position(1, 0))).containsExactly(DrivingRoles.CHOSEN_CELL);
    assertThat(drawn(scenario, new Position(1, 1)))
        .containsExactlyInAnyOrder(
            DrivingRoles.FIRST_CELL, DrivingRoles.SECOND_CELL, DrivingRoles.ASSIGNMENT);
    assertThat(drawn(scenario, Position.endOf(9)))
        .contains(DrivingRoles.FIRST_CELL, DrivingRoles.SECOND_CELL);
  }

  @Test
  void costlyGroundIsACaveatOnlyWhereThereIsSome() {
    assertThat(DrivingCaveats.of(Topics.ALL.debug(PASSING).at(Position.START, "A"))).isEmpty();
    Scenario costly = Maps.of(".5.").with(Trips.tank("A", 0, 0, 2, 0));
    assertThat(DrivingCaveats.of(Topics.ALL.debug(costly).at(Position.START, "A")))
        .singleElement()
        .asString()
        .contains("ignores costly ground");
  }

  @Test
  void theTankThatThePlanHasFirstEntersNextThoughAnotherIsNearer() {
    Debuggee run = Topics.ALL.debug(PASSING);
    Prediction asked =
        new Predictions(
                List.of(
                    new Questioner() {
                      @Override
                      public Optional<Prediction> question(Lookahead ahead) {
                        return WhoEntersNext.in(ahead);
                      }
                    }))
            .after(run, run.at(Position.endOf(1), "A"))
            .orElseThrow();
    assertThat(asked.prompt())
        .startsWith("The plan has A in (5, 1) at t = 5, and B in (5, 1) at t = 3.");
    assertThat(asked.options())
        .map(Prediction.Option::label)
        .containsExactly("A", "B", "Whichever gets there first");
    assertThat(asked.judge(Prediction.Answer.of(1)).right()).isTrue();
    assertThat(asked.judge(Prediction.Answer.of(0)).reason()).startsWith("The answer is “B”.");
    assertThat(run.at(asked.answered().position(), "A").frameRecord().after().bodies())
        .map(Body::at)
        .containsExactly(Maps.centre(4, 1), Maps.centre(5, 1));
  }
}
