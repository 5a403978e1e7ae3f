package org.sightline.session.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.document.Version;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.steering.Force;
import org.sightline.world.steering.Steer;

class PropertiesPanelTest extends SessionFixture {
  private static final Scenario CHASE =
      Scenario.DEFAULTS
          .with(Player.of("p1", new Point(240, 48)))
          .with(Tank.of("t1", new Point(48, 48), Steer.DEFAULTS))
          .with(Tank.of("t2", new Point(48, 144), Stand.DEFAULTS));

  @BeforeEach
  void openTheChase() {
    load(CHASE);
  }

  private Form form() {
    return panel("properties").blocks(Form.class).findFirst().orElseThrow();
  }

  private <T> T control(Class<T> kind, String id) {
    return form().rows().stream()
        .flatMap(row -> row.controls().stream())
        .filter(control -> control.id().equals(id))
        .map(kind::cast)
        .findFirst()
        .orElseThrow();
  }

  private Control.Field field(String id) {
    return control(Control.Field.class, id);
  }

  private void pickIn(String id, String label) {
    control(Control.Select.class, id).choices().stream()
        .filter(choice -> choice.label().equals(label))
        .findFirst()
        .orElseThrow()
        .pick()
        .run();
  }

  private List<Force> forces() {
    return ((Steer) scenario().tanks().get(0).behaviour()).forces();
  }

  @Test
  void typingIsUnsavedWorkUntilTheOldTextIsBack() {
    selection.item().set("t2");
    field("setting-at-x").typing().accept("80");
    assertThat(document.modified().get()).isTrue();
    assertThat(document.withTyping().tanks().get(1).at()).isEqualTo(new Point(80, 144));
    field("setting-at-x").typing().accept("48");
    assertThat(document.modified().get()).isFalse();
    selection.item().set("t1");
    assertThat(scenario()).isEqualTo(CHASE);
  }

  @Test
  void typingIsFinishedOnceForItsOwnItem() {
    selection.item().set("t2");
    Control.Field radius = field("setting-radius");
    radius.typing().accept("9");
    selection.item().set("t1");
    radius.take().accept("5");
    assertThat(scenario().tanks()).extracting(Tank::radius).containsExactly(12.0, 9.0);
  }

  @Test
  void typingReachesNoScenarioThatTakesThisOnesPlace() {
    Scenario next = CHASE.withTitle("Next");
    Control.Field title = field("setting-title");
    title.typing().accept("Typed");
    document.replace("open", new Version(next, ""));
    title.take().accept("Typed");
    assertThat(document.withTyping()).isEqualTo(next);
  }

  @Test
  void theWatchedTankStaysSelectedThroughARenameAndItsUndoing() {
    selection.item().set("t1");
    Object subject = form().identity();
    field("setting-id").take().accept("boid");
    settle();
    assertThat(selection.item().get()).isEqualTo("boid");
    document.undo();
    settle();
    assertThat(selection.item().get()).isEqualTo("t1");
    assertThat(form().identity()).isSameAs(subject);
  }

  @Test
  void aRefusalStandsByItsRowUntilAnotherRowIsTaken() {
    selection.item().set("t2");
    field("setting-speed").take().accept("fast");
    assertThat(form().guide().inHand()).isEqualTo("setting-speed");
    assertThat(form().guide().refusal()).isEqualTo("Speed is unchanged: \"fast\" is not a number.");
    form().guide().takeInHand().accept("setting-radius");
    assertThat(form().guide().refusal()).isEmpty();
  }

  @Test
  void eachForceHasOnlyTheRowsThatItUses() {
    selection.item().set("t1");
    pickIn("setting-forces-type-0", "seek");
    pickIn("setting-forces-type-1", "follow-path");
    assertThat(form().rows())
        .extracting(Form.Row::label)
        .containsSequence("Force 1", "Weight", "Force 2", "Weight", "Range", "Path", "Add");
  }

  @Test
  void aSlidersDragIsOneEdit() {
    selection.item().set("t1");
    Control.Slider weight = control(Control.Slider.class, "setting-forces-weight-0-slider");
    weight.drag().accept(4);
    weight.drag().accept(5.04);
    weight.drop().run();
    assertThat(forces().get(0).weight()).isEqualTo(5);
    document.undo();
    assertThat(scenario()).isEqualTo(CHASE);
  }

  @Test
  void aForcePastTheLimitIsRefused() {
    selection.item().set("t1");
    for (int i = 0; i < Steer.MOST_FORCES; i++) {
      pickIn("setting-forces-add", "wander");
    }
    assertThat(forces()).hasSize(Steer.MOST_FORCES);
    assertThat(form().guide().refusal()).contains("16");
  }

  @Test
  void aLongRouteIsShownAPageAtATime() {
    selection.item().set("p1");
    for (int i = 0; i < 7; i++) {
      control(Control.Button.class, "add-wait").press().run();
    }
    assertThat(control(Control.Words.class, "legs-shown").label()).isEqualTo("7 to 7 of 7");
    Control.Field last = field("leg-7-frames");
    control(Control.Button.class, "earlier").press().run();
    assertThat(control(Control.Words.class, "legs-shown").label()).isEqualTo("1 to 6 of 7");

    document.undo();
    last.take().accept("5");
    assertThat(form().guide().refusal()).contains("that leg is gone");
    assertThat(scenario().players().get(0).route()).hasSize(6).containsOnly(new Leg.Wait(60));
  }
}
