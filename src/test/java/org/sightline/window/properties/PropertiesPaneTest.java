package org.sightline.window.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sightline.files.ScenarioFiles;
import org.sightline.geometry.Point;
import org.sightline.window.WindowFixture;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.format.BadInput;
import org.sightline.world.heuristic.Heuristic;

class PropertiesPaneTest extends WindowFixture {
  private static final Scenario CHASE =
      Scenario.DEFAULTS
          .with(Player.of("p1", new Point(240, 48)))
          .with(Tank.of("t1", new Point(48, 48), Pathfind.DEFAULTS.withTarget("p1")))
          .with(Tank.of("t2", new Point(48, 144), Stand.DEFAULTS));

  @BeforeEach
  void openTheSheet() {
    load(CHASE);
    interact(() -> Tabs.reveal(window, "tab-properties"));
  }

  private void select(String id) {
    interact(() -> window.session().selection().item().set(id));
    interact(() -> Tabs.reveal(window, "tab-properties"));
  }

  private TextField field(String id) {
    return lookup("#" + id).query();
  }

  private void begin(String id, String text) {
    TextField field = field(id);
    interact(
        () -> {
          field.requestFocus();
          field.selectAll();
        });
    write(text, 0);
  }

  private void enter(String id, String text) {
    begin(id, text);
    type(KeyCode.ENTER);
  }

  private void choose(String id, String text) {
    clickOn("#" + id);
    clickOn(
        lookup(".context-menu .label")
            .match(node -> text.equals(((Label) node).getText()))
            .<Node>query());
  }

  private String text(String id) {
    return lookup("#" + id).queryLabeled().getText();
  }

  private Tank tank(int index) {
    return scenario().tanks().get(index);
  }

  @Test
  void anEditIsOneStepAndTheSameFieldFollowsItsUndoing() {
    select("t2");
    TextField speed = field("setting-speed");
    enter("setting-speed", "2,5");
    assertThat(tank(1).speed()).isEqualTo(2.5);
    assertThat(speed.getText()).isEqualTo("2.5");

    push(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(scenario()).isEqualTo(CHASE);
    assertThat(speed.getText()).isEqualTo("2");
    assertThat(speed.isFocused()).isTrue();
  }

  @Test
  void aRefusalSaysWhyAndLeavesTheOldValue() {
    select("t2");
    enter("setting-speed", "600");
    assertThat(text("refusal")).contains("Speed", "from 0 to 512");
    assertThat(field("setting-speed").getText()).isEqualTo("2");
    enter("setting-at-x", "3");
    assertThat(text("refusal")).contains("the edge of the map");
    enter("setting-id", "p1");
    assertThat(text("refusal")).contains("used twice");
    assertThat(scenario()).isEqualTo(CHASE);
  }

  @Test
  void aRenamedItemKeepsItsReferencesAndStaysSelectedThroughUndo() {
    select("p1");
    enter("setting-id", "hero");
    assertThat(((Pathfind) tank(0).behaviour()).target()).isEqualTo("hero");
    assertThat(window.session().selection().item().get()).isEqualTo("hero");
    assertThat(field("setting-id").isFocused()).isTrue();

    interact(document()::undo);
    assertThat(scenario()).isEqualTo(CHASE);
    assertThat(window.session().selection().item().get()).isEqualTo("p1");
  }

  @Test
  void typingGoesToTheItemThatItWasFor() {
    select("t2");
    begin("setting-radius", "9");
    select("t1");
    assertThat(List.of(tank(0).radius(), tank(1).radius())).containsExactly(12.0, 9.0);
  }

  @Test
  void savingTakesWhatIsBeingTyped() throws BadInput {
    select("t2");
    begin("setting-radius", "9");
    Path file = folder.resolve("typed.json");
    interact(() -> window.files().saveAs(file));
    eventually(() -> assertThat(file).exists());
    assertThat(ScenarioFiles.read(file).tanks().get(1).radius()).isEqualTo(9);
  }

  @Test
  void typingNeverReachesTheNextScenario() {
    select("t2");
    begin("setting-radius", "9");
    load(CHASE.with(Player.of("p2", new Point(80, 80))));
    interact(window.map()::requestFocus);
    assertThat(tank(1).radius()).isEqualTo(12);
  }

  @Test
  void followsADragWithoutDisturbingTyping() {
    select("t2");
    begin("setting-speed", "7");
    interact(
        () -> document().preview(CHASE.with(Tank.of("t2", new Point(90.5, 144), Stand.DEFAULTS))));
    assertThat(field("setting-at-x").getText()).isEqualTo("90.5");
    assertThat(field("setting-speed").getText()).isEqualTo("7");
  }

  @Test
  void aNewBehaviourBringsItsOwnSettings() {
    select("t2");
    choose("setting-behaviour", "Pathfinder");
    assertThat(lookup("#setting-behaviour").query().isFocused()).isTrue();
    choose("setting-heuristic-names", "zero");
    choose("setting-moves", "4");
    choose("setting-target", "p1");
    clickOn("#setting-smooth");
    assertThat(tank(1).behaviour())
        .isEqualTo(
            Pathfind.DEFAULTS
                .withTarget("p1")
                .withHeuristic(Heuristic.ZERO)
                .withMoves(4)
                .withSmooth(true));
    choose("setting-heuristic-names", "automatic");
    assertThat(((Pathfind) tank(1).behaviour()).heuristic()).isNull();
  }

  @Test
  void explainsTheRowUnderThePointer() {
    select("t2");
    moveTo("#setting-turnRate");
    assertThat(text("help-summary")).isEqualTo("Turn rate: 0.1 to 360 °/frame");
    assertThat(text("help-sentence")).isEqualTo("The most that it turns in one frame.");
  }

  @Test
  void editsARoute() {
    select("p1");
    clickOn("#add-wait").clickOn("#add-walk");
    enter("leg-1-frames", "30");
    enter("leg-2-y", "100");
    assertThat(scenario().players().get(0).route())
        .containsExactly(new Leg.Wait(30), new Leg.Walk(new Point(240, 100)));
    clickOn("#remove-leg-1");
    assertThat(scenario().players().get(0).route())
        .containsExactly(new Leg.Walk(new Point(240, 100)));
  }

  @Test
  void withNothingSelectedItEditsTheScenario() {
    enter("setting-tileSize", "64");
    assertThat(tank(0).at()).isEqualTo(new Point(96, 96));
    enter("setting-tileSize", "4");
    assertThat(text("refusal")).contains("Tile size", "radius of 12 px");
    assertThat(scenario().tileSize()).isEqualTo(64);
  }
}
