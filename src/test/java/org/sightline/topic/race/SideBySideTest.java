package org.sightline.topic.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Maps.centre;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.session.SessionFixture;
import org.sightline.session.block.Control;
import org.sightline.session.menu.Command;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.SettingsEditor;
import org.sightline.simulation.Position;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.behaviour.Bug2;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Pathfind;

class SideBySideTest extends SessionFixture {
  private static final Scenario FIELD = Maps.empty(9, 6).with(Player.of("p1", centre(7, 1)));

  private void place(BehaviourType type, int x, int y) {
    pick("Tank");
    option(Control.Select.class, "tank-behaviour").choices().stream()
        .filter(choice -> choice.label().equals(type.label()))
        .findFirst()
        .orElseThrow()
        .pick()
        .run();
    sweep(cell(x, y));
  }

  private void pressTheButton() {
    settle();
    session.suggestions().accept("side-by-side");
    settle();
  }

  private List<String> titles(int width, int height) {
    settle();
    return session.picture().draw(width, height).stream()
        .flatMap(pane -> pane.sketch().marks().stream())
        .filter(Mark.Caption.class::isInstance)
        .map(mark -> ((Mark.Caption) mark).text())
        .filter(text -> text.contains(" · "))
        .toList();
  }

  @Test
  void threeKindsArePlacedOnOneSpotAndRaced() {
    load(FIELD);
    place(BehaviourType.PATHFIND, 1, 1);
    place(BehaviourType.FOLLOW_PATH, 1, 1);
    place(BehaviourType.CIRCUMNAVIGATE, 1, 1);
    pick("Path");
    sweep(cell(1, 1), cell(6, 1));
    pressTheButton();
    assertThat(chosenTab()).isEqualTo("race");
    assertThat(tabIds()).doesNotContain("compare");
    assertThat(titles(920, 590))
        .containsExactly(
            "t1 · Pathfinder · ready",
            "t2 · Path follower · ready",
            "▸ t3 · Circumnavigator · ready");

    debugger.go(Position.endOf(200));
    // Five cells of 32 px take 80 frames, and the follower says so in the next.
    assertThat(titles(920, 590)).contains("t2 · Path follower · arrived, frame 81");
    assertThat(titles(390, 324)).contains("t2 · arrived");
    assertThat(panel("race").table()).contains(List.of("t2", "arrived", "81", "160", "1.00"));

    pressTheButton();
    assertThat(scenario().compared()).isEmpty();
    assertThat(scenario().tanks()).hasSize(3).noneMatch(Tank::pane);
  }

  @Test
  void aWaitingFollowerTakesAPathThatIsPaintedElsewhere() {
    load(FIELD);
    place(BehaviourType.FOLLOW_PATH, 1, 1);
    pick("Path");
    sweep(cell(2, 3), cell(5, 3));
    assertThat(scenario().paths())
        .singleElement()
        .matches(path -> path.tiles().get(0).equals(new Cell(2, 3)));
    assertThat(((FollowPath) scenario().tanks().get(0).behaviour()).path())
        .isEqualTo(scenario().paths().get(0).id());
  }

  @ParameterizedTest
  @EnumSource(BehaviourType.class)
  void everyBehaviourHasAPaneAndARow(BehaviourType type) {
    load(FIELD.with(Tank.of("bug", centre(1, 4), Bug2.DEFAULTS)));
    place(type, 1, 1);
    session.commands().stream()
        .filter(command -> command.id().equals("side-by-side"))
        .forEach(Command::run);
    debugger.go(new Position(5, 0));
    assertThat(titles(1400, 600)).hasSize(2).last().asString().contains("t1 · " + type.label());
    assertThat(panel("race").table()).map(row -> row.get(0)).contains("bug", "t1");
  }

  @Test
  void anyFourOfMoreTanksAreChosenInTheRaceTab() {
    Scenario five = FIELD;
    for (int i = 0; i < 5; i++) {
      five = five.with(Tank.of("t" + i, centre(1, i), Direct.DEFAULTS));
    }
    load(five);
    pressTheButton();
    assertThat(scenario().compared()).containsExactly(0, 1, 2, 3);
    panel("race").press("t1");
    panel("race").press("t4");
    assertThat(scenario().compared()).containsExactly(0, 2, 3, 4);
  }

  @Test
  void compareAloneGivesPanesOnlyToPathfinders() {
    load(
        FIELD
            .with(Tank.of("bug", centre(1, 1), Bug2.DEFAULTS))
            .with(Tank.of("a", centre(1, 1), Pathfind.DEFAULTS))
            .with(Tank.of("b", centre(1, 1), Pathfind.DEFAULTS))
            .withCompare(true));
    assertThat(scenario().compared()).containsExactly(1, 2);
    assertThat(tabIds()).contains("compare");
  }

  @Test
  void aClickInAPaneWatchesItsTankAndAPressTakesOnlyThatTank() {
    load(
        FIELD
            .with(Tank.of("a", centre(1, 1), Bug2.DEFAULTS))
            .with(Tank.of("b", centre(1, 1), Direct.DEFAULTS)));
    pressTheButton();
    Point toSecond =
        session.picture().draw(CANVAS.width(), CANVAS.height()).get(1).box().corners().get(0);
    sweep(cell(4, 4).plus(toSecond));
    settle();
    assertThat(moment().lane()).isEqualTo("b");
    sweep(cell(1, 1).plus(toSecond), cell(1, 3).plus(toSecond));
    assertThat(scenario().tanks()).map(Tank::at).containsExactly(centre(1, 1), centre(1, 3));
  }

  @Test
  void aComparedSearchKeepsItsPaneWhenItsBehaviourChanges() {
    load(
        FIELD
            .with(Tank.of("a", centre(1, 1), Pathfind.DEFAULTS))
            .with(Tank.of("b", centre(1, 1), Pathfind.DEFAULTS))
            .withCompare(true));
    Tank second = scenario().tanks().get(1);
    FormField behaviour =
        FormField.of(second).stream()
            .filter(field -> field.is("behaviour"))
            .findFirst()
            .orElseThrow();
    new SettingsEditor(session.document(), "b", why -> {})
        .change(behaviour, () -> BehaviourType.BUG2);
    assertThat(titles(1400, 600)).hasSize(2).last().asString().contains("b · Wall follower (Bug2)");
  }
}
